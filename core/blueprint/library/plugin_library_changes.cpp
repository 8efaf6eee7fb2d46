// How plugins are added to the library and removed from it.

#include "core/blueprint/library/plugin_library.h"

#include "core/base/tr.h"
#include "core/blueprint/library/built_in_plugins.h"
#include "core/blueprint/library/environment_making.h"
#include "core/blueprint/library/environment_subject.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/plugin_git.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/plugin_users.h"
#include "core/blueprint/library/tool_run.h"

#include <QDir>

#include <algorithm>

namespace cyano::library {

namespace {

Result<> checkPluginName(const QString &name, const QString &version)
{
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
    return {};
}

class PluginAddition
{
public:
    explicit PluginAddition(const PluginSource &source)
        : m_source(source),
          m_options{source.python, source.offline, source.replace, source.isCancelled, source.onProgress}
    {
    }

    Result<AddedPlugin> run()
    {
        if (const Result<> found = read(); !found)
            return found.failure();
        // Before the long part, and again after it.
        const Result<Change> foreseen = planChange();
        if (!foreseen)
            return foreseen.failure();
        if (const Result<> made = makeEnvironmentFor(*foreseen); !made)
            return fail(Tr::tr("%1 was not added. %2").arg(m_plugin.subject(), made.error()));
        if (const Result<> kept = keep(*foreseen); !kept)
            return kept.failure();

        const Result<QList<LibraryPlugin>> all = listPlugins();
        if (!all)
            return all.failure();
        const auto added = std::ranges::find(*all, contentFolder(entryFolder()), &LibraryPlugin::folder);
        if (added == all->end())
            return fail(Tr::tr("The plugin was removed again while it was being added."));
        return AddedPlugin{*added, m_notes};
    }

private:
    /// What adding does to the entry that is there.
    struct Change
    {
        /// With the code that it will have.
        LibraryPlugin plugin;
        /// Whether it has a ready environment now, and whether that is still the one wanted.
        bool wasReady = false;
        bool staysReady = false;
        QStringList notes;
    };

    QString entryFolder() const { return pluginEntryFolder(m_plugin.name, m_plugin.version); }
    QString gatheredCode() const { return m_work->path() + "/code"; }

    Result<> read()
    {
        PluginSource local = m_source;
        QString origin = m_source.origin;
        if (const std::optional<GitSource> git = GitSource::parse(m_source.location, m_source.ref)) {
            if (const Result<> made = makeWorkFolder(); !made)
                return made;
            local.location = m_work->path() + "/clone";
            const Result<QString> commit = git->checkOut(local.location, m_options);
            if (!commit)
                return commit.failure();
            origin = *commit;
        }
        const Result<Package> package = openPluginPackage(local);
        const Result<PluginPackage> yaml = package ? PluginPackage::read(*package, local) : package.failure();
        if (!yaml)
            return fail(m_work ? QString(yaml.error()).replace(local.location, origin) : yaml.error());
        if (const Result<> named = checkPluginName(yaml->name, yaml->version); !named)
            return named;
        m_plugin = {.name = yaml->name,
                    .version = yaml->version,
                    .source = origin.isEmpty() ? package->source() : origin};
        m_files = yaml->files;
        m_notes = yaml->notes;

        if (!m_source.codeAddress.isEmpty()) {
            m_plugin.codeAddress = m_source.codeAddress;
            m_plugin.codeSha256 = m_source.codeSha256.toLower();
            m_plugin.codeKey = pluginCodeKey(m_plugin.subject(),
                                             (m_plugin.codeAddress + u' ' + m_plugin.codeSha256).toUtf8());
        }
        return m_plugin.hasCode() || !package->fileName().isEmpty() ? Result<>() : gather(*package);
    }

    Result<> makeWorkFolder()
    {
        const auto work = m_work ? m_work : WorkFolder::make();
        if (!work)
            return work.failure();
        m_work = *work;
        return {};
    }

