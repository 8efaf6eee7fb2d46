#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"

#include <QHash>
#include <QMutex>

#include <deque>
#include <vector>

namespace cyano::yaml {

inline constexpr int maxDepth = 200;
/// How many values a file may hold, counting each alias as all that it stands for.
inline constexpr qint64 maxValues = 1'000'000;
/// The same for the characters of those values.
inline constexpr qint64 maxExpandedText = 64'000'000;

/// One thing as it is written: aliases are not expanded, and `<<` is an ordinary key.
struct Node
{
    enum class Kind : quint8 { Scalar, Sequence, Mapping, Alias };
    enum class Style : quint8 { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow };

    Kind kind = Kind::Scalar;
    Style style = Style::Plain;
    /// [begin, end) holds anchor, tag and quotes, but no trailing comment or blank line.
    /// An absent value, as in `key:`, is empty and stands just after its indicator.
    int begin = 0;
    int end = 0;
    /// Where the node starts once its anchor and tag are passed.
    int contentBegin = 0;
    /// A scalar's text without quotes or escapes, or the name that an alias uses.
    QString text;
    QString anchor;
    /// A sequence's items, or a mapping's keys and values in turn.
    std::vector<const Node *> children;
    const Node *parent = nullptr;
    /// What an alias stands for.
    const Node *target = nullptr;
    /// What the node means, with aliases and merges applied.
    Value value;

    bool isMapping() const { return kind == Kind::Mapping; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMergeKey() const { return kind == Kind::Scalar && style == Style::Plain && text == u"<<"; }
};

class Document;
using DocumentPtr = std::shared_ptr<const Document>;

/// A parsed file. Immutable.
class Document
{
public:
    static DocumentPtr parse(const SourceFilePtr &file);
    /// The same, but quicker if the text is an edit of the earlier one, which may be null.
    static DocumentPtr reparse(const SourceFilePtr &file, const Document *earlier);
    /// With the text and no tree, for a file whose meaning is already known.
    static DocumentPtr unparsed(const SourceFilePtr &file);

    const SourceFilePtr &file() const { return m_file; }
    /// False if the text is not YAML, or is past a limit. There is then no tree.
    bool isValid() const { return !hasErrors(m_diagnostics); }
    /// Null for an empty or invalid file.
    const Node *root() const { return m_root; }
    Value value() const { return m_root ? m_root->value : Value(); }
    /// Syntax errors, and warnings about repeated keys.
    const Diagnostics &diagnostics() const { return m_diagnostics; }
    /// Every node, each before its children.
    const std::deque<Node> &nodes() const { return m_nodes; }

    /// With aliases expanded.
    qint64 valueCount() const { return m_valueCount; }

    SourceRange rangeOf(const Node &node) const { return {m_file, node.begin, node.end}; }
    /// The innermost node that holds or ends at the offset.
    const Node *nodeAt(int offset) const;

private:
    SourceFilePtr m_file;
    std::deque<Node> m_nodes;
    const Node *m_root = nullptr;
    qint64 m_valueCount = 0;
    Diagnostics m_diagnostics;
};

/// Keeps the last parse of each path, so that unchanged files are not parsed again. Thread-safe.
class DocumentCache
{
public:
    /// The result's file() is an earlier, equal SourceFile if the text has not changed.
    DocumentPtr parse(const SourceFilePtr &file);

private:
    QMutex m_mutex;
    QHash<QString, DocumentPtr> m_documents;
};

} // namespace cyano::yaml
