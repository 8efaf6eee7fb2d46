#include "app/cyano/commands.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/import_map.h"

namespace cyano::cli {

namespace {

Exit reportChange(const Result<> &result, const QString &success)
{
    if (!result)
        return failed(result.error());
    printResult(success);
    return Exit::Success;
}

/// The first row holds the headings.
Exit printList(const QCommandLineParser &arguments, const ValueList &json, const QList<QStringList> &rows,
               const QString &ifEmpty)
{
    if (arguments.isSet("json"))
        printJson(json);
    else if (json.isEmpty())
        printProgress(ifEmpty);
    else
        printResult(formatTable(rows).chopped(1));
    return Exit::Success;
}

Exit addBlueprint(const QCommandLineParser &arguments)
{
    const Result<library::LibraryBlueprint> added = library::addBlueprint({
        .location = operand(arguments, 0),
        .id = arguments.value("blueprint-id"),
        .mainFile = arguments.value("blueprint-filename"),
        .replace = arguments.isSet("replace"),
        .offline = arguments.isSet("offline"),
    });
    if (!added)
        return failed(added.error());
    printResult(Tr::tr("Added %1. Import it with: %2").arg(added->id, added->importAddress()));
    return Exit::Success;
}

Exit listBlueprints(const QCommandLineParser &arguments)
{
    const Result<QList<library::LibraryBlueprint>> blueprints = library::listBlueprints();
    if (!blueprints)
        return failed(blueprints.error());
    ValueList json;
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("SOURCE")}};
    for (const library::LibraryBlueprint &blueprint : *blueprints) {
        json.append(ValueMap{{"id", blueprint.id},
                             {"path", blueprint.path},
                             {"source", blueprint.source},
                             {"import", blueprint.importAddress()}});
        rows.append({blueprint.id, blueprint.source});
    }
    return printList(arguments, json, rows,
                     Tr::tr("The library has no blueprints. Add one with 'cyano blueprints add'."));
}

Exit removeBlueprint(const QCommandLineParser &arguments)
{
    const QString id = operand(arguments, 0);
    return reportChange(library::removeBlueprint(id), Tr::tr("Removed %1.").arg(id));
}

Exit mapImport(const QCommandLineParser &arguments)
{
    const QString address = operand(arguments, 0);
    const QString path = operand(arguments, 1);
    return reportChange(library::mapImport(address, path),
                        Tr::tr("Imports of %1 now read %2.").arg(address, path));
}

Exit unmapImport(const QCommandLineParser &arguments)
{
    const QString address = operand(arguments, 0);
    return reportChange(library::unmapImport(address), Tr::tr("%1 is no longer mapped.").arg(address));
}

Exit listMappings(const QCommandLineParser &arguments)
{
    const Result<library::ImportMap> map = library::userImportMap();
    if (!map)
        return failed(map.error());
    ValueList json;
    QList<QStringList> rows{{Tr::tr("ADDRESS"), Tr::tr("FILE")}};
    for (const auto &[address, path] : map->files.asKeyValueRange()) {
        json.append(ValueMap{{"address", address}, {"path", path}});
        rows.append({address, path});
    }
    return printList(arguments, json, rows,
                     Tr::tr("No address is mapped. Map one with 'cyano imports map'."));
}

} // namespace

Commands libraryCommands()
{
    const QCommandLineOption json("json", Tr::tr("Print JSON."));
    const QList<QCommandLineOption> blueprintOptions = {
        {{"b", "blueprint-id"}, Tr::tr("What to call it; by default, its folder's or archive's name."), "ID"},
        {{"n", "blueprint-filename"}, Tr::tr("The main file in a folder or archive."), "FILE"},
        {"replace", Tr::tr("Take the place of a blueprint with the same id.")},
    };
    const QString source = "FILE|URL|ARCHIVE";
    return managerCommands() + pluginCommands()
           + Commands{
               {"blueprints add",
                Tr::tr("Add a copy of a blueprint to the library."),
                {source},
                blueprintOptions,
                orOnManager(addBlueprint, uploadBlueprint)},
               {"blueprints upload",
                Tr::tr("cfy's name for 'blueprints add'."),
                {source},
                blueprintOptions,
                orOnManager(addBlueprint, uploadBlueprint)},
               {"blueprints list",
                Tr::tr("List the blueprints that 'blueprint:' imports can name."),
                {},
                {json},
                orOnManager(listBlueprints, listManagerBlueprints)},
               {"blueprints remove",
                Tr::tr("Remove a blueprint from the library."),
                {"ID"},
                {},
                orOnManager(removeBlueprint, removeManagerBlueprint)},
               {"imports map",
                Tr::tr("Read a local file whenever this address is imported."),
                {"ADDRESS", "FILE"},
                {},
                mapImport},
               {"imports unmap",
                Tr::tr("Forget the file that an address is mapped to."),
                {"ADDRESS"},
                {},
                unmapImport},
               {"imports list", Tr::tr("List the mapped addresses."), {}, {json}, listMappings},
           };
}

} // namespace cyano::cli
