#include "core/blueprint/yaml/lines.h"
#include "core/blueprint/yaml/splicing.h"

#include <QSet>

#include <algorithm>

namespace cyano::yaml {

namespace {

/// Members `first` to `last` of a collection, which go together.
struct Run
{
    const Node *collection;
    int first;
    int last;
};

class Remover
{
public:
    explicit Remover(const Document &document) : m_document(document), m_lines(document) {}

    void remove(const Run &run)
    {
        const Node &collection = *run.collection;
        if (run.first == 0 && run.last == Lines::memberCount(collection) - 1) {
            m_edits.append(replaceNode(m_document, collection,
                                       collection.isMapping() ? Fragment::map() : Fragment::list()));
        } else if (isBlockCollection(collection)) {
            removeFromBlock(run);
        } else {
            removeFromFlow(run);
        }
    }

    TextEdits finish()
    {
        std::ranges::sort(m_deadLines);
        std::vector<std::pair<int, int>> spans;
        for (const int line : std::as_const(m_deadLines)) {
            if (spans.empty() || spans.back().second < line)
                spans.emplace_back(line, line);
            spans.back().second = m_lines.next(line);
        }
        for (auto [begin, end] : spans) {
            // A file that had no final newline gets none, unless a `|` scalar now ends it and needs one.
            if (end == m_lines.size() && !m_lines.endsWithBreak() && begin > 0 && !endsScalar(begin))
                begin = m_lines.end(begin - 1);
            m_edits.append({begin, end, {}});
        }
        return m_edits;
    }

private:
    bool endsScalar(int lineStart) const
    {
        return std::ranges::any_of(m_exposedScalars, [&](const Node *scalar) {
            return m_lines.next(m_lines.lastLineEnd(*scalar)) == lineStart;
        });
    }

    /// Removes the lines from one offset's to another's, comments aside. Returns whether none was kept.
    bool removeLines(int begin, int end)
    {
        bool all = true;
        for (int line = m_lines.start(begin); line <= end && line < m_lines.size();
             line = m_lines.next(line)) {
            if (m_lines.isComment(line))
                all = false;
            else
                m_deadLines.append(line);
        }
        return all;
    }

    /// Removes part of a line, or of several, comment lines aside.
    void erase(int begin, int end)
    {
        const QStringList comments = m_lines.commentLines(begin, end);
        const QString resume = m_lines.ending() + QString(m_lines.column(begin), u' ');
        m_edits.append({begin, end, comments.isEmpty() ? QString() : m_lines.joined(comments, 0) + resume});
    }

    void removeFromBlock(const Run &run)
    {
        const Node &collection = *run.collection;
        const int begin = m_lines.member(collection, run.first).begin;
        const int end = m_lines.lastLineEnd(*m_lines.member(collection, run.last).value);
        if (!m_lines.startsLine(begin)) {
            // It shares its line with a dash, which the next member now gets.
            return erase(begin, m_lines.member(collection, run.last + 1).begin);
        }

        const bool keptNone = removeLines(begin, end);
        const int below = m_lines.next(end);
        const int above = m_lines.start(begin) - 1;
        if (run.first == 0) {
            if (keptNone && (above < 0 || !m_lines.isComment(above))) {
                for (int line = below; line < m_lines.size() && m_lines.isBlank(line);
                     line = m_lines.next(line))
                    m_deadLines.append(line);
            }
            return;
        }
        const Node &previous = *m_lines.member(collection, run.first - 1).value;
        const int previousEnd = m_lines.lastLineEnd(previous);
        if (keptNone && (run.last == Lines::memberCount(collection) - 1 || m_lines.isBlank(below))) {
            for (int line = m_lines.start(above); line > previousEnd && m_lines.isBlank(line);
                 line = m_lines.start(line - 1))
                m_deadLines.append(line);
        }
        if (const Node *scalar = Lines::finalBlockScalar(previous))
            shield(*scalar, m_lines.column(begin), end);
    }

    /// Keeps a `|` scalar from taking in the blank lines and comments that now come straight after it.
    void shield(const Node &scalar, int column, int removedEnd)
    {
        m_exposedScalars.append(&scalar);
        for (int line = m_lines.next(m_lines.lastLineEnd(scalar)); line < m_lines.size();
             line = m_lines.next(line)) {
            const int indent = m_lines.indentation(line);
            if (m_lines.isComment(line)) {
                if (m_lines.wouldJoin(scalar, indent, false))
                    m_edits.append({line + column, line + indent, {}});
                return;
            }
            if (m_lines.isBlank(line) && m_lines.wouldJoin(scalar, indent, true))
                m_deadLines.append(line);
            else if (line > removedEnd && !m_lines.isBlank(line))
                return;
        }
    }

    void removeFromFlow(const Run &run)
    {
        const Node &collection = *run.collection;
        const int begin = m_lines.member(collection, run.first).begin;
        const int end = m_lines.member(collection, run.last).value->end;
        const int following = m_lines.skipGap(end);
        const bool hasComma = m_lines.text()[following] == u',';
        const int after = hasComma ? following + 1 : end;
        const int next = m_lines.skipGap(after);
        const bool endsLine = !m_lines.onOneLine(after, next);
        const bool isLast = run.last == Lines::memberCount(collection) - 1;
        const int previousEnd = run.first == 0 ? -1 : m_lines.member(collection, run.first - 1).value->end;

        if (m_lines.startsLine(begin) && endsLine) {
            removeLines(begin, after);
            if (const int comma = isLast ? m_lines.skipGap(previousEnd) : -1; isLast && !hasComma)
                m_edits.append({comma, comma + 1, {}});
        } else if (run.first > 0 && (isLast || endsLine)
                   && !m_lines.slice(previousEnd, begin).contains(u'#')) {
            erase(previousEnd, end);
        } else {
            erase(begin, endsLine ? after : next);
        }
    }

    const Document &m_document;
    Lines m_lines;
    TextEdits m_edits;
    QList<int> m_deadLines;
    NodeList m_exposedScalars;
};

} // namespace

TextEdits removeMembers(const Document &document, const NodeList &values)
{
    const QSet<const Node *> doomed(values.begin(), values.end());
    QSet<const Node *> collections;
    NodeList discarded;
    NodeList anchors;
    Remover remover(document);
    for (const Node *value : values) {
        const Node &collection = *value->parent;
        if (collections.contains(&collection))
            continue;
        collections.insert(&collection);
        const int width = collection.isMapping() ? 2 : 1;
        const auto isDoomed = [&](int index) {
            return index < Lines::memberCount(collection)
                   && doomed.contains(collection.children[index * width + width - 1]);
        };
        for (int first = 0, end = 0; first < Lines::memberCount(collection); first = end + 1) {
            for (end = first; isDoomed(end);)
                ++end;
            for (int child = first * width; child < end * width; ++child) {
                discarded.append(collection.children[child]);
                anchors += anchorsIn(*collection.children[child]);
            }
            if (end > first)
                remover.remove({&collection, first, end - 1});
        }
    }
    return remover.finish() + handOverAnchors(document, anchors, discarded);
}

} // namespace cyano::yaml
