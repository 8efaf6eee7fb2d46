#include "core/blueprint/library/plugin_fetching.h"

#include "core/base/tr.h"
#include "core/blueprint/library/locked_imports.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/url_imports.h"
#include "core/blueprint/library/wagon_cache.h"
#include "core/system/platform/replace_file.h"
#include "core/system/transport/http_download.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace cyano::library {

namespace {

Failure<QString> deadAddress(const QString &cause)
{
    return fail(cause + u' '
                + Tr::tr("If that address is gone, add the plugin from a folder, archive, wagon or git URL "
                         "with 'cyano plugins add'."));
}

Result<Files> downloadYaml(const Fetch &fetch, const FetchProgress &progress)
{
    const CatalogueRelease &release = *fetch.release;
    QStringList names = release.yamlFiles;
    if (fetch.locked)
        names.removeIf([&](const QString &name) { return !fetch.locked->yaml.contains(name); });
    QList<QUrl> urls;
    for (const QString &name : std::as_const(names))
        urls.append(QUrl(release.address(name)));
    const QList<Result<QByteArray>> bodies = transport::downloadAll(
        urls, {.time = std::chrono::minutes(2), .mayBeMissing = true}, progress.isCancelled);

    Files files;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString address = release.address(names.at(i));
        if (!bodies[i])
            return deadAddress(Tr::tr("%1 could not be downloaded. %2").arg(address, bodies[i].error()));
        // A release may lack a variant that its source has.
        if (bodies[i]->isEmpty() && i > 0 && !fetch.locked)
            continue;
        if (bodies[i]->isEmpty() || isWebPage(*bodies[i]))
            return deadAddress(Tr::tr("There is no such file at %1.").arg(address));
        files.insert(names.at(i), *bodies[i]);
    }
    return files;
}

Result<> addRelease(const Fetch &fetch, const FetchProgress &progress)
{
    const CatalogueRelease &release = *fetch.release;
    const Result<Files> files = downloadYaml(fetch, progress);
    if (!files)
        return files.failure();
    if (const QString file =
            fetch.locked ? firstDifference(fetch.locked->yaml, checksumsOf(*files)) : QString();
        !file.isEmpty()) {
        return fail(
            Tr::tr("%1 was refused: %2 does not match the lock file's checksum. Add the copy that was "
                   "locked with 'cyano plugins add'.")
                .arg(release.title(), release.address(file)));
    }

    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail(Tr::tr("No temporary folder can be made: %1.").arg(folder.errorString()));
    for (const auto &[name, bytes] : files->asKeyValueRange()) {
        if (const Result<> written = platform::replaceFile(folder.filePath(name), bytes); !written)
            return written;
    }
    PluginSource source{.location = folder.filePath(files->firstKey())};
    source.origin = release.address(files->firstKey());
    source.codeAddress = release.wagonAddress();
    source.codeSha256 = fetch.locked && !release.wagonFile.isEmpty() ? fetch.locked->wagon : QString();
    const Result<Package> opened = openPluginPackage(source);
    const Result<PluginPackage> package = opened ? PluginPackage::read(*opened, source) : opened.failure();
    if (!package || !package->notes.isEmpty()) {
        return deadAddress(
            Tr::tr("The download from %1 cannot be used. %2")
                .arg(release.address(), package ? package->notes.join(u' ') : package.error()));
    }
    if (package->name != release.name || package->version != release.version) {
        return deadAddress(Tr::tr("%1 describes %2 %3, and not %4.")
                               .arg(source.origin, package->name, package->version, release.title()));
    }
    const Result<AddedPlugin> added = addPlugin(source);
    return added ? Result<>() : added.failure();
}

Result<LibraryPlugin> addedCopy(const QString &name, const QString &version)
{
    const Result<QList<LibraryPlugin>> copies = pluginsNamed(name);
    if (!copies)
        return copies.failure();
    for (const LibraryPlugin &copy : *copies) {
        if (!copy.builtIn && copy.version == version)
            return copy;
    }
    return fail(Tr::tr("%1 %2 was removed from the library meanwhile.").arg(name, version));
}

/// Has the library check each wagon against the lock file when it installs it.
Result<> passOnChecksums(const BlueprintNeeds &blueprint)
{
    for (const NeededPlugin &plugin : blueprint.plugins) {
        const Result<LibraryPlugin> copy = addedCopy(plugin.name, plugin.version);
        if (!copy || !plugin.locked || !lacksLockedChecksum(*copy, *plugin.locked))
            continue;
        if (const Result<> set = setCodeChecksum(plugin.name, plugin.version, plugin.locked->wagon); !set)
            return set;
    }
    return {};
}

