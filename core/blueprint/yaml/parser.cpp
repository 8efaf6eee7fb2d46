#include "core/blueprint/yaml/parser.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/yaml/changed_entries.h"
#include "core/blueprint/yaml/syntax_errors.h"

#include <QScopeGuard>

#include <yaml.h>

#include <algorithm>

namespace cyano::yaml {

namespace {

QString toString(const yaml_char_t *text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text), size);
}

Node::Style styleOf(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return Node::Style::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return Node::Style::DoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
        return Node::Style::Literal;
    case YAML_FOLDED_SCALAR_STYLE:
        return Node::Style::Folded;
    default:
        return Node::Style::Plain;
    }
}

/// What libyaml reads: the text as UTF-8, with a space added at each of `padding`. `start` is where the text
/// lies in its file.
class Input
{
public:
    Input(const QString &text, const QList<int> &padding, int start = 0) : m_start(start)
    {
        QString padded = text;
        for (qsizetype i = 0; i < padding.size(); ++i) {
            m_padding.push_back(padding[i] + int(i));
            padded.insert(m_padding.back(), u' ');
        }
        bytes = padded.toUtf8();
        for (qsizetype i = 0; bytes.size() != padded.size() && i < padded.size(); ++i) {
            if (padded.at(i).isHighSurrogate())
                m_wideCharacters.push_back(int(i) - int(m_wideCharacters.size()));
        }
    }

    /// libyaml counts code points, and QString counts UTF-16 units.
    int offsetOf(const yaml_mark_t &mark) const
    {
        const int offset = int(mark.index) + countBefore(m_wideCharacters, int(mark.index));
        return m_start + offset - countBefore(m_padding, offset);
    }

    QByteArray bytes;

private:
    static int countBefore(const std::vector<int> &sorted, int position)
    {
        return int(std::ranges::lower_bound(sorted, position) - sorted.begin());
    }

    int m_start;
    std::vector<int> m_padding;
    std::vector<int> m_wideCharacters;
};

/// What a node amounts to once its aliases are expanded.
struct Extent
{
    qint64 values = 0;
    qint64 characters = 0;
    int height = 0;
};

class TreeBuilder
{
public:
    TreeBuilder(const SourceFilePtr &file, Input input)
        : m_file(file), m_text(file->text()), m_input(std::move(input))
    {
    }

    void run()
    {
        readInput([this](const yaml_event_t &event) { handle(event); });
        tree.valueCount = m_total.values;
    }

    /// The input is the changed entries alone, and the rest is copied. Any doubt is an error.
    void rerun(const Document &earlier, const ChangedEntries &changed)
    {
        copy(*earlier.root(), earlier.file()->text(), changed);
        tree.valueCount = m_total.values;
    }

    SpanTree tree;
    std::optional<Diagnostic> error;
    /// Just after the colon of `{a:[1]}`, which libyaml refuses and PyYAML accepts.
    std::optional<int> missingSpace;

private:
    struct OpenNode
    {
        Node *node;
        Extent before;
        int childHeight = 0;
    };

    struct Anchor
    {
        const Node *node;
        std::optional<Extent> extent;
    };

    template <typename Handler>
    void readInput(Handler take)
    {
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto cleanup = qScopeGuard([&] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser,
                                     reinterpret_cast<const unsigned char *>(m_input.bytes.constData()),
                                     size_t(m_input.bytes.size()));
        for (bool ended = false; !ended && !error;) {
            yaml_event_t event;
            if (!yaml_parser_parse(&parser, &event))
                return takeError(parser);
            ended = event.type == YAML_STREAM_END_EVENT;
            take(event);
            yaml_event_delete(&event);
        }
    }

