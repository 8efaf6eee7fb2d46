// The commands that add, install, list and remove plugins.

#include "app/cyano/commands.h"
#include "app/cyano/installing.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/uv.h"

#include <QFileInfo>

namespace cyano::cli {

namespace {

using CodeState = library::PluginEnvironment::State;

Exit addPlugin(const QCommandLineParser &arguments)
{
    if (arguments.isSet("python") && arguments.isSet("no-install"))
        return usageError(Tr::tr("Give either --python or --no-install, not both."));
    if (arguments.isSet("python") && arguments.value("python").isEmpty())
        return usageError(Tr::tr("--python needs the path of an environment or of its interpreter."));
    Installing installing(arguments);
    const library::PluginSource source{
        .location = operand(arguments, 0),
        .yamlLocation = arguments.value("yaml-path"),
        .name = arguments.value("name"),
        .version = arguments.value("plugin-version"),
        .offline = installing.options.offline,
        .isCancelled = installing.options.isCancelled,
        .ref = arguments.value("ref"),
        .python = arguments.value("python"),
        .install = !arguments.isSet("no-install"),
        .replace = arguments.isSet("replace"),
        .onProgress = installing.options.onProgress,
    };
    const Result<library::AddedPlugin> added = installing.run([&] { return library::addPlugin(source); });
    if (!added)
        return failed(printable(added.error()));
    const library::LibraryPlugin &plugin = added->plugin;
    printResult(
        Tr::tr("Added %1 %2. Import it with: %3").arg(plugin.name, plugin.version, plugin.importAddress));
    for (const QString &note : added->notes)
        printProgress(printable(note));

    const QStringList subjects{plugin.subject()};
    const bool onlyLacksUv = source.install && !source.offline && library::findUv().isEmpty()
                             && library::findEnvironment(plugin.subject()).state == CodeState::Installable;
    if (!onlyLacksUv || !agreesTo(library::describeInstalling(subjects, source.offline)))
        return Exit::Success;
    const Result<> installed = installCode(installing, subjects);
    return installed ? Exit::Success : failed(installed.error());
}

/// A manager installs plugins in its own way, and must not seem to have honoured these.
Exit addPluginToManager(const QCommandLineParser &arguments)
{
    for (const QString &option : QStringList{"python", "ref", "no-install", "replace"}) {
        if (arguments.isSet(option))
            return usageError(
                Tr::tr("--%1 is only for this machine's library. Add --manager local to use that.")
                    .arg(option));
    }
    return uploadPlugin(arguments);
}

Exit installPlugin(const QCommandLineParser &arguments)
{
    if (arguments.isSet("python") && arguments.value("python").isEmpty())
        return usageError(Tr::tr("--python needs the path of an environment or of its interpreter."));
    QString subject = arguments.positionalArguments().join(u' ');
    if (subject.contains(u'/') && !subject.contains(u"://") && QFileInfo(subject).isDir())
        subject = QFileInfo(subject).absoluteFilePath();
    Installing installing(arguments);
    installing.options.python = arguments.value("python");
    installing.options.replace = arguments.isSet("replace");

    const library::PluginEnvironment before = library::findEnvironment(subject);
    if (installing.options.python.isEmpty()) {
        if (before.state == CodeState::Unavailable)
            return failed(before.obstacle().message());
        if (before.isReady() && !installing.options.replace) {
            printResult(Tr::tr("The code of %1 is installed already.").arg(before.title));
            return Exit::Success;
        }
        if (library::findUv().isEmpty() && !arguments.isSet("install-uv")
            && !agreesTo({library::describeInstallingUv()})) {
            return failed(Tr::tr(
                "Nothing was installed, since uv is missing. Install it yourself, give --install-uv to have "
                "it downloaded from its makers' releases, or name a ready environment with --python."));
        }
    }
    if (const Result<> installed = installCode(installing, {subject}); !installed)
        return failed(installed.error());
    printResult(Tr::tr("The code of %1 is ready to run.").arg(before.title));
    return Exit::Success;
}

/// For JSON, and for a person.
std::pair<QString, QString> codeStateOf(const library::LibraryPlugin &plugin,
                                        const library::PluginEnvironment &environment)
{
    if (plugin.builtIn)
        return {"built_in", Tr::tr("built in")};
    if (environment.isReady())
        return {"installed", Tr::tr("installed")};
    if (environment.state == CodeState::Installable)
        return {"not_installed", Tr::tr("not installed")};
    return {"none", Tr::tr("YAML only")};
}

Exit listPlugins(const QCommandLineParser &arguments)
{
    const Result<QList<library::LibraryPlugin>> plugins = library::listPlugins();
    if (!plugins)
        return failed(plugins.error());
    ValueList json;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("VERSION"), Tr::tr("SOURCE"), Tr::tr("CODE")}};
    for (const library::LibraryPlugin &plugin : *plugins) {
        const library::PluginEnvironment environment =
            plugin.builtIn ? library::PluginEnvironment() : library::findEnvironment(plugin.subject());
        const auto [state, stateText] = codeStateOf(plugin, environment);
        json.append(ValueMap{{"package_name", plugin.name},
                             {"package_version", plugin.version},
                             {"built_in", plugin.builtIn},
                             {"source", textOrNull(plugin.source)},
                             {"import", textOrNull(plugin.importAddress)},
                             {"code", state},
                             {"python", textOrNull(environment.python)}});
        rows.append(
            {plugin.name, plugin.version, plugin.builtIn ? Tr::tr("built in") : plugin.source, stateText});
    }
    if (arguments.isSet("json"))
        printJson(json);
    else
        printResult(formatTable(rows).chopped(1));
    return Exit::Success;
}

