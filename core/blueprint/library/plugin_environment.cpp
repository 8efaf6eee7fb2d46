#include "core/blueprint/library/plugin_environment.h"

#include "core/base/tr.h"
#include "core/blueprint/library/environment_subject.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/plugin_storage.h"
#include "core/blueprint/library/tool_run.h"

#include <QRegularExpression>

namespace cyano::library {

namespace {

using EnvironmentState = PluginEnvironment::State;

PluginEnvironment stateOf(const EnvironmentSubject &subject)
{
    PluginEnvironment environment{.subject = subject.text, .title = subject.title};
    const Result<EnvironmentRecord> record =
        subject.key.isEmpty() ? EnvironmentRecord() : EnvironmentRecord::read(subject.key);
    const QString source =
        subject.ownFolder.isEmpty() ? codeFolder(subject.key) + "/source" : subject.ownFolder;
    const bool hasSource = !subject.key.isEmpty() && QFileInfo::exists(source);
    if (!record) {
        environment.problem = record.error();
        return environment;
    }
    if (record->isUsable() && (hasSource || !record->needsSource)) {
        environment.state = EnvironmentState::Ready;
        environment.python = record->python();
        if (record->needsSource || !subject.ownFolder.isEmpty())
            environment.importPaths = importPathsIn(source);
        return environment;
    }

    const QString command = subject.installCommand();
    const bool canBuild = hasSource || !subject.address.isEmpty() || subject.text == commonPackage;
    if (!record->readyPython.isEmpty() && !record->isUsable())
        environment.problem =
            Tr::tr("The environment of %1 is gone: there is no %2.").arg(subject.title, record->readyPython);
    else if (!record->python().isEmpty())
        environment.problem = Tr::tr("The environment of %1 is gone.").arg(subject.title);
    else if (canBuild)
        environment.problem = Tr::tr("The code of %1 is not installed.").arg(subject.title);
    else
        environment.problem =
            Tr::tr("The library has only the YAML of %1, and none of its code.").arg(subject.title);
    if (canBuild) {
        environment.state = EnvironmentState::Installable;
        environment.address = hasSource ? QString() : withoutCredentials(subject.address);
        environment.remedy =
            Tr::tr("Install it with '%1', and add '--python PATH' to use a ready environment.").arg(command);
    } else {
        environment.remedy =
            Tr::tr(
                "Add that version's folder, archive, wagon or git URL with 'cyano plugins add', or name an "
                "environment that has it with '%1 --python PATH'.")
                .arg(command);
    }
    return environment;
}

} // namespace

Diagnostic PluginEnvironment::obstacle(const SourceRange &range) const
{
    return {.code = state == State::Installable ? notInstalledCode : QStringLiteral("plugin-unavailable"),
            .range = range,
            .summary = problem,
            .detail = remedy,
            .subject = subject};
}

PluginEnvironment findEnvironment(const QString &subject)
{
    if (subject == commonPackage)
        return baseEnvironment();
    const Result<EnvironmentSubject> found = EnvironmentSubject::find(subject);
    if (!found)
        return {.subject = subject, .title = subject, .problem = found.error()};
    if (!found->key.isEmpty() || found->ownFolder.isEmpty())
        return stateOf(*found);
    PluginEnvironment base = baseEnvironment();
    base.importPaths = importPathsIn(found->ownFolder);
    return base;
}

PluginEnvironment baseEnvironment()
{
    PluginEnvironment base = stateOf(*EnvironmentSubject::find(commonPackage));
    if (base.isReady())
        return base;
    for (const QString &key : EnvironmentRecord::keys()) {
        const Result<EnvironmentRecord> record = EnvironmentRecord::read(key);
        if (record && record->hasCommon && record->isUsable())
            return {.state = EnvironmentState::Ready,
                    .python = record->python(),
                    .subject = base.subject,
                    .title = base.title};
    }
    return base;
}

PluginEnvironment environmentOf(const dsl::Plugin &plugin, const QString &ownFolder)
{
    if (!ownFolder.isEmpty())
        return findEnvironment(QFileInfo(ownFolder).absoluteFilePath());
    const auto [name, version] = packageOf(plugin);
    PluginEnvironment environment{.title = name.isEmpty() ? plugin.name : name};
    if (!name.isEmpty() && !version.isEmpty()) {
        environment = findEnvironment(name + u' ' + version);
    } else if (!name.isEmpty()) {
        environment.problem =
            Tr::tr("The library had no version of %1 when the blueprint was read.").arg(name);
        environment.remedy = Tr::tr(
            "Add it with 'cyano plugins add'. A deployment that exists already then needs 'cyano deployments update'.");
    } else {
        environment.problem = Tr::tr("The plugin '%1' has no code.").arg(plugin.name);
        environment.remedy = Tr::tr(
            "Its declaration needs a 'package_name' that is in the library, or a 'source' that is a URL "
            "or a folder in the blueprint's 'plugins'.");
    }
    const bool comesFromSource =
        environment.state == EnvironmentState::Unavailable && EnvironmentSubject::isAddress(plugin.source);
    return comesFromSource ? findEnvironment(plugin.source) : environment;
}

std::pair<QString, QString> packageOf(const dsl::Plugin &plugin)
{
    // The library may know it by another name or version than its YAML states.
    static const QRegularExpression entry("/library/plugins/([^/]+)/([^/]+)/files/");
    const QRegularExpressionMatch match = entry.match(plugin.range.path());
    if (match.hasMatch())
        return {match.captured(1), match.captured(2)};
    return {plugin.packageName, plugin.packageVersion};
}

dsl::BlueprintPtr withPinnedPlugins(const dsl::BlueprintPtr &blueprint)
{
    auto pinned = std::make_shared<dsl::Blueprint>(*blueprint);
    for (qsizetype index = 0; index < pinned->plugins.size(); ++index) {
        dsl::Plugin &plugin = pinned->plugins.edit(index);
        std::tie(plugin.packageName, plugin.packageVersion) = packageOf(plugin);
        if (plugin.packageName.isEmpty() || !plugin.packageVersion.isEmpty()
            || plugin.range.path().startsWith(u':'))
            continue;
        const Result<QList<LibraryPlugin>> added = pluginsNamed(plugin.packageName);
        if (added && !added->isEmpty() && !added->first().builtIn)
            plugin.packageVersion = added->first().version;
    }
    return pinned;
}

} // namespace cyano::library