    void copy(const Node &old, QStringView oldText, const ChangedEntries &changed)
    {
        // A document does not keep its tags.
        if (old.begin != old.contentBegin && oldText.first(old.contentBegin).sliced(old.begin).contains(u'!'))
            error.emplace();
        if (error)
            return;
        const int shift = old.begin >= changed.end ? changed.growth : 0;
        Node &node = tree.nodes.emplace_back();
        node.kind = old.kind;
        node.style = old.style;
        node.begin = old.begin + shift;
        node.end = old.end + shift;
        node.contentBegin = old.contentBegin + shift;
        node.text = old.text;
        node.children.reserve(old.children.size());
        enter(node, old.anchor);
        if (node.kind == Node::Kind::Alias)
            resolveAlias(node);
        else
            grow(node, {0, node.text.size(), 0});
        for (size_t i = 0; i < old.children.size() && !error; ++i) {
            if (&old != changed.section || i < changed.first || i >= changed.last)
                copy(*old.children[i], oldText, changed);
            else if (i == changed.first)
                readEntries(old.children[i]->begin, changed.end + changed.growth);
        }
        if (error)
            return;
        if (node.style == Node::Style::Block)
            node.end = node.children.back()->end;
        close();
    }

    /// Adds the entries of the input to the open mapping. They must start where its earlier ones did.
    void readEntries(int firstKey, int end)
    {
        const Node &section = *m_open.back().node;
        const size_t before = section.children.size();
        int count = 0;
        readInput([&](const yaml_event_t &event) {
            constexpr int mappingStart = 3;
            const bool isOutermost = m_open.back().node == &section;
            if (++count == mappingStart) {
                const auto &mapping = event.data.mapping_start;
                if (event.type != YAML_MAPPING_START_EVENT || mapping.style != YAML_BLOCK_MAPPING_STYLE
                    || mapping.anchor || mapping.tag || m_input.offsetOf(event.start_mark) != firstKey)
                    error.emplace();
            } else if (event.type == YAML_DOCUMENT_END_EVENT && !event.data.document_end.implicit) {
                error.emplace();
            } else if (count > mappingStart && !(isOutermost && event.type == YAML_MAPPING_END_EVENT)) {
                handle(event);
            }
        });
        // The missing value of a `? key` lies at the next token, which is not in the input.
        if (section.children.size() == before || tree.nodes.back().begin >= end)
            error.emplace();
    }

    void handle(const yaml_event_t &event)
    {
        const auto &data = event.data;
        switch (event.type) {
        case YAML_DOCUMENT_START_EVENT:
            if (!tree.nodes.empty()) {
                refuse(
                    "yaml-many-documents", m_input.offsetOf(event.start_mark),
                    m_input.offsetOf(event.end_mark), Tr::tr("A second YAML document starts here."),
                    Tr::tr(
                        "A file may hold only one YAML document. Remove this '---' line, or move the rest to another file."));
            }
            break;
        case YAML_ALIAS_EVENT:
            addAlias(event);
            break;
        case YAML_SCALAR_EVENT:
            addScalar(event);
            break;
        case YAML_SEQUENCE_START_EVENT:
            open(event, Node::Kind::Sequence, data.sequence_start.anchor, data.sequence_start.tag).style =
                data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE ? Node::Style::Flow
                                                                      : Node::Style::Block;
            break;
        case YAML_MAPPING_START_EVENT:
            open(event, Node::Kind::Mapping, data.mapping_start.anchor, data.mapping_start.tag).style =
                data.mapping_start.style == YAML_FLOW_MAPPING_STYLE ? Node::Style::Flow : Node::Style::Block;
            break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT: {
            // libyaml ends a block at the next token, past any comments.
            Node &node = *m_open.back().node;
            const bool hasBracket =
                node.style == Node::Style::Flow && event.end_mark.index > event.start_mark.index;
            node.end = hasBracket || node.children.empty() ? m_input.offsetOf(event.end_mark)
                                                           : node.children.back()->end;
            close();
            break;
        }
        default:
            break;
        }
    }

