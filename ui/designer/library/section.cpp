#include "ui/designer/library/section.h"

#include "core/base/tr.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/import_map.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/blueprint/library/plugin_library.h"

namespace cyano::ui {

namespace {

using Items = Result<QList<SectionItem>>;
using IsCancelled = std::function<bool()>;

QString packageFilter()
{
    return Tr::tr(
        "YAML files and archives (*.yaml *.yml *.zip *.wgn *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz);;All files (*)");
}

SectionItem itemFor(const library::LibraryPlugin &plugin)
{
    const QString detail =
        plugin.builtIn
            ? Tr::tr("Used for imports of any %1.x version, unless you add a version that matches.")
                  .arg(plugin.version.section(u'.', 0, 0))
            : plugin.source;
    SectionItem item{plugin.name, plugin.version, detail, plugin.importAddress, plugin.builtIn};
    if (plugin.builtIn) {
        item.badge = Tr::tr("built in");
    } else if (const library::PluginEnvironment code = library::findEnvironment(plugin.subject());
               !code.isReady()) {
        const bool isInstallable = code.state == library::PluginEnvironment::State::Installable;
        item.badge = isInstallable ? Tr::tr("not installed") : Tr::tr("YAML only");
        item.installSubject = isInstallable ? code.subject : QString();
    }
    return item;
}

} // namespace

Section pluginSection(bool offline)
{
    return {
        .title = Tr::tr("Plugins"),
        .introduction =
            Tr::tr("Blueprints import these as plugin:NAME, and their types appear in the palette."),
        .emptyText = Tr::tr("No plugins yet."),
        .glyph = {"plugin", Role::Accent},
        .fields = {{"location", Tr::tr("&Plugin"),
                    Tr::tr("Path or URL of a plugin.yaml, folder, archive, wagon or git repository")}},
        .fileFilter = packageFilter(),
        .addText = Tr::tr("Add Plugin"),
        .installs = true,
        .list = []() -> Items {
            const auto plugins = library::listPlugins();
            if (!plugins)
                return plugins.failure();
            QList<SectionItem> items;
            for (const library::LibraryPlugin &plugin : *plugins)
                items.append(itemFor(plugin));
            return items;
        },
        .add = [offline](const Section::Form &form, const IsCancelled &isCancelled) -> Result<SectionReport> {
            const auto added = library::addPlugin(
                {.location = form["location"], .offline = offline, .isCancelled = isCancelled});
            if (!added)
                return added.failure();
            const QString title = itemFor(added->plugin).title();
            return SectionReport{(QStringList{Tr::tr("Added %1.").arg(title)} + added->notes).join(u' '),
                                 title, !added->notes.isEmpty()};
        },
        .remove =
            [](const SectionItem &item) {
                const auto removed = library::removePlugin(item.name, item.version);
                return removed ? Result<>() : removed.failure();
            },
    };
}

Section blueprintSection(bool offline)
{
    return {
        .title = Tr::tr("Blueprints"),
        .introduction =
            Tr::tr("Copies, scripts and all, that other blueprints import as NAMESPACE--blueprint:NAME."),
        .emptyText = Tr::tr("No blueprints yet. Add one below, or drop it here."),
        .glyph = {"module", Role::Network},
        .fields = {{"location", Tr::tr("Blue&print"),
                    Tr::tr("Path or URL of a blueprint's main file or archive")},
                   {"id", Tr::tr("&Name"), Tr::tr("Optional: its folder's or archive's name otherwise"),
                    false},
                   {"main", Tr::tr("&Main file"),
                    Tr::tr("Optional: which file of an archive, if not blueprint.yaml"), false}},
        .fileFilter = packageFilter(),
        .addText = Tr::tr("Add Blueprint"),
        .list = []() -> Items {
            const auto blueprints = library::listBlueprints();
            if (!blueprints)
                return blueprints.failure();
            QList<SectionItem> items;
            for (const library::LibraryBlueprint &blueprint : *blueprints)
                items.append({blueprint.id, {}, blueprint.source, blueprint.importAddress()});
            return items;
        },
        .add = [offline](const Section::Form &form, const IsCancelled &isCancelled) -> Result<SectionReport> {
            const auto added = library::addBlueprint({.location = form["location"],
                                                      .id = form["id"],
                                                      .mainFile = form["main"],
                                                      .offline = offline,
                                                      .isCancelled = isCancelled});
            if (!added)
                return added.failure();
            return SectionReport{Tr::tr("Added %1.").arg(added->id), added->id};
        },
        .remove = [](const SectionItem &item) { return library::removeBlueprint(item.name); },
    };
}

Section mappingSection()
{
    return {
        .title = Tr::tr("Mapped Addresses"),
        .introduction = Tr::tr(
            "When an import's address no longer answers, a file on this machine can stand in for it in every blueprint."),
        .emptyText = Tr::tr("No address is mapped."),
        .glyph = {"link", Role::Function},
        .fields = {{"address", Tr::tr("&Address"), Tr::tr("Exactly as it is imported")},
                   {"location", Tr::tr("&File"), Tr::tr("Path of the YAML file to read instead")}},
        .fileFilter = Tr::tr("YAML files (*.yaml *.yml);;All files (*)"),
        .addText = Tr::tr("Map Address"),
        .list = []() -> Items {
            const Result<library::ImportMap> map = library::userImportMap();
            if (!map)
                return map.failure();
            QList<SectionItem> items;
            for (const auto &[address, path] : map->files.asKeyValueRange())
                items.append({address, {}, path, address});
            return items;
        },
        .add = [](const Section::Form &form, const IsCancelled &) -> Result<SectionReport> {
            if (const Result<> mapped = library::mapImport(form["address"], form["location"]); !mapped)
                return mapped.failure();
            return SectionReport{Tr::tr("Imports of that address now read your file."), form["address"]};
        },
        .remove = [](const SectionItem &item) { return library::unmapImport(item.name); },
    };
}

} // namespace cyano::ui
