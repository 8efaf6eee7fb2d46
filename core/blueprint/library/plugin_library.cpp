#include "core/blueprint/library/plugin_library.h"

#include "core/blueprint/library/built_in_plugins.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/plugin_storage.h"
#include "core/blueprint/library/plugin_version.h"

#include <QDir>

#include <algorithm>

namespace cyano::library {

namespace {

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
    for (const QString &version : storedPluginVersions(name)) {
        const QString folder = pluginEntryFolder(name, version);
        const Result<Value> record = readEntry(folder);
        if (!record)
            return record.failure();
        if (!record->isNull())
            plugins.append(
                {.name = name,
                 .version = version,
                 .source = (*record)["source"].string(),
                 .folder = contentFolder(folder),
                 .codeKey = isSafeName((*record)["code"].string()) ? (*record)["code"].string() : QString(),
                 .codeAddress = (*record)["code_address"].string(),
                 .codeSha256 = (*record)["code_sha256"].string()});
    }
    std::ranges::stable_sort(plugins, isPreferred);
    if (const BuiltInPlugin *own = builtInPlugin(name))
        plugins.append(
            {.name = name, .version = own->version.toString(), .builtIn = true, .folder = own->folder()});
    return plugins;
}

Result<QList<LibraryPlugin>> listPlugins()
{
    QStringList names = storedPluginNames();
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

} // namespace cyano::library
