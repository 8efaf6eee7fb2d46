#include "core/blueprint/yaml/splicing.h"

#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/lines.h"

#include <QSet>

#include <algorithm>

namespace cyano::yaml {

namespace {

bool isAlias(const Fragment &fragment)
{
    return fragment.kind == Fragment::Kind::Text && fragment.flowText.startsWith(u'*');
}

bool isKey(const Node &node, const Lines &lines)
{
    return node.parent && node.parent->isMapping() && lines.memberOf(node).key == &node;
}

/// Whether a `|` scalar can end on this line without taking in what follows, or losing its last newline.
bool canEndLiteral(const Lines &lines, int lineEnd, int column)
{
    for (int line = lines.next(lineEnd); line < lines.size(); line = lines.next(line)) {
        if (lines.indentation(line) > column)
            return false;
        if (!lines.isBlank(line))
            break;
    }
    return lineEnd < lines.size();
}

/// Whether it is text that ends in a `|` scalar, which needs a line ending after it.
bool needsFinalBreak(const Fragment &fragment)
{
    if (!fragment.children.empty())
        return needsFinalBreak(fragment.children.back());
    Value last = fragment.value;
    while (!last.map().isEmpty() || !last.list().isEmpty())
        last = last.isMap() ? last.map().at(last.map().size() - 1).value : last.list().last();
    return fragment.kind == Fragment::Kind::Text && fragment.text.contains(u'\n')
           && last.string().endsWith(u'\n');
}

QString finalBreak(const Lines &lines, int offset, const Fragment &fragment)
{
    return offset == lines.size() && needsFinalBreak(fragment) ? lines.ending() : QString();
}

QString onOneLine(const Node &node, const Fragment &value, const Habits &habits)
{
    if (value.kind != Fragment::Kind::Scalar)
        return toFlowYaml(value, habits);
    const QString anchor = value.anchor.isEmpty() ? QString() : u'&' + value.anchor + u' ';
    return anchor + scalarToYaml(value.value, node.style, isInFlow(node));
}

TextEdit replaceInFlow(const Lines &lines, const Node &node, const QString &text)
{
    const Member member = lines.memberOf(node);
    if (member.afterIndicator < 0 && member.value == &node)
        return {member.key->end, member.key->end, ": " + text};
    const bool followsColon = member.value == &node && member.key && node.begin == member.afterIndicator;
    const bool isAbsentKey = member.key == &node && node.begin == node.end;
    QString replacement = followsColon || isAbsentKey ? u' ' + text : text;
    if (const QStringList comments = lines.commentLines(node.begin, node.end); !comments.isEmpty())
        replacement += lines.joined(comments, 0) + lines.ending() + QString(lines.column(node.begin), u' ');
    return {node.begin, node.end, replacement};
}

TextEdit replaceRoot(const Lines &lines, const Node &root, const Fragment &value, Habits habits)
{
    const int end = lines.lastLineEnd(root);
    const QStringList comments = lines.commentLines(root.begin, end);
    habits.allowsLiterals = canEndLiteral(lines, end, 0);
    QStringList text = layOut(value, habits);
    const QString comment = isBlockCollection(root) ? QString() : lines.trailingComment(root.end);
    // At the end of a longer value it could become part of a `|` scalar.
    if (text.size() == 1)
        text.last() += comment;
    else if (!comment.isEmpty())
        text.prepend(comment.trimmed());
    text = comments + text;
    const QString replacement = lines.joined(text, 0);
    return {root.begin, end,
            lines.startsLine(root.begin) ? replacement.mid(lines.ending().size()) : replacement};
}

TextEdit replaceInBlock(const Lines &lines, const Node &node, const Fragment &value, Habits habits)
{
    const Member member = lines.memberOf(node);
    const int column = lines.column(member.begin);
    const int end = lines.lastLineEnd(node);
    const bool isBlock = isBlockCollection(node) || isBlockScalar(node);
    // Text of several lines is an edited copy of the old, and brings its comments along.
    const bool bringsComments =
        value.kind == Fragment::Kind::Text && (value.isBlock || value.text.contains(u'\n'));
    const QStringList comments = bringsComments ? QStringList() : lines.commentLines(member.begin, end);
    habits.allowsLiterals = comments.isEmpty() && canEndLiteral(lines, end, column);
    Layout layout = member.key ? layOutValue(value, habits) : layOutItem(value, habits);

    if (layout.lines.isEmpty() && !isBlock && node.begin < node.end && comments.isEmpty()) {
        const bool isScalar = value.kind == Fragment::Kind::Scalar;
        return {node.begin, node.end, isScalar ? onOneLine(node, value, habits) : layout.head.trimmed()};
    }
    QString comment = lines.trailingComment(member.afterIndicator);
    if (!isBlock && !lines.onOneLine(member.afterIndicator, node.end))
        comment += lines.trailingComment(node.end);
    const bool breaksInside =
        bringsComments && !value.isBlock && !value.text.startsWith(u'|') && !value.text.startsWith(u'>');
    if (!layout.head.endsWith(comment))
        (breaksInside ? layout.lines.last() : layout.head) += comment;
    return {member.afterIndicator, end,
            layout.head + lines.joined(comments, 0) + lines.joined(layout.lines, column)
                + finalBreak(lines, end, value)};
}

TextEdits insertInFlow(const Lines &lines, const Node &collection, const Fragment &additions,
                       const Habits &habits)
{
    QStringList members;
    for (const Fragment &child : additions.children)
        members.append((collection.isMapping() ? keyToYaml(child, true) + ": " : QString())
                       + toFlowYaml(child, habits));
    const Member last = lines.member(collection, Lines::memberCount(collection) - 1);
    const int end = last.value->end;
    const QString comma = end == last.afterIndicator && last.key ? QString(" ,") : QString(",");
    if (last.begin == collection.contentBegin) {
        // The one pair of `[a: 1]` has no braces yet.
        return {{last.begin, last.begin, "{"}, {end, end, comma + u' ' + members.join(u", ") + u'}'}};
    }
    if (!lines.startsLine(last.begin))
        return {{end, end, comma + u' ' + members.join(u", ")}};

    const QString newLine = lines.ending() + QString(lines.column(last.begin), u' ');
    const QString text = newLine + members.join(u',' + newLine);
    const int following = lines.skipGap(end);
    const bool hasComma = lines.text()[following] == u',';
    const int after = hasComma ? following + 1 : end;
    if (lines.onOneLine(after, lines.skipGap(after)))
        return {{end, end, comma + text}};
    if (hasComma)
        return {{lines.end(after), lines.end(after), text + u','}};
    return {{end, end, comma}, {lines.end(end), lines.end(end), text}};
}

/// Whether a blank line should set a new member apart.
bool isSpaced(const Lines &lines, const Node &collection, int index, bool isTall)
{
    const int count = Lines::memberCount(collection);
    if (count == 1) {
        // With no example to follow: between a file's sections, and between the entries of a section.
        const Member only = lines.member(collection, 0);
        return isTall && collection.isMapping()
               && (!collection.parent
                   || (!collection.parent->parent && !lines.onOneLine(only.begin, only.value->end)));
    }
    const int second = std::clamp(index, 1, count - 1);
    const int end = lines.start(lines.member(collection, second).begin);
    for (int line = lines.next(lines.member(collection, second - 1).value->end); line < end;
         line = lines.next(line)) {
        if (lines.isBlank(line))
            return true;
    }
    return false;
}

/// The end of a member's last line, or of the deeper comments after it, which belong to it too.
int endWithComments(const Lines &lines, const Member &member)
{
    int end = lines.lastLineEnd(*member.value);
    for (int line = lines.next(end); line < lines.size(); line = lines.next(line)) {
        if (lines.isComment(line) && lines.indentation(line) > lines.column(member.begin))
            end = lines.end(line);
        else if (!lines.isBlank(line))
            break;
    }
    return end;
}

TextEdits insertInBlock(const Lines &lines, const Node &collection, int index, const Fragment &additions,
                        Habits habits)
{
    const Member neighbour = lines.member(collection, std::max(index - 1, 0));
    const int column = lines.column(neighbour.begin);
    const int end = endWithComments(lines, neighbour);
    habits.allowsLiterals = index == 0 || canEndLiteral(lines, end, column);

    QStringList text;
    for (const Fragment &child : additions.children) {
        const QStringList member = layOutMember(child, collection.isMapping(), habits);
        if (isSpaced(lines, collection, index, member.size() > 1))
            text.append(QString());
        text += member;
    }
    if (index == 0) {
        if (text.first().isEmpty())
            text.move(0, text.size() - 1);
        // The comments that open a file stay at its top.
        const int at = collection.parent ? lines.withLeadingComments(neighbour.begin) : neighbour.begin;
        const QString first = text.takeFirst();
        return {{at, at, first + lines.joined(text, column) + lines.ending() + QString(column, u' ')}};
    }

    TextEdits edits;
    if (const Node *scalar = Lines::finalBlockScalar(*neighbour.value)) {
        const QString header = lines.header(*scalar);
        const bool isLast = end == lines.lastLineEnd(*scalar);
        if (isLast && end == lines.size() && !header.contains(u'-')) {
            // It ends the file without a newline, and must not gain one now.
            edits.append({scalar->contentBegin, scalar->contentBegin + int(header.size()),
                          QString(header).remove(u'+') + u'-'});
        } else if (isLast && header.contains(u'+') && text.first().isEmpty()) {
            text.removeFirst();
        }
    }
    edits.append({end, end, lines.joined(text, column) + finalBreak(lines, end, additions)});
    return edits;
}

/// Whether a copy of the node's text would mean the same anywhere further down.
bool travels(const Node &node, const NodeList &movedAnchors)
{
    return !isBlockScalar(node) && !movedAnchors.contains(node.target)
           && std::ranges::all_of(node.children, [&](const Node *child) {
                  return child->anchor.isEmpty() && travels(*child, movedAnchors);
              });
}

} // namespace

TextEdit replaceNode(const Document &document, const Node &node, Fragment value)
{
    const Lines lines(document);
    const Habits habits = Habits::near(document, &node);
    if (value.anchor.isEmpty() && !isAlias(value))
        value.anchor = node.anchor;
    if (node.style == Node::Style::Flow && !node.children.empty())
        value.isFlow = true;
    if (!node.parent)
        return replaceRoot(lines, node, value, habits);
    if (isInFlow(node) || isKey(node, lines))
        return replaceInFlow(lines, node, onOneLine(node, value, habits));
    if (const Member member = lines.memberOf(node); member.afterIndicator < 0) {
        const int end = lines.end(member.key->end);
        return {end, end, lines.joined({": " + toFlowYaml(value, habits)}, lines.column(member.begin))};
    }
    return replaceInBlock(lines, node, value, habits);
}

TextEdits insertMembers(const Document &document, const Node &collection, int index,
                        const Fragment &additions)
{
    if (additions.children.empty())
        return {};
    if (collection.children.empty())
        return {replaceNode(document, collection, additions)};
    const Lines lines(document);
    const Habits habits = Habits::near(document, &collection);
    return isBlockCollection(collection) ? insertInBlock(lines, collection, index, additions, habits)
                                         : insertInFlow(lines, collection, additions, habits);
}

NodeList anchorsIn(const Node &node)
{
    NodeList anchors;
    if (!node.anchor.isEmpty())
        anchors.append(&node);
    for (const Node *child : node.children)
        anchors += anchorsIn(*child);
    return anchors;
}

TextEdits handOverAnchors(const Document &document, const NodeList &anchors, const NodeList &discarded)
{
    TextEdits edits;
    QSet<const Node *> waiting(anchors.begin(), anchors.end());
    for (auto node = document.nodes().begin(); node != document.nodes().end() && !waiting.isEmpty(); ++node) {
        if (!waiting.contains(node->target)
            || std::ranges::any_of(discarded, [&](const Node *gone) { return isWithin(*node, *gone); }))
            continue;
        const Node &anchored = *node->target;
        Fragment copy =
            travels(anchored, anchors) ? Fragment::copyOf(document, anchored) : Fragment(anchored.value);
        copy.anchor = anchored.anchor;
        edits.append(replaceNode(document, *node, copy));
        waiting.remove(&anchored);
    }
    return edits;
}

} // namespace cyano::yaml