/// Gives a sentence about what changed, or an empty string.
Result<QString> updateLock(const BlueprintNeeds &blueprint)
{
    // A blueprint with errors may have imports that were not seen.
    PluginLock lock = blueprint.isValid ? PluginLock() : blueprint.lock;
    for (const NeededPlugin &plugin : blueprint.plugins) {
        const Result<LibraryPlugin> copy = addedCopy(plugin.name, plugin.version);
        Result<LockedPlugin> entry = copy ? describeForLock(*copy) : copy.failure();
        if (!entry)
            return entry.failure();
        if (plugin.locked) {
            if (const Result<> same = checkAgainstLock(*copy, *plugin.locked); !same)
                return same.failure();
            entry->source = plugin.locked->source;
        }
        // Someone whose code comes from elsewhere leaves the wagon's checksum for the others.
        const LockedPlugin *old = blueprint.lock.find(plugin.name);
        if (old && entry->wagon.isEmpty() && old->version == entry->version && old->yaml == entry->yaml)
            entry->wagon = old->wagon;
        lock.insert(*entry);
    }
    const QString path = lockPathOf(blueprint.path);
    if (QFileInfo::exists(path) && lockText(lock) == lockText(blueprint.lock))
        return QString();
    if (const Result<> written = writeLock(blueprint.path, lock); !written)
        return written.failure();
    QStringList titles;
    for (const LockedPlugin &plugin : lock) {
        const LockedPlugin *old = blueprint.lock.find(plugin.name);
        titles.append(old && old->version != plugin.version
                          ? Tr::tr("%1 (was %2)").arg(plugin.title(), old->version)
                          : plugin.title());
    }
    return titles.isEmpty() ? Tr::tr("Wrote %1, with no plugin to lock.").arg(path)
                            : Tr::tr("Wrote %1, with %2.").arg(path, titles.join(u", "));
}

class Fetcher
{
public:
    Fetcher(const PluginNeeds &agreed, const NeedsRequest &request, const FetchProgress &progress)
        : m_agreed(agreed), m_request(request), m_progress(progress), m_report{.notes = agreed.notes}
    {
        for (const Fetch &fetch : agreed.fetches)
            m_steps += int(fetch.wantsYaml) + int(fetch.wantsWagon);
    }

    FetchReport run()
    {
        for (const Fetch &fetch : m_agreed.fetches) {
            if (fetch.wantsYaml && !isCancelled())
                fetchYaml(fetch);
        }
        if (m_request.blueprintPath.isEmpty() || !m_report.problems.isEmpty() || isCancelled())
            m_report.problems += m_agreed.problems;
        else
            finish(m_report.done.isEmpty() ? m_agreed : findNeeds(m_request));
        if (isCancelled())
            m_report.problems = {Tr::tr("Getting the plugins was cancelled.")};
        m_report.notes.removeDuplicates();
        return m_report;
    }

private:
    bool isCancelled() const { return m_progress.isCancelled && m_progress.isCancelled(); }

    void begin(const QString &step)
    {
        if (m_progress.onStep)
            m_progress.onStep(step, m_stepsBegun++, m_steps);
    }

    void fetchYaml(const Fetch &fetch)
    {
        const QString title = fetch.release->title();
        if (m_request.imports.offline)
            return m_report.problems.append(Tr::tr("%1 cannot be downloaded while offline.").arg(title));
        begin(Tr::tr("Downloading the YAML of %1…").arg(title));
        if (const Result<> added = addRelease(fetch, m_progress); !added)
            return m_report.problems.append(added.error());
        m_report.done.append(Tr::tr("Added %1.").arg(title));
        if (m_progress.onAdded)
            m_progress.onAdded();
    }

    void fetchWagon(const CatalogueRelease &release)
    {
        const QString unchecked =
            Tr::tr("The lock file has no checksum for the code of %1.").arg(release.title());
        if (m_request.imports.offline)
            return m_report.notes.append(unchecked + u' ' + Tr::tr("Run 'cyano init' again when online."));
        begin(Tr::tr("Downloading the wagon of %1…").arg(release.title()));
        const Result<QString> checksum = cacheWagon(release.wagonAddress(), m_progress.isCancelled);
        if (!checksum)
            m_report.problems.append(unchecked + u' ' + deadAddress(checksum.error()).error);
        else if (const Result<> set = setCodeChecksum(release.name, release.version, *checksum); !set)
            m_report.problems.append(set.error());
    }

    void finish(const PluginNeeds &needs)
    {
        const auto isAgreed = [this](const Fetch &fetch) {
            const auto same = std::ranges::find(m_agreed.fetches, fetch.release, &Fetch::release);
            return same != m_agreed.fetches.end() && (same->wantsYaml || !fetch.wantsYaml)
                   && (same->wantsWagon || !fetch.wantsWagon);
        };
        if (!std::ranges::all_of(needs.fetches, isAgreed)) {
            m_report.further = needs;
            return;
        }
        m_report.notes += needs.notes;
        m_report.problems = needs.problems;
        for (const BlueprintNeeds &blueprint : needs.blueprints) {
            if (const Result<> passed = passOnChecksums(blueprint); !passed)
                m_report.problems.append(passed.error());
        }
        if (!m_report.problems.isEmpty())
            return;
        for (const Fetch &fetch : needs.fetches) {
            // Another blueprint's lock file may just have given the checksum.
            const Result<LibraryPlugin> copy = addedCopy(fetch.release->name, fetch.release->version);
            if (fetch.wantsWagon && copy && copy->codeSha256.isEmpty() && !isCancelled())
                fetchWagon(*fetch.release);
        }
        for (const BlueprintNeeds &blueprint : needs.blueprints) {
            if (!blueprint.writesLock || isCancelled())
                continue;
            if (const Result<QString> change = updateLock(blueprint); !change)
                m_report.problems.append(change.error());
            else if (!change->isEmpty())
                m_report.done.append(*change);
        }
    }

    const PluginNeeds &m_agreed;
    const NeedsRequest &m_request;
    const FetchProgress &m_progress;
    FetchReport m_report;
    int m_steps = 0;
    int m_stepsBegun = 0;
};

} // namespace

FetchReport fetchPlugins(const PluginNeeds &agreed, const NeedsRequest &request,
                         const FetchProgress &progress)
{
    return Fetcher(agreed, request, progress).run();
}

} // namespace cyano::library
