#include "ui/common/outline/outline_entries.h"

#include "ui/common/document/file_names.h"

#include <QSet>

namespace cyano::ui {

namespace {

QList<OutlineEntry> fileEntries(const dsl::Blueprint &blueprint)
{
    QList<OutlineEntry> own;
    QList<OutlineEntry> others;
    QStringList paths;
    QStringList ownPaths;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const QString &path = file.document->file()->path();
        if (paths.contains(path))
            continue;
        paths.append(path);
        // The library's files are all called plugin.yaml, and are known by their imports.
        if (file.isOwn || file.importer < 0) {
            ownPaths.append(path);
            own.append({.id = {filesSection, path}, .path = path});
        } else {
            QString title = file.address.section(u'?', 0, 0);
            others.append({.id = {filesSection, path}, .title = title.remove("plugin:"), .path = path});
        }
    }
    for (OutlineEntry &entry : own)
        entry.title = distinctName(entry.path, ownPaths);
    return own + others;
}

QList<OutlineEntry> outputEntries(const QString &section, const OrderedMap<dsl::Output> &outputs)
{
    QList<OutlineEntry> entries;
    for (const dsl::Output &output : outputs)
        entries.append({.id = {section, output.name}, .path = output.range.path()});
    return entries;
}

QList<OutlineEntry> typeEntries(const dsl::Blueprint &blueprint)
{
    QSet<const SourceFile *> ownFiles;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (file.isOwn)
            ownFiles.insert(file.document->file().get());
    }
    QSet<QString> used;
    for (const dsl::Node &node : blueprint.nodes)
        used.insert(node.type);

    QList<OutlineEntry> own;
    QList<OutlineEntry> others;
    const auto add = [&](const QString &section, const dsl::Type &type) {
        const bool isOwn = ownFiles.contains(type.range.file.get());
        if (isOwn || (section == u"node_types" && used.contains(type.name))) {
            (isOwn ? own : others)
                .append({.id = {section, type.name}, .hierarchy = type.hierarchy, .path = type.range.path()});
        }
    };
    for (const dsl::Type &type : blueprint.nodeTypes)
        add(QStringLiteral("node_types"), type);
    for (const dsl::Type &type : blueprint.relationshipTypes)
        add(QStringLiteral("relationships"), type);
    for (const dsl::Type &type : blueprint.dataTypes)
        add(QStringLiteral("data_types"), type);
    return own + others;
}

template <typename T>
SourceRange rangeOfNamed(const OrderedMap<T> &all, const QString &name)
{
    const T *found = all.find(name);
    return found ? found->range : SourceRange();
}

} // namespace

theme::Glyph OutlineEntry::glyph() const
{
    static const QHash<QString, QString> icons{{filesSection, "file"},    {"inputs", "input"},
                                               {"outputs", "output"},     {"capabilities", "output"},
                                               {"relationships", "link"}, {"data_types", "code"}};
    return icons.contains(id.section) ? theme::Glyph{icons.value(id.section)}
                                      : theme::glyphForType(hierarchy);
}

OutlineEntries outlineOf(const dsl::Blueprint &blueprint)
{
    QList<OutlineEntry> nodes;
    nodes.reserve(blueprint.nodes.size());
    for (const dsl::Node &node : blueprint.nodes)
        nodes.append({{nodesSection, node.name}, {}, node.type, node.typeHierarchy, node.nameRange.path()});
    QList<OutlineEntry> inputs;
    for (const dsl::PropertyDefinition &input : blueprint.inputs)
        inputs.append({.id = {"inputs", input.name}, .type = input.type, .path = input.origin.range.path()});
    return {fileEntries(blueprint),
            nodes,
            inputs,
            outputEntries("outputs", blueprint.outputs),
            outputEntries("capabilities", blueprint.capabilities),
            typeEntries(blueprint)};
}

SourceRange placeOf(const dsl::Blueprint &blueprint, const DefinitionId &id)
{
    if (id.section == filesSection) {
        for (const dsl::BlueprintFile &file : blueprint.files) {
            if (file.document->file()->path() == id.name)
                return {file.document->file(), 0, 0};
        }
        return {};
    }
    if (id.section == nodesSection) {
        const dsl::Node *node = blueprint.nodes.find(id.name);
        return node ? node->nameRange : SourceRange();
    }
    if (id.section == u"inputs") {
        const dsl::PropertyDefinition *input = blueprint.inputs.find(id.name);
        return input ? input->origin.range : SourceRange();
    }
    return id.section == u"outputs"         ? rangeOfNamed(blueprint.outputs, id.name)
           : id.section == u"capabilities"  ? rangeOfNamed(blueprint.capabilities, id.name)
           : id.section == u"node_types"    ? rangeOfNamed(blueprint.nodeTypes, id.name)
           : id.section == u"relationships" ? rangeOfNamed(blueprint.relationshipTypes, id.name)
                                            : rangeOfNamed(blueprint.dataTypes, id.name);
}

} // namespace cyano::ui
