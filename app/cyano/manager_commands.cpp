// The library's commands as they work on a manager's own blueprints and plugins.

#include "app/cyano/follower.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/blueprint/library/blueprint_library.h"

namespace cyano::cli {

using targets::StoredPlugin;

namespace {

QString importOf(const StoredPlugin &plugin)
{
    return "plugin:" + plugin.name + "?version=" + plugin.version;
}

QString importOf(const QString &blueprintId)
{
    return library::LibraryBlueprint{blueprintId}.importAddress();
}

Exit download(const QCommandLineParser &arguments)
{
    if (!chosenManager())
        return usageError(Tr::tr("Name the manager with --manager URL."));
    const QString id = operand(arguments);
    const auto path =
        waitFor(Session().manager().downloadBlueprint(id, arguments.isSet("o") ? arguments.value("o") : id));
    if (!path)
        return failed(path.error());
    printResult(*path);
    return Exit::Success;
}

} // namespace

Exit uploadPlugin(const QCommandLineParser &arguments)
{
    const auto plugin =
        waitFor(Session().manager().uploadPlugin(operand(arguments), arguments.value("yaml-path")));
    if (!plugin)
        return failed(plugin.error());
    printResult(
        Tr::tr("Added %1 %2. Import it with: %3").arg(plugin->name, plugin->version, importOf(*plugin)));
    return Exit::Success;
}

Exit listManagerPlugins(const QCommandLineParser &arguments)
{
    Session session;
    const auto plugins = waitFor(session.manager().plugins());
    if (!plugins)
        return failed(plugins.error());
    ValueList records;
    for (const StoredPlugin &plugin : *plugins) {
        records.append(ValueMap{{"package_name", plugin.name},
                                {"package_version", plugin.version},
                                {"built_in", false},
                                {"source", session.target().name()},
                                {"import", importOf(plugin)}});
    }
    return printRecords(arguments, records, {"package_name", "package_version", "source"});
}

Exit removeManagerPlugin(const QCommandLineParser &arguments)
{
    const auto plugin = waitFor(Session().manager().removePlugin(operand(arguments), operand(arguments, 1)));
    if (!plugin)
        return failed(plugin.error());
    printResult(Tr::tr("Removed %1 %2.").arg(plugin->name, plugin->version));
    return Exit::Success;
}

Exit uploadBlueprint(const QCommandLineParser &arguments)
{
    QFileInfo main(operand(arguments));
    if (main.isDir())
        main =
            QFileInfo(QDir(main.filePath()), arguments.isSet("n") ? arguments.value("n") : "blueprint.yaml");
    const QString id = arguments.isSet("b")              ? arguments.value("b")
                       : main.baseName() == u"blueprint" ? main.absoluteDir().dirName()
                                                         : main.completeBaseName();
    const auto findings = waitFor(Session().manager().uploadBlueprint(id, main.filePath()));
    if (!report(findings ? Result<targets::Launch>({*findings}) : findings.failure()))
        return Exit::Failed;
    printResult(Tr::tr("Added %1. Import it with: %2").arg(id, importOf(id)));
    return Exit::Success;
}

Exit listManagerBlueprints(const QCommandLineParser &arguments)
{
    Session session;
    ValueList records;
    for (targets::DeploymentQuery query{.limit = 1000};; query.offset = int(records.size())) {
        const auto page = waitFor(session.manager().blueprints(query));
        if (!page)
            return failed(page.error());
        for (const targets::StoredBlueprint &blueprint : page->blueprints) {
            records.append(ValueMap{{"id", blueprint.id},
                                    {"path", Value()},
                                    {"source", session.target().name()},
                                    {"import", importOf(blueprint.id)},
                                    {"state", blueprint.state}});
        }
        if (page->blueprints.isEmpty() || records.size() >= page->total)
            return printRecords(arguments, records, {"id", "source", "state"});
    }
}

Exit removeManagerBlueprint(const QCommandLineParser &arguments)
{
    if (const Result<> removed = waitFor(Session().manager().removeBlueprint(operand(arguments))); !removed)
        return failed(removed.error());
    printResult(Tr::tr("Removed %1.").arg(operand(arguments)));
    return Exit::Success;
}

Commands managerCommands()
{
    const QCommandLineOption folder({"o", "output-path"},
                                    Tr::tr("A new folder. Default: the blueprint's id."), "FOLDER");
    return {{"blueprints download",
             Tr::tr("Unpack a manager's blueprint into a folder."),
             {"ID"},
             {folder},
             download}};
}

} // namespace cyano::cli
