#pragma once

#include <QHash>
#include <QString>

namespace cyano::dsl {

/// Names one of a node's relationships by its target and type, so that it stays the same when the list is
/// reordered, or when others are added or removed. See `assignKeys`.
class RelationshipKey
{
public:
    /// Names none.
    RelationshipKey() = default;
    /// From what `text` gave.
    explicit RelationshipKey(QString text) : m_text(std::move(text)) {}

    bool isNull() const { return m_text.isEmpty(); }
    /// As it is stored.
    const QString &text() const { return m_text; }

    bool operator==(const RelationshipKey &) const = default;
    bool operator<(const RelationshipKey &other) const { return m_text < other.m_text; }
    friend size_t qHash(const RelationshipKey &key, size_t seed = 0) { return qHash(key.m_text, seed); }

private:
    QString m_text;
};

} // namespace cyano::dsl