    Result<> gather(const Package &package)
    {
        if (const Result<> made = makeWorkFolder(); !made)
            return made;
        // Its YAML is of use all the same.
        const Result<GatheredCode> code = gatherCode(package, mappedFunctions(m_files), gatheredCode());
        m_notes += code ? code->notes : QStringList{Tr::tr("Its code was left out. %1").arg(code.error())};
        m_hasGathered = code && !code->digest.isEmpty();
        if (m_hasGathered)
            m_plugin.codeKey = pluginCodeKey(m_plugin.subject(), code->digest);
        // For comparing with a lock file.
        if (m_hasGathered && !package.archivePath().isEmpty() && !wagonMetadata(package).isNull())
            m_plugin.codeSha256 = sha256Of(package.archivePath());
        return {};
    }

    Result<Change> planChange() const
    {
        Change change{.plugin = m_plugin};
        const Result<EnvironmentSubject> stored = EnvironmentSubject::find(m_plugin.subject());
        const LibraryPlugin before = stored ? stored->plugin.value_or(LibraryPlugin()) : LibraryPlugin();
        const bool isSameDownload =
            !m_plugin.codeAddress.isEmpty() && m_plugin.codeAddress == before.codeAddress
            && (m_plugin.codeSha256.isEmpty() || m_plugin.codeSha256 == before.codeSha256);
        if (!m_plugin.hasCode() || isSameDownload) {
            change.plugin.codeKey = before.codeKey;
            change.plugin.codeAddress = before.codeAddress;
            change.plugin.codeSha256 = before.codeSha256;
        }
        const Result<QString> python = m_source.python.isEmpty() ? QString() : interpreterAt(m_source.python);
        if (!python)
            return python.failure();
        if (!change.plugin.hasCode() && !python->isEmpty())
            change.plugin.codeKey = pluginCodeKey(m_plugin.subject(), {});

        const PluginEnvironment environment = findEnvironment(m_plugin.subject());
        const bool isSameCode = change.plugin.codeKey == before.codeKey;
        change.wasReady = environment.isReady();
        change.staysReady =
            change.wasReady && isSameCode && (python->isEmpty() || *python == environment.python);
        if (QFileInfo::exists(entryFolder())) {
            change.notes.append(
                before.hasCode() && !m_plugin.hasCode()
                    ? Tr::tr(
                          "It replaces the YAML of an earlier copy of the same version, and keeps its code.")
                    : Tr::tr("It replaces an earlier copy of the same version."));
        }
        // Code that was never fetched has never run.
        const bool mayHaveRun =
            change.wasReady
            || (before.hasCode() && !isSameCode && QFileInfo::exists(codeFolder(before.codeKey)));
        if (mayHaveRun && !change.staysReady) {
            const Result<QStringList> allowed = checkReplaceable(m_plugin.subject(), m_source.replace);
            if (!allowed)
                return allowed.failure();
            change.notes += *allowed;
        }
        return change;
    }

    Result<> makeEnvironmentFor(const Change &change)
    {
        if (m_source.python.isEmpty() && (change.staysReady || !m_hasGathered || !m_source.install))
            return {};
        EnvironmentRecipe recipe{
            .package = m_plugin.name, .version = m_plugin.version, .functions = mappedFunctions(m_files)};
        if (const QString kept = codeFolder(change.plugin.codeKey); m_hasGathered || QFileInfo::exists(kept))
            recipe.code = m_hasGathered ? gatheredCode() : kept;
        if (const auto earlier = EnvironmentRecord::read(change.plugin.codeKey); earlier && !m_source.replace)
            recipe.packages = earlier->packages;
        const Result<NewEnvironment, MakingFailure> made = makeEnvironment(recipe, m_options);
        if (made) {
            m_environment = *made;
            return {};
        }
        // Code that works is not given up for code that could not be installed.
        if (!made.error().canWait || change.wasReady)
            return fail(made.error().message);
        m_notes.append(Tr::tr("Its code is kept, but is not installed. %1").arg(made.error().message));
        m_notes.append(Tr::tr("Install it later with 'cyano plugins install %1'.").arg(m_plugin.subject()));
        return {};
    }