Exit removePlugin(const QCommandLineParser &arguments)
{
    const Result<library::LibraryPlugin> removed =
        library::removePlugin(operand(arguments, 0), operand(arguments, 1));
    if (!removed)
        return failed(removed.error());
    printResult(Tr::tr("Removed %1 %2.").arg(removed->name, removed->version));
    return Exit::Success;
}

} // namespace

Commands pluginCommands()
{
    const QCommandLineOption python("python", Tr::tr("Use this ready environment as it is, and build none."),
                                    "PATH");
    const QList<QCommandLineOption> addOptions = {
        {{"y", "yaml-path"}, Tr::tr("The plugin's YAML, for a wagon that has none."), "FILE|URL"},
        {"name", Tr::tr("The package's name, in place of the one it states."), "NAME"},
        {"plugin-version", Tr::tr("The package's version, in place of the one it states."), "VERSION"},
        {"ref", Tr::tr("The branch, tag or commit of a git repository."), "REF"},
        python,
        {"no-install", Tr::tr("Keep the plugin's code for later, and run none of it now.")},
        {"replace", Tr::tr("Change the code even under the deployments that use this version.")},
    };
    const QString source = "FILE|URL|ARCHIVE";
    return {
        {"plugins add",
         Tr::tr("Add a plugin.yaml, folder, archive, wagon or git URL to the library, and install its code."),
         {source},
         addOptions,
         orOnManager(addPlugin, addPluginToManager)},
        {"plugins upload",
         Tr::tr("cfy's name for 'plugins add'."),
         {source},
         addOptions,
         orOnManager(addPlugin, addPluginToManager)},
        {"plugins install",
         Tr::tr("Install on this machine the code of a plugin, or cloudify-common alone."),
         {"NAME", "[VERSION]"},
         {python,
          {"replace", Tr::tr("Install it anew, even under the deployments that use it.")},
          {"install-uv", Tr::tr("Download uv if it is missing, without asking.")}},
         installPlugin},
        {"plugins list",
         Tr::tr("List the plugins that 'plugin:' imports can name."),
         {},
         {jsonOption()},
         orOnManager(listPlugins, listManagerPlugins)},
        {"plugins remove",
         Tr::tr("Remove a plugin and its code from the library."),
         {"NAME", "[VERSION]"},
         {},
         orOnManager(removePlugin, removeManagerPlugin)},
    };
}

} // namespace cyano::cli
