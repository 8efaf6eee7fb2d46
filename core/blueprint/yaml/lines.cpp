#include "core/blueprint/yaml/lines.h"

#include <algorithm>

namespace cyano::yaml {

namespace {

bool isBreak(QChar c)
{
    return c == u'\n' || c == u'\r';
}

bool isSpace(QChar c)
{
    return c == u' ' || c == u'\t';
}

} // namespace

Lines::Lines(const Document &document)
    : m_document(document), m_text(document.file()->text()), m_ending(document.file()->lineEnding())
{
}

bool Lines::endsWithBreak() const
{
    return m_text.isEmpty() || isBreak(m_text.back());
}

int Lines::start(int offset) const
{
    return m_document.file()->lineStart(m_document.file()->positionAt(offset).line);
}

int Lines::end(int offset) const
{
    const int line = m_document.file()->positionAt(offset).line;
    return m_document.file()->lineStart(line) + int(m_document.file()->lineText(line).size());
}

int Lines::next(int offset) const
{
    return m_document.file()->lineStart(m_document.file()->positionAt(offset).line + 1);
}

int Lines::indentation(int offset) const
{
    const auto first = m_text.begin() + start(offset);
    return int(std::find_if_not(first, m_text.end(), isSpace) - first);
}

bool Lines::startsComment(int offset) const
{
    if (offset >= size() || m_text[offset] != u'#' || (offset > 0 && !m_text[offset - 1].isSpace()))
        return false;
    const Node *node = m_document.nodeAt(offset);
    if (!node || node->kind != Node::Kind::Scalar || offset < node->contentBegin || offset >= node->end)
        return true;
    return isBlockScalar(*node) && onOneLine(node->contentBegin, offset);
}

bool Lines::isComment(int offset) const
{
    return startsComment(start(offset) + indentation(offset));
}

int Lines::skipGap(int offset) const
{
    while (offset < size() && (m_text[offset].isSpace() || m_text[offset] == u'#'))
        offset = m_text[offset] == u'#' ? end(offset) : offset + 1;
    return offset;
}

QString Lines::trailingComment(int offset) const
{
    const int finish = end(offset);
    for (int at = offset; at < finish; ++at) {
        if (!startsComment(at))
            continue;
        while (at > offset && isSpace(m_text[at - 1]))
            --at;
        return slice(at, finish);
    }
    return {};
}

QStringList Lines::commentLines(int begin, int finish) const
{
    QStringList comments;
    for (int line = next(begin); line < finish; line = next(line)) {
        if (isComment(line))
            comments.append(slice(line, end(line)));
    }
    return comments;
}

int Lines::withLeadingComments(int memberBegin) const
{
    const int width = column(memberBegin);
    int begin = memberBegin;
    while (startsLine(begin) && start(begin) > 0) {
        const int above = start(start(begin) - 1);
        if (!isComment(above) || indentation(above) != width)
            break;
        begin = above + width;
    }
    return begin;
}

int Lines::memberCount(const Node &collection)
{
    return int(collection.children.size()) / (collection.isMapping() ? 2 : 1);
}

Member Lines::member(const Node &collection, int index) const
{
    if (collection.isSequence()) {
        const Node *item = collection.children[index];
        if (collection.style == Node::Style::Flow)
            return {item->begin, item->begin, nullptr, item};
        const int dash = skipGap(index == 0 ? collection.contentBegin : collection.children[index - 1]->end);
        return {dash, dash + 1, nullptr, item};
    }
    Member entry{0, -1, collection.children[2 * index], collection.children[2 * index + 1]};
    entry.begin = entry.key->begin;
    int before = entry.begin;
    while (before > 0 && isSpace(m_text[before - 1]))
        --before;
    if (before > 0 && m_text[before - 1] == u'?')
        entry.begin = before - 1;
    if (const int colon = skipGap(entry.key->end); colon < size() && m_text[colon] == u':')
        entry.afterIndicator = colon + 1;
    return entry;
}

Member Lines::memberOf(const Node &value) const
{
    const auto &siblings = value.parent->children;
    const auto first = std::ranges::lower_bound(siblings, value.begin, {}, &Node::begin);
    const int index = int(std::find(first, siblings.end(), &value) - siblings.begin());
    return member(*value.parent, value.parent->isMapping() ? index / 2 : index);
}

const Node *Lines::finalBlockScalar(const Node &node)
{
    if (isBlockCollection(node))
        return finalBlockScalar(*node.children.back());
    return isBlockScalar(node) ? &node : nullptr;
}

QString Lines::header(const Node &blockScalar) const
{
    int finish = blockScalar.contentBegin;
    while (finish < size() && !m_text[finish].isSpace())
        ++finish;
    return slice(blockScalar.contentBegin, finish);
}

bool Lines::wouldJoin(const Node &blockScalar, int indent, bool blank) const
{
    const QString indicators = header(blockScalar);
    if (blank && indicators.contains(u'+'))
        return true;
    const int outer = blockScalar.parent ? column(memberOf(blockScalar).begin) : 0;
    int first = next(blockScalar.contentBegin);
    while (first < blockScalar.end && isBlank(first))
        first = next(first);
    if (first >= blockScalar.end)
        return !blank && indent > outer;
    const auto digit = std::ranges::find_if(indicators, [](QChar c) { return c.isDigit(); });
    const int inner = digit == indicators.end() ? indentation(first) : outer + digit->digitValue();
    return blank ? indent > inner : indent >= inner;
}

int Lines::lastLineEnd(const Node &node) const
{
    int finish = end(node.end);
    if (const Node *scalar = finalBlockScalar(node)) {
        for (int line = next(finish); line < size() && isBlank(line); line = next(line)) {
            if (wouldJoin(*scalar, indentation(line), true))
                finish = end(line);
        }
    }
    return finish;
}

QString Lines::joined(const QStringList &lines, int indent) const
{
    QString text;
    for (const QString &line : lines)
        text += m_ending + (line.isEmpty() ? line : QString(indent, u' ') + line);
    return text;
}

bool isBlockCollection(const Node &node)
{
    return node.style == Node::Style::Block;
}

bool isBlockScalar(const Node &node)
{
    return node.style == Node::Style::Literal || node.style == Node::Style::Folded;
}

bool isInFlow(const Node &node)
{
    return node.parent && node.parent->style == Node::Style::Flow;
}

bool isWithin(const Node &node, const Node &ancestor)
{
    return &node == &ancestor || (node.parent && isWithin(*node.parent, ancestor));
}

QString dedented(const QString &text, int width)
{
    QStringList lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    for (qsizetype i = 1; i < lines.size(); ++i) {
        int spaces = 0;
        while (spaces < width && spaces < lines[i].size() && lines[i][spaces] == u' ')
            ++spaces;
        lines[i].remove(0, spaces);
    }
    return lines.join(u'\n');
}

} // namespace cyano::yaml