    Result<> keep(const Change &foreseen)
    {
        const auto lock = lockPlugins();
        if (!lock)
            return lock.failure();
        if (m_options.wasCancelled())
            return fail(Tr::tr("Adding the plugin was cancelled."));
        const Result<Change> change = planChange();
        if (!change)
            return change.failure();
        const LibraryPlugin &plugin = change->plugin;
        if (m_environment && plugin.codeKey != foreseen.plugin.codeKey)
            return fail(Tr::tr("It was removed or changed while it was being installed."));

        if (m_hasGathered && !(change->staysReady && QFileInfo::exists(codeFolder(plugin.codeKey)))) {
            if (const Result<> kept = keepCode(gatheredCode(), plugin.codeKey); !kept)
                return kept;
        }
        // Another command may have built the same meanwhile, and that may be in use already.
        if (m_environment && !(change->staysReady && m_source.python.isEmpty())) {
            if (const Result<> kept = m_environment->keep(plugin.codeKey); !kept)
                return kept;
        }
        Value record = ValueMap{{"source", plugin.source}};
        if (plugin.hasCode())
            record = record.with("code", plugin.codeKey)
                         .with("code_address", plugin.codeAddress)
                         .with("code_sha256", plugin.codeSha256);
        if (const Result<> written = writeEntry(entryFolder(), record, m_files); !written)
            return written;
        m_notes = change->notes + m_notes + (m_environment ? m_environment->notes : QStringList());
        sweepPlugins();
        return {};
    }

    const PluginSource &m_source;
    InstallOptions m_options;
    std::shared_ptr<WorkFolder> m_work;
    LibraryPlugin m_plugin;
    Files m_files;
    bool m_hasGathered = false;
    std::optional<NewEnvironment> m_environment;
    QStringList m_notes;
};

} // namespace

Result<AddedPlugin> addPlugin(const PluginSource &source)
{
    return PluginAddition(source).run();
}

Result<> setCodeChecksum(const QString &name, const QString &version, const QString &sha256)
{
    const auto lock = lockPlugins();
    if (!lock)
        return lock.failure();
    const QString entry = pluginEntryFolder(name, version);
    const Result<Value> record = readEntry(entry);
    if (!record)
        return record.failure();
    const QString &known = (*record)["code_sha256"].string();
    if ((*record)["code_address"].string().isEmpty() || (!known.isEmpty() && known != sha256))
        return fail(Tr::tr("The library's %1 %2 has other code than was expected.").arg(name, version));
    return rewriteEntryRecord(entry, record->with("code_sha256", sha256));
}

Result<LibraryPlugin> removePlugin(const QString &name, const QString &version)
{
    const QStringList versions = storedPluginVersions(name);
    if (versions.isEmpty()) {
        return fail(builtInPlugin(name)
                        ? Tr::tr("The plugin '%1' is built in, and cannot be removed.").arg(name)
                        : Tr::tr("The plugin '%1' is not in the library.").arg(name));
    }
    const LibraryPlugin chosen{
        .name = name, .version = version.isEmpty() && versions.size() == 1 ? versions.first() : version};
    if (!versions.contains(chosen.version))
        return fail(Tr::tr("Say which version of '%1' to remove: %2.").arg(name, versions.join(u", ")));
    const auto lock = lockPlugins();
    if (!lock)
        return lock.failure();
    // A deployment has its own copy of the YAML. A damaged entry is of no use to it, and must be removable.
    const QString folder = pluginEntryFolder(name, chosen.version);
    if (const Result<Value> record = readEntry(folder); record && record->contains("code")) {
        if (const Result<> unused = checkRemovable(chosen.subject()); !unused)
            return unused.failure();
    }
    if (const Result<> removed = removeEntry(folder); !removed)
        return removed.failure();
    QDir().rmdir(pluginEntryFolder(name, {}));
    sweepPlugins();
    return chosen;
}

} // namespace cyano::library
