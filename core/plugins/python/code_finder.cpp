#include "core/plugins/python/code_finder.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/python_check.h"
#include "core/hosts/scripts/real_library.h"
#include "core/hosts/scripts/script_facts.h"

namespace cyano::python {

const dsl::Plugin *pythonPluginOf(const engine::Site &site)
{
    const dsl::Plugin *plugin = site.revision.blueprint->plugins.find(site.operation.plugin);
    const bool hasCode = plugin
                         && (!plugin->packageName.isEmpty() || !plugin->source.isEmpty()
                             || !scripts::pluginFolder(site).isEmpty());
    return hasCode ? plugin : nullptr;
}

library::PluginEnvironment environmentFor(const engine::Site &site)
{
    const dsl::Plugin &plugin = *pythonPluginOf(site);
    QString folder = scripts::pluginFolder(site);
    // Its setup.py may keep the packages elsewhere, or the module may be a requirement's.
    if (const QString source = site.resourceFile("plugins/" + plugin.source);
        folder.isEmpty() && !plugin.source.isEmpty() && QFileInfo(source).isDir())
        folder = source;
    library::PluginEnvironment environment = library::environmentOf(plugin, folder);

    // With no requirements, there is nowhere else to find the module, so installing would not help.
    const QString module = site.operation.implementation.section(u'.', 0, -2);
    const auto holdsModule = [&](const QString &path) {
        return QFileInfo::exists(scripts::moduleFile(path, site));
    };
    if (!folder.isEmpty() && environment.subject == library::commonPackage && !module.startsWith(u"cloudify.")
        && std::ranges::none_of(environment.importPaths, holdsModule)) {
        environment.state = library::PluginEnvironment::State::Unavailable;
        environment.subject = plugin.name;
        environment.problem =
            Tr::tr("The blueprint's folder plugins/%1 has no module '%2'.").arg(plugin.source, module);
        environment.remedy = Tr::tr("Correct the name, or add the module.");
    }
    return environment;
}

PluginCode codeIn(const library::PluginEnvironment &environment, const engine::Site &site)
{
    const dsl::Plugin &plugin = *pythonPluginOf(site);
    return {plugin.packageName.isEmpty() ? plugin.name : plugin.packageName, environment.python,
            environment.importPaths};
}

std::optional<OwnModule> OwnModule::of(const engine::Site &site)
{
    const QString folder = scripts::pluginFolder(site);
    if (folder.isEmpty())
        return {};
    const library::PluginEnvironment environment = environmentFor(site);
    return OwnModule{folder, scripts::moduleFile(folder, site),
                     environment.isReady() && environment.subject != library::commonPackage};
}

OwnModuleCheck::Verdict OwnModuleCheck::judge(const OwnModule &module)
{
    const QMutexLocker locked(&m_mutex);
    if (const auto known = m_verdicts.constFind(module.file); known != m_verdicts.cend())
        return *known;
    const Diagnostics findings = scripts::PythonCheck().checkFile(
        QDir(module.folder).relativeFilePath(module.file), module.file, module.folder);
    // Any other module may yet be installed by an earlier operation.
    const bool needsRealLibrary =
        module.hasOwnEnvironment || std::ranges::any_of(findings, scripts::isAboutRealLibrary);
    return *m_verdicts.insert(module.file, {needsRealLibrary, findings});
}

} // namespace cyano::python
