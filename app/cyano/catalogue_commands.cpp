// The commands that get plugins from their makers.

#include "app/cyano/commands.h"
#include "app/cyano/installing.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_fetching.h"
#include "core/system/platform/terminal.h"

namespace cyano::cli {

namespace {

/// With no terminal there is nobody to ask, and running the command was the request.
bool agreesToFetch(const QCommandLineParser &arguments, const library::PluginNeeds &needs)
{
    if (needs.fetches.isEmpty() || arguments.isSet("offline"))
        return true;
    printProgress(Tr::tr("To download:"));
    for (const library::Fetch &fetch : needs.fetches)
        printProgress("  " + fetch.describe());
    printProgress(Tr::tr("Nothing is run. A plugin's code is installed when a deployment first needs it."));
    return arguments.isSet("yes") || !platform::isTerminal(stdin)
           || userAgrees(Tr::tr("Type 'yes' to go on:"));
}

Exit askAndFetch(const QCommandLineParser &arguments, library::PluginNeeds needs,
                 const library::NeedsRequest &request)
{
    const library::FetchProgress progress{
        .onStep = [](const QString &step, int, int) { printProgress(step); }};
    QStringList said;
    for (bool hasChanged = false;;) {
        const auto sayOnce = [&](const QStringList &notes) {
            for (const QString &note : notes) {
                if (!said.contains(note))
                    printProgress(printable(note));
            }
            said += notes;
        };
        sayOnce(needs.notes);
        if (!agreesToFetch(arguments, needs))
            return failed(Tr::tr("Those plugins were not downloaded."));
        const library::FetchReport report = library::fetchPlugins(needs, request, progress);
        sayOnce(report.notes);
        std::ranges::for_each(report.done, printResult);
        for (const QString &problem : report.problems)
            failed(printable(problem));
        hasChanged = hasChanged || !report.done.isEmpty();
        if (!report.problems.isEmpty())
            return Exit::Failed;
        if (!report.further) {
            if (!hasChanged && !request.blueprintPath.isEmpty())
                printResult(Tr::tr("%1 has all the plugins that it needs.").arg(request.blueprintPath));
            return Exit::Success;
        }
        needs = *report.further;
    }
}

Exit initBlueprint(const QCommandLineParser &arguments)
{
    const Result<library::ImportOptions> imports = importOptionsFor(arguments);
    if (!imports)
        return failed(imports.error());
    const library::NeedsRequest request{.blueprintPath = operand(arguments),
                                        .imports = *imports,
                                        .makesLock = true,
                                        .upgrades = arguments.isSet("upgrade")};
    return askAndFetch(arguments, library::findNeeds(request), request);
}

Result<const library::CataloguePlugin *> officialPlugin(const QString &typed)
{
    QStringList shortNames;
    for (const library::CataloguePlugin &plugin : library::catalogue()) {
        shortNames.append(plugin.name.section(u'-', 1, -2));
        if (typed == plugin.name || typed == shortNames.last())
            return &plugin;
    }
    const QString near = nearestName(QString(typed).remove("cloudify-").remove("-plugin"), shortNames);
    return fail(Tr::tr("The catalogue has no plugin '%1'.").arg(typed) + u' '
                + (near.isEmpty() ? Tr::tr("See 'cyano plugins catalogue'.")
                                  : Tr::tr("Did you mean '%1'?").arg(near)));
}

Exit getOfficialPlugin(const QCommandLineParser &arguments)
{
    const Result<const library::CataloguePlugin *> plugin = officialPlugin(operand(arguments, 0));
    if (!plugin)
        return failed(plugin.error());
    const Result<library::VersionSpecifier> allowed = library::VersionSpecifier::parse(operand(arguments, 1));
    if (!allowed)
        return usageError(allowed.error());
    const library::CatalogueRelease *release = library::chooseRelease((*plugin)->name, *allowed);
    if (!release) {
        return failed(Tr::tr("The catalogue has no version of %1 that matches '%2'. See 'cyano plugins "
                             "catalogue %1', or add it with 'cyano plugins add'.")
                          .arg((*plugin)->name, operand(arguments, 1)));
    }
    return askAndFetch(arguments, library::needsOf(*release),
                       {.imports = {.offline = arguments.isSet("offline")}});
}

Value catalogueJson(const library::CataloguePlugin &plugin)
{
    ValueList releases;
    for (const library::CatalogueRelease &release : plugin.releases) {
        QStringList yaml;
        for (const QString &file : release.yamlFiles)
            yaml.append(release.address(file));
        releases.append(ValueMap{{"package_version", release.version},
                                 {"oldest_dsl", dsl::versionName(release.since)},
                                 {"yaml_urls", Value::fromStrings(yaml)},
                                 {"wagon_url", textOrNull(release.wagonAddress())}});
    }
    return ValueMap{{"package_name", plugin.name}, {"purpose", plugin.purpose}, {"releases", releases}};
}

QString releaseTable(const library::CataloguePlugin &plugin)
{
    QList<QStringList> rows{{Tr::tr("VERSION"), Tr::tr("OLDEST DSL"), Tr::tr("WAGON"), Tr::tr("ADDRESS")}};
    for (const library::CatalogueRelease &release : plugin.releases) {
        rows.append({release.version, dsl::versionName(release.since),
                     release.wagonFile.isEmpty() ? Tr::tr("no") : Tr::tr("yes"), release.address()});
    }
    return plugin.purpose + u'\n' + formatTable(rows).chopped(1);
}

Exit listCatalogue(const QCommandLineParser &arguments)
{
    if (const Result<> mirror = library::checkMirror(); !mirror)
        return failed(mirror.error());
    QList<library::CataloguePlugin> plugins = library::catalogue();
    const bool isOne = !operand(arguments).isEmpty();
    if (isOne) {
        const Result<const library::CataloguePlugin *> plugin = officialPlugin(operand(arguments));
        if (!plugin)
            return failed(plugin.error());
        plugins = {**plugin};
    }
    ValueList json;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("NEWEST"), Tr::tr("PURPOSE")}};
    for (const library::CataloguePlugin &plugin : std::as_const(plugins)) {
        json.append(catalogueJson(plugin));
        rows.append({plugin.name, plugin.releases.first().version, plugin.purpose});
    }
    if (arguments.isSet("json"))
        printJson(json);
    else
        printResult(isOne ? releaseTable(plugins.constFirst()) : formatTable(rows).chopped(1));
    return Exit::Success;
}

} // namespace

Commands catalogueCommands()
{
    const QCommandLineOption yes({"y", "yes"}, Tr::tr("On a terminal, do not ask before downloading."));
    return {
        {"init",
         Tr::tr("Get the plugins that a blueprint needs, and write its lock file."),
         {"BLUEPRINT"},
         {yes, {"upgrade", Tr::tr("Move the lock file on to the newest versions that the imports allow.")}},
         initBlueprint},
        {"plugins catalogue",
         Tr::tr("List the official plugins, or the releases of one."),
         {"[NAME]"},
         {{"json", Tr::tr("Print JSON.")}},
         listCatalogue},
        {"plugins get",
         Tr::tr("Add an official plugin to this machine's library, from its makers."),
         {"NAME", "[VERSION]"},
         {yes},
         getOfficialPlugin},
    };
}

} // namespace cyano::cli