    Node &open(const yaml_event_t &event, Node::Kind kind, const yaml_char_t *anchor, const yaml_char_t *tag)
    {
        Node &node = tree.nodes.emplace_back();
        node.kind = kind;
        node.begin = m_input.offsetOf(event.start_mark);
        node.end = std::max(node.begin, m_input.offsetOf(event.end_mark));
        node.contentBegin =
            anchor || tag ? skipProperties(node, (anchor ? 1 : 0) + (tag ? 1 : 0)) : node.begin;
        if (tag)
            tree.tags.insert(&node, toString(tag));
        enter(node, anchor ? toString(anchor) : QString());
        return node;
    }

    void enter(Node &node, const QString &anchor)
    {
        if (!m_open.empty()) {
            node.parent = m_open.back().node;
            m_open.back().node->children.push_back(&node);
        }
        if (!anchor.isEmpty())
            defineAnchor(node, anchor);
        m_open.push_back({&node, m_total});
        grow(node, {1, 0, 0});
    }

    void close()
    {
        const OpenNode closed = m_open.back();
        m_open.pop_back();
        const Extent extent{m_total.values - closed.before.values,
                            m_total.characters - closed.before.characters, closed.childHeight + 1};
        if (!m_open.empty())
            m_open.back().childHeight = std::max(m_open.back().childHeight, extent.height);
        if (!closed.node->anchor.isEmpty())
            m_anchors[closed.node->anchor].extent = extent;
    }

    void addScalar(const yaml_event_t &event)
    {
        const auto &scalar = event.data.scalar;
        Node &node = open(event, Node::Kind::Scalar, scalar.anchor, scalar.tag);
        node.style = styleOf(scalar.style);
        node.text = toString(scalar.value, qsizetype(scalar.length));
        if (node.style == Node::Style::Literal || node.style == Node::Style::Folded)
            trimBlankLines(node);
        if (node.begin == node.end && node.parent && node.parent->style == Node::Style::Flow) {
            while (node.begin > 0 && m_text[node.begin - 1].isSpace())
                node.contentBegin = node.end = --node.begin;
        }
        grow(node, {0, node.text.size(), 0});
        close();
    }

    void addAlias(const yaml_event_t &event)
    {
        Node &node = open(event, Node::Kind::Alias, nullptr, nullptr);
        node.text = toString(event.data.alias.anchor);
        resolveAlias(node);
        close();
    }

    void resolveAlias(Node &node)
    {
        const auto anchor = m_anchors.constFind(node.text);
        if (anchor == m_anchors.constEnd()) {
            refuse("yaml-unknown-alias", node.begin, node.end,
                   Tr::tr("No anchor &%1 is defined above this line.").arg(node.text),
                   Tr::tr("An anchor must come before its aliases, in the same file."));
            if (const QString near = nearestName(node.text, m_anchors.keys()); !near.isEmpty()) {
                error->detail = Tr::tr("Did you mean '%1'?").arg(near);
                error->fixes = {
                    {Tr::tr("Replace with '%1'").arg(near), m_file, {{node.begin + 1, node.end, near}}}};
            }
        } else if (!anchor->extent) {
            refuse("yaml-recursive-alias", node.begin, node.end,
                   Tr::tr("The alias *%1 is inside the value that it stands for.").arg(node.text));
        } else {
            node.target = anchor->node;
            m_open.back().childHeight = anchor->extent->height - 1;
            grow(node, {anchor->extent->values, anchor->extent->characters, anchor->extent->height - 1});
        }
    }

    void defineAnchor(Node &node, const QString &name)
    {
        node.anchor = name;
        if (const auto first = m_anchors.constFind(name); first != m_anchors.constEnd()) {
            refuse("yaml-duplicate-anchor", node.begin, node.begin + int(name.size()) + 1,
                   Tr::tr("The anchor &%1 is already defined on line %2.")
                       .arg(name, QString::number(m_file->positionAt(first->node->begin).line)),
                   Tr::tr("Give one of them another name."));
        }
        m_anchors.insert(name, {&node, {}});
    }

