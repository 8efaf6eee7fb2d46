#include "core/blueprint/layout/folding.h"

#include "core/blueprint/dsl/blueprint.h"

#include <QDir>

namespace cyano::layout {

namespace {

/// A node of several groups goes with the first, and a group within a group with the outer one.
QStringList titlesByGroup(const dsl::Blueprint &blueprint)
{
    QHash<QString, QString> holders;
    for (const dsl::Group &group : blueprint.groups) {
        for (const QString &member : group.members) {
            if (!holders.contains(member))
                holders.insert(member, group.name);
        }
    }
    QStringList titles;
    for (const dsl::Node &node : blueprint.nodes) {
        QString group = holders.value(node.name);
        // In a broken blueprint, groups may hold each other.
        for (qsizetype step = 0; step < blueprint.groups.size() && holders.contains(group); ++step)
            group = holders.value(group);
        titles.append(group);
    }
    return titles;
}

/// `aws.ec2` for `cloudify.nodes.aws.ec2.Vpc`: a cloud's plugin is too large to say much as one fold.
QString pluginOf(const dsl::Blueprint &blueprint, const dsl::Node &node)
{
    const QStringList hierarchy = node.typeHierarchy.isEmpty() ? QStringList(node.type) : node.typeHierarchy;
    for (auto name = hierarchy.crbegin(); name != hierarchy.crend(); ++name) {
        const dsl::NodeType *type = blueprint.nodeTypes.find(*name);
        const dsl::BlueprintFile *file = type ? blueprint.fileOf(type->range) : nullptr;
        if (file && (file->isOwn || file->importer < 0))
            continue;
        if (file && file->isBaseTypes)
            break;
        QStringList parts = name->section("--", -1).split(u'.');
        parts = parts.mid(1, std::max<qsizetype>(parts.size() - 2, 0));
        parts.removeIf([](const QString &part) { return part == u"nodes" || part == u"resources"; });
        if (!parts.isEmpty())
            return parts.mid(0, 2).join(u'.');
        if (file)
            return file->address.section(u'?', 0, 0).section(u':', -1).section(u'/', -1);
    }
    return {};
}

QStringList titlesByPlugin(const dsl::Blueprint &blueprint)
{
    QHash<QString, QString> known;
    QStringList titles;
    for (const dsl::Node &node : blueprint.nodes) {
        if (!known.contains(node.type))
            known.insert(node.type, pluginOf(blueprint, node));
        titles.append(known.value(node.type));
    }
    return titles;
}

/// The main file's nodes stay in view.
QStringList titlesByFile(const dsl::Blueprint &blueprint)
{
    QHash<const SourceFile *, QString> known;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const QDir folder = QFileInfo(blueprint.document().file()->path()).dir();
        const SourceFilePtr &source = file.document->file();
        if (file.importer >= 0)
            known.insert(source.get(), file.isOwn ? folder.relativeFilePath(source->path()) : file.address);
    }
    QStringList titles;
    for (const dsl::Node &node : blueprint.nodes)
        titles.append(known.value(node.range.file.get()));
    return titles;
}

QStringList titlesByOrder(const dsl::Blueprint &blueprint)
{
    QList<int> outermost;
    for (int i = 0; i < blueprint.nodes.size(); ++i) {
        if (blueprint.nodes.at(i).container.isEmpty())
            outermost.append(i);
    }
    constexpr qsizetype mostRuns = 10;
    const qsizetype length = std::max<qsizetype>(5, (outermost.size() + mostRuns - 1) / mostRuns);
    QStringList titles(blueprint.nodes.size());
    for (qsizetype first = 0; first < outermost.size(); first += length) {
        const QList<int> run = outermost.mid(first, length);
        const QString title = blueprint.nodes.at(run.first()).name + QStringLiteral(" … ")
                              + blueprint.nodes.at(run.last()).name;
        for (const int node : run)
            titles[node] = title;
    }
    return titles;
}

} // namespace

QStringList foldTitles(const dsl::Blueprint &blueprint, FoldBy by)
{
    switch (by) {
    case FoldBy::Group:
        return titlesByGroup(blueprint);
    case FoldBy::File:
        return titlesByFile(blueprint);
    case FoldBy::Plugin:
        return titlesByPlugin(blueprint);
    case FoldBy::Order:
        return titlesByOrder(blueprint);
    case FoldBy::Namespace: {
        QStringList titles;
        for (const dsl::Node &node : blueprint.nodes)
            titles.append(node.name.left(std::max<qsizetype>(node.name.indexOf(u"--"), 0)));
        return titles;
    }
    case FoldBy::Automatic:
    case FoldBy::Nothing:
    case FoldBy::Container:
        break;
    }
    return QStringList(blueprint.nodes.size());
}

} // namespace cyano::layout
