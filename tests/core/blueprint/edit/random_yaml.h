#pragma once

#include "core/base/value.h"

#include <QRandomGenerator>

namespace cyano::test {

/// Makes YAML in many hands: block and flow, any indentation, comments, anchors, merges and literals.
class RandomYaml
{
public:
    explicit RandomYaml(quint32 seed) : m_random(seed) {}

    QString document();
    /// Data that is awkward to write.
    Value value(int depth = 0);
    QString newKey() { return "k" + QString::number(++m_counter); }
    int below(qsizetype limit) { return m_random.bounded(int(limit)); }
    bool oneIn(int odds) { return below(odds) == 0; }

private:
    QString pick(const QStringList &choices) { return choices[below(choices.size())]; }
    QString comment() { return "# note " + QString::number(++m_counter); }
    QString lineEnd() { return (oneIn(6) ? "  " + comment() : QString()) + u'\n'; }
    QString flow(int indent, int depth);
    QString block(bool isMap, int indent, int depth);
    /// What follows a `key:` or a `-`, through its last line.
    QString member(bool inMap, int indent, int depth);

    QRandomGenerator m_random;
    int m_counter = 0;
    int m_step = 2;
    QStringList m_anchors;
    QStringList m_mapAnchors;
};

} // namespace cyano::test