    void grow(const Node &node, const Extent &extent)
    {
        m_total.values += extent.values;
        m_total.characters += extent.characters;
        if (int(m_open.size()) + extent.height > maxDepth) {
            refuse("limit-exceeded", node.begin, node.end,
                   Tr::tr("Values are nested more deeply than the limit of %1.").arg(maxDepth));
        } else if (m_total.values > maxValues || m_total.characters > maxExpandedText) {
            refuse(
                "limit-exceeded", node.begin, node.end,
                Tr::tr(
                    "With its aliases expanded, the file is past the limit of %L1 values or %L2 characters.")
                    .arg(maxValues)
                    .arg(maxExpandedText));
        }
    }

    int skipProperties(const Node &node, int count) const
    {
        int offset = node.begin;
        const auto skipWhile = [&](auto matches) {
            while (offset < node.end && matches(m_text[offset]))
                ++offset;
        };
        const auto isSpace = [](QChar c) { return c.isSpace(); };
        for (; count > 0; --count) {
            skipWhile([](QChar c) { return !c.isSpace(); });
            for (skipWhile(isSpace); offset < node.end && m_text[offset] == u'#'; skipWhile(isSpace))
                skipWhile([](QChar c) { return c != u'\n' && c != u'\r'; });
        }
        return offset;
    }

    void trimBlankLines(Node &node) const
    {
        const int rawEnd = node.end;
        while (node.end > node.contentBegin && m_text[node.end - 1].isSpace())
            --node.end;
        // Spaces that end the last line are part of the scalar.
        while (node.end < rawEnd && (m_text[node.end] == u' ' || m_text[node.end] == u'\t'))
            ++node.end;
    }

    void refuse(const char *code, int begin, int end, const QString &summary, const QString &detail = {})
    {
        if (!error)
            error =
                Diagnostic{Severity::Error, QLatin1StringView(code), {m_file, begin, end}, summary, detail};
    }

    void takeError(const yaml_parser_t &parser)
    {
        SyntaxError found{m_file, toString(reinterpret_cast<const yaml_char_t *>(parser.problem)),
                          toString(reinterpret_cast<const yaml_char_t *>(parser.context)),
                          m_input.offsetOf(parser.problem_mark), m_input.offsetOf(parser.context_mark)};
        if (parser.error == YAML_READER_ERROR)
            found.offset =
                int(QString::fromUtf8(m_input.bytes.left(qsizetype(parser.problem_offset))).size());
        found.offset = std::min(found.offset, int(m_text.size()));
        for (const OpenNode &open : m_open)
            found.openNodes.append(open.node);
        if (found.problem == u"found unexpected ':'")
            missingSpace = found.offset + 1;
        error = explainSyntaxError(found);
    }

    SourceFilePtr m_file;
    QStringView m_text;
    Input m_input;
    std::vector<OpenNode> m_open;
    QHash<QString, Anchor> m_anchors;
    Extent m_total;
};

} // namespace

Result<SpanTree, Diagnostic> parseSpans(const SourceFilePtr &file)
{
    // Each missing space costs another pass, so only so much is read again.
    qsizetype budget = maxFileBytes / 2;
    QList<int> padding;
    while (true) {
        TreeBuilder builder(file, Input(file->text(), padding));
        builder.run();
        budget -= file->text().size() + 4096;
        if (builder.missingSpace && budget > 0
            && (padding.isEmpty() || padding.last() < *builder.missingSpace)) {
            padding.append(*builder.missingSpace);
            continue;
        }
        if (!builder.error)
            builder.error = findWhatPyYamlRefuses(file, builder.tree.nodes);
        if (builder.error)
            return Failure{*builder.error};
        return std::move(builder.tree);
    }
}

std::optional<SpanTree> reparseSpans(const SourceFilePtr &file, const Document &earlier)
{
    const std::optional<ChangedEntries> changed = findChangedEntries(earlier, file->text());
    if (!changed)
        return {};
    const QString lines = file->text().first(changed->end + changed->growth).sliced(changed->begin);
    TreeBuilder builder(file, Input(lines, {}, changed->begin));
    builder.rerun(earlier, *changed);
    if (builder.error || findWhatPyYamlRefuses(file, builder.tree.nodes))
        return {};
    return std::move(builder.tree);
}

} // namespace cyano::yaml
