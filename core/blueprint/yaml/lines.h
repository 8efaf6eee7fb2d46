#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::yaml {

/// One key with its value, or one list item with its dash.
struct Member
{
    /// At the key or the dash.
    int begin = 0;
    /// Just after the colon or the dash; -1 for a key that is written without one.
    int afterIndicator = -1;
    const Node *key = nullptr;
    const Node *value = nullptr;
};

/// What lies between a document's nodes: line breaks, indentation, indicators and comments.
/// All positions are offsets in its text.
class Lines
{
public:
    explicit Lines(const Document &document);

    const QString &text() const { return m_text; }
    int size() const { return int(m_text.size()); }
    const QString &ending() const { return m_ending; }
    bool endsWithBreak() const;

    int start(int offset) const;
    /// Before the line's ending.
    int end(int offset) const;
    int next(int offset) const;
    int column(int offset) const { return offset - start(offset); }
    int indentation(int offset) const;
    bool startsLine(int offset) const { return column(offset) == indentation(offset); }
    bool onOneLine(int begin, int finish) const { return finish <= end(begin); }
    bool isBlank(int offset) const { return start(offset) + indentation(offset) == end(offset); }
    bool isComment(int offset) const;
    QString slice(int begin, int finish) const { return m_text.mid(begin, finish - begin); }

    /// The first thing from here on that is neither space nor comment.
    int skipGap(int offset) const;
    /// The comment that ends this line, with the spaces before it, or nothing.
    QString trailingComment(int offset) const;
    /// The lines that begin in (begin, finish) and hold only a comment.
    QStringList commentLines(int begin, int finish) const;
    /// The first of the comment lines that stand directly above a member and in its column, or the member.
    int withLeadingComments(int memberBegin) const;

    static int memberCount(const Node &collection);
    Member member(const Node &collection, int index) const;
    Member memberOf(const Node &value) const;
    /// The end of a block node's last line, which for a `|` scalar may be a blank one.
    int lastLineEnd(const Node &node) const;

    /// The `|` or `>` scalar that a node ends with, if any.
    static const Node *finalBlockScalar(const Node &node);
    /// The indicators that start such a scalar, such as `|+`.
    QString header(const Node &blockScalar) const;
    /// Whether a line of this indentation would become part of it.
    bool wouldJoin(const Node &blockScalar, int indent, bool blank) const;

    /// Each line, indented, after a line ending.
    QString joined(const QStringList &lines, int indent) const;

private:
    bool startsComment(int offset) const;

    const Document &m_document;
    const QString &m_text;
    QString m_ending;
};

bool isBlockCollection(const Node &node);
bool isBlockScalar(const Node &node);
bool isInFlow(const Node &node);
/// Whether a node is the other, or is written inside it.
bool isWithin(const Node &node, const Node &ancestor);
/// Takes up to `width` spaces off each line after the first, and makes the endings LF.
QString dedented(const QString &text, int width);

} // namespace cyano::yaml
