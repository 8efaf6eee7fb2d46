#include "core/blueprint/yaml/values.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/yaml/scalars.h"

#include <algorithm>

namespace cyano::yaml {

namespace {

class ValueBuilder
{
public:
    ValueBuilder(SourceFilePtr file, SpanTree &tree) : m_file(std::move(file)), m_tree(tree) {}

    /// Nodes are stored before their children, so this takes them in the order that a descent meets them.
    void buildNext()
    {
        Node &node = m_tree.nodes[m_next++];
        for (size_t i = 0; i < node.children.size(); ++i)
            buildNext();
        switch (node.kind) {
        case Node::Kind::Alias:
            node.value = node.target->value;
            break;
        case Node::Kind::Scalar:
            node.value = node.style == Node::Style::Plain ? resolvePlainScalar(node.text, rangeOf(node))
                                                          : Value(node.text, rangeOf(node));
            break;
        case Node::Kind::Sequence:
            node.value = buildList(node);
            break;
        case Node::Kind::Mapping:
            node.value = buildMap(node);
            break;
        }
        if (!m_tree.tags.isEmpty() && m_tree.tags.contains(&node))
            applyTag(node, m_tree.tags.value(&node));
    }

    Diagnostics diagnostics;

private:
    SourceRange rangeOf(const Node &node) const { return {m_file, node.begin, node.end}; }

    Diagnostic &report(Severity severity, const char *code, const Node &node, const QString &summary,
                       const QString &detail = {})
    {
        constexpr qsizetype mostReported = 1000;
        Diagnostic diagnostic{severity, QLatin1StringView(code), rangeOf(node), summary, detail};
        if (diagnostics.size() >= mostReported && (m_hasError || severity != Severity::Error))
            return m_unreported = std::move(diagnostic);
        m_hasError = m_hasError || severity == Severity::Error;
        return diagnostics.emplace_back(std::move(diagnostic));
    }

    Value buildList(const Node &node) const
    {
        ValueList items;
        items.reserve(qsizetype(node.children.size()));
        for (const Node *child : node.children)
            items.append(child->value);
        return {std::move(items), rangeOf(node)};
    }

    Value buildMap(const Node &node)
    {
        ValueMap own;
        own.reserve(qsizetype(node.children.size() / 2));
        QList<size_t> merges;
        for (size_t i = 0; i < node.children.size(); i += 2) {
            const Node &key = *node.children[i];
            if (key.isMergeKey()) {
                merges.append(i);
            } else if (!key.value.isScalar()) {
                report(Severity::Error, "yaml-complex-key", key,
                       Tr::tr("A list or a mapping cannot be a key."),
                       Tr::tr("If this is text such as {{ name }}, put it in quotes."));
            } else {
                const QString name = key.value.string().isNull() && !key.value.isString()
                                         ? QString::fromUtf8(toJson(key.value))
                                         : key.value.string();
                if (const Entry *earlier = own.find(name))
                    reportDuplicate(*earlier, key, node);
                own.insert({name, node.children[i + 1]->value, rangeOf(key), key.value.isString()});
            }
        }
        return {merges.isEmpty() ? std::move(own) : merged(node, merges, own), rangeOf(node)};
    }

    ValueMap merged(const Node &node, const QList<size_t> &merges, const ValueMap &own)
    {
        ValueMap all;
        for (const size_t index : merges) {
            const ValueMap source = mergeSource(*node.children[index + 1]);
            const auto conflict = std::ranges::find_if(source, [&](const Entry &entry) {
                const Entry *earlier = all.find(entry.name);
                return earlier && earlier->value != entry.value && !own.contains(entry.name);
            });
            if (conflict != source.end())
                reportMergeConflict(node, merges, index, *conflict);
            for (const Entry &entry : source)
                all.insert(entry);
        }
        for (const Entry &entry : own)
            all.insert(entry);
        return all;
    }

    ValueMap mergeSource(const Node &node)
    {
        if (node.value.isMap())
            return node.value.map();
        const ValueList &sources = node.value.list();
        if (!node.value.isList() || !std::ranges::all_of(sources, &Value::isMap))
            report(Severity::Error, "yaml-bad-merge", node,
                   Tr::tr("'<<' takes a mapping or a list of mappings."));
        ValueMap entries;
        for (qsizetype i = sources.size() - 1; i >= 0; --i) {
            for (const Entry &entry : sources[i].map())
                entries.insert(entry);
        }
        return entries;
    }

