#include "core/blueprint/library/plugin_library.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/built_in_plugins.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/plugin_version.h"

#include <QDir>

#include <algorithm>

namespace cyano::library {

namespace {

QString pluginsFolder()
{
    return homePath() + "/library/plugins";
}

QString entryFolder(const QString &name, const QString &version)
{
    return pluginsFolder() + u'/' + name + u'/' + version;
}

QStringList foldersIn(const QString &path)
{
    return QDir(path).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

bool isPreferred(const LibraryPlugin &left, const LibraryPlugin &right)
{
    const PluginVersion leftVersion(left.version);
    const PluginVersion rightVersion(right.version);
    if (leftVersion.isPreRelease() != rightVersion.isPreRelease())
        return rightVersion.isPreRelease();
    return leftVersion > rightVersion;
}

} // namespace

QString LibraryPlugin::yamlPath(dsl::DslVersion dslVersion) const
{
    QStringList names = pluginFileNames(dslVersion);
    std::ranges::reverse(names);
    // With only files that are too new, the compiler's complaint says more than "not found" would.
    for (const QString &name : names + pluginFileNames()) {
        if (QFileInfo::exists(folder + u'/' + name))
            return folder + u'/' + name;
    }
    return folder + "/plugin.yaml";
}

Result<QList<LibraryPlugin>> pluginsNamed(const QString &name)
{
    QList<LibraryPlugin> plugins;
    for (const QString &version :
         isSafeName(name) ? foldersIn(pluginsFolder() + u'/' + name) : QStringList()) {
        const QString folder = entryFolder(name, version);
        const Result<Value> record = readEntry(folder);
        if (!record)
            return record.failure();
        if (!record->isNull())
            plugins.append({.name = name,
                            .version = version,
                            .source = (*record)["source"].string(),
                            .folder = contentFolder(folder)});
    }
    std::ranges::stable_sort(plugins, isPreferred);
    if (const BuiltInPlugin *own = builtInPlugin(name))
        plugins.append(
            {.name = name, .version = own->version.toString(), .builtIn = true, .folder = own->folder()});
    return plugins;
}

Result<QList<LibraryPlugin>> listPlugins()
{
    QStringList names = foldersIn(pluginsFolder());
    for (const BuiltInPlugin &own : builtInPlugins())
        names.append(own.name());
    names.removeDuplicates();
    names.sort();

    QList<LibraryPlugin> all;
    for (const QString &name : std::as_const(names)) {
        Result<QList<LibraryPlugin>> plugins = pluginsNamed(name);
        if (!plugins)
            return plugins;
        QStringList seen;
        for (LibraryPlugin &plugin : *plugins) {
            if (!seen.contains(plugin.version))
                plugin.importAddress =
                    "plugin:" + name + (seen.isEmpty() ? QString() : "?version=" + plugin.version);
            seen.append(plugin.version);
        }
        all += *plugins;
    }
    return all;
}

Result<AddedPlugin> addPlugin(const PluginSource &source)
{
    const Result<PluginPackage> package = PluginPackage::read(source);
    if (!package)
        return package.failure();
    const QString &name = package->name;
    const QString &version = package->version;
    if (name.isEmpty() || version.isEmpty()) {
        return fail(
            Tr::tr("The plugin does not state its package_name and package_version. Write them in its "
                   "YAML, or give them with 'cyano plugins add --name NAME --plugin-version VERSION'."));
    }
    if (!isSafeName(name) || !isSafeName(version)) {
        return fail(Tr::tr("'%1' is not a package's name or version, which have only letters, digits, dots, "
                           "dashes and underscores.")
                        .arg(isSafeName(name) ? version : name));
    }

    const QString folder = entryFolder(name, version);
    QStringList notes = package->notes;
    if (QFileInfo::exists(folder))
        notes.append(Tr::tr("It replaces an earlier copy of the same version."));
    if (const Result<> written = writeEntry(folder, ValueMap{{"source", package->source}}, package->files);
        !written)
        return written.failure();

    const Result<QList<LibraryPlugin>> all = listPlugins();
    if (!all)
        return all.failure();
    const auto added = std::ranges::find(*all, contentFolder(folder), &LibraryPlugin::folder);
    if (added == all->end())
        return fail(Tr::tr("The plugin was removed again while it was being added."));
    return AddedPlugin{*added, notes};
}

Result<LibraryPlugin> removePlugin(const QString &name, const QString &version)
{
    // The records are not read, so that a damaged entry can be removed.
    const QStringList versions = isSafeName(name) ? foldersIn(pluginsFolder() + u'/' + name) : QStringList();
    if (versions.isEmpty()) {
        return fail(builtInPlugin(name)
                        ? Tr::tr("The plugin '%1' is built in, and cannot be removed.").arg(name)
                        : Tr::tr("The plugin '%1' is not in the library.").arg(name));
    }
    const QString chosen = version.isEmpty() && versions.size() == 1 ? versions.first() : version;
    if (!versions.contains(chosen))
        return fail(Tr::tr("Say which version of '%1' to remove: %2.").arg(name, versions.join(u", ")));
    if (const Result<> removed = removeEntry(entryFolder(name, chosen)); !removed)
        return removed.failure();
    QDir(pluginsFolder()).rmdir(name);
    return LibraryPlugin{.name = name, .version = chosen};
}

} // namespace cyano::library