    /// The whole lines of a block entry, unless it shares its first with a list's dash.
    std::optional<TextEdit> lineRemoval(const SourceRange &range) const
    {
        const int begin = m_file->lineStart(range.start().line);
        if (!QStringView(m_file->text()).mid(begin, range.begin - begin).trimmed().isEmpty())
            return {};
        return TextEdit{begin, m_file->lineStart(m_file->positionAt(range.end).line + 1), {}};
    }

    void reportDuplicate(const Entry &earlier, const Node &key, const Node &mapping)
    {
        const int line = earlier.keyRange.start().line;
        Diagnostic &warning = report(Severity::Warning, "duplicate-key", key,
                                     Tr::tr("'%1' is defined twice.").arg(earlier.name),
                                     Tr::tr("The definition on line %1 is discarded.").arg(line));
        warning.related = {earlier.keyRange};
        if (earlier.value.isMap()) {
            const QString renamed = earlier.name + "_2";
            const int end = key.style == Node::Style::Plain ? key.end : key.end - 1;
            warning.fixes.append(
                {Tr::tr("Rename this one to '%1'").arg(renamed), m_file, {{end, end, "_2"}}});
        }
        if (const auto removal = lineRemoval(earlier.range()); removal && mapping.style == Node::Style::Block)
            warning.fixes.append({Tr::tr("Remove the one on line %1").arg(line), m_file, {*removal}});
    }

    void reportMergeConflict(const Node &node, const QList<size_t> &merges, size_t index, const Entry &winner)
    {
        Diagnostic &warning = report(
            Severity::Warning, "merge-conflict", *node.children[index],
            Tr::tr("This '<<' and an earlier one both give '%1', and this one's value, from line %2, wins.")
                .arg(winner.name, QString::number(winner.keyRange.start().line)),
            Tr::tr("In a single '<<' with a list, the first wins instead."));
        QStringList aliases;
        TextEdits edits;
        for (const size_t each : merges) {
            const Node &source = *node.children[each + 1];
            const auto removal = lineRemoval({m_file, node.children[each]->begin, source.end});
            if (source.kind != Node::Kind::Alias || !source.value.isMap() || !removal
                || node.style != Node::Style::Block)
                return;
            aliases.prepend(u'*' + source.text);
            const QString list = u'[' + aliases.join(u", ") + u']';
            const bool hasComment =
                QStringView(m_file->text()).left(removal->end).mid(source.end).contains(u'#');
            if (each != merges.last() && hasComment)
                return;
            edits.append(each == merges.last() ? TextEdit{source.begin, source.end, list} : *removal);
        }
        warning.fixes = {{Tr::tr("Use one '<<' with a list, keeping the meaning"), m_file, edits, true}};
    }

    void applyTag(Node &node, const QString &tag)
    {
        const QStringView standard = u"tag:yaml.org,2002:";
        const QString name = tag.startsWith(standard) ? tag.mid(standard.size()) : QString();
        const bool isScalar = node.kind == Node::Kind::Scalar;
        const Value plain = isScalar ? resolvePlainScalar(node.text, rangeOf(node)) : node.value;
        bool isFloat = false;
        const double number = node.text.toDouble(&isFloat);

        if (isScalar && (name == u"str" || name == u"binary")) {
            node.value = Value(node.text, rangeOf(node));
        } else if (isScalar && name == u"null") {
            node.value = Value(nullptr, rangeOf(node));
        } else if (name == u"float" && (plain.isNumber() || isFloat)) {
            node.value = Value(plain.toDouble(number), rangeOf(node));
        } else if (tag == u"!" || (name == u"int" && plain.isInteger()) || (name == u"bool" && plain.isBool())
                   || (name == u"timestamp" && plain.kind() == Value::Kind::Timestamp)
                   || (plain.isMap() && (name == u"map" || name == u"set"))
                   || (plain.isList() && (name == u"seq" || name == u"omap" || name == u"pairs"))) {
            node.value = plain;
        } else if (name.isEmpty()) {
            report(Severity::Error, "yaml-bad-tag", node,
                   Tr::tr("The tag '%1' means nothing in a blueprint.").arg(tag),
                   Tr::tr("If the '!' is part of the text, put the value in quotes."));
        } else {
            report(Severity::Error, "yaml-bad-tag", node,
                   Tr::tr("This value cannot be read as !!%1.").arg(name));
        }
    }

    SourceFilePtr m_file;
    SpanTree &m_tree;
    size_t m_next = 0;
    bool m_hasError = false;
    Diagnostic m_unreported;
};

} // namespace

Diagnostics assignValues(const SourceFilePtr &file, SpanTree &tree)
{
    ValueBuilder builder(file, tree);
    if (!tree.nodes.empty())
        builder.buildNext();
    return builder.diagnostics;
}

} // namespace cyano::yaml
