#include "core/blueprint/library/locked_imports.h"

#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/catalogue.h"
#include "core/blueprint/library/plugin_imports.h"

#include <QDirIterator>
#include <QUrl>

namespace cyano::library {

namespace {

using LockRefusal = Failure<dsl::ImportFailure>;

LockRefusal needsInit(const QString &summary, const QString &blueprintPath)
{
    return {{"plugin-unavailable", summary,
             Tr::tr("Run 'cyano init %1'.").arg(QFileInfo(blueprintPath).fileName())}};
}

} // namespace

Result<std::optional<LibraryPlugin>, dsl::ImportFailure> findLockedPlugin(const QString &address,
                                                                          const QString &blueprintPath)
{
    const Result<PluginLock> lock = readLock(blueprintPath);
    if (!lock)
        return LockRefusal{{"plugin-lock", lock.error()}};
    const LockedPlugin *locked = lock->find(pluginNameIn(address));
    const Result<VersionSpecifier> specifier = specifierIn(address);
    const Result<QList<LibraryPlugin>> copies = locked ? pluginsNamed(locked->name) : QList<LibraryPlugin>();
    // The ordinary search reports a malformed import and a damaged library.
    if (!locked || !specifier || !copies)
        return std::optional<LibraryPlugin>();
    if (!specifier->allows(PluginVersion(locked->version))) {
        return needsInit(
            Tr::tr("The lock file has %1, which this import does not allow.").arg(locked->title()),
            blueprintPath);
    }
    const auto copy = std::ranges::find_if(*copies, [&](const LibraryPlugin &plugin) {
        return !plugin.builtIn && plugin.version == locked->version;
    });
    if (copy == copies->end()) {
        return needsInit(Tr::tr("The lock file has %1, which is not in the library.").arg(locked->title()),
                         blueprintPath);
    }
    if (const Result<> same = checkAgainstLock(*copy, *locked); !same)
        return LockRefusal{{"plugin-lock", same.error()}};
    if (lacksLockedChecksum(*copy, *locked)) {
        return needsInit(
            Tr::tr("The library got %1 without the lock file's checksum for its code.").arg(locked->title()),
            blueprintPath);
    }
    return std::optional(*copy);
}

bool usesMakersWagon(const LibraryPlugin &plugin)
{
    const CatalogueRelease *release =
        plugin.codeAddress.isEmpty() ? nullptr : findRelease(plugin.name, plugin.version);
    return release && !release->wagonFile.isEmpty() && isUrl(plugin.codeAddress)
           && plugin.codeAddress.endsWith(u'/' + release->wagonFile);
}

Result<LockedPlugin> describeForLock(const LibraryPlugin &plugin)
{
    Files files;
    const QDir folder(plugin.folder);
    for (QDirIterator found(plugin.folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         found.hasNext();) {
        QFile file(found.next());
        if (!file.open(QIODevice::ReadOnly))
            return fail(Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString()));
        files.insert(folder.relativeFilePath(file.fileName()), file.readAll());
    }
    if (files.isEmpty())
        return fail(Tr::tr("The library's copy of %1 %2 has no files.").arg(plugin.name, plugin.version));
    const bool needsSource = isUrl(plugin.source) && !findRelease(plugin.name, plugin.version);
    return LockedPlugin{
        .name = plugin.name,
        .version = plugin.version,
        .yaml = checksumsOf(files),
        .wagon = usesMakersWagon(plugin) ? plugin.codeSha256 : QString(),
        .source = needsSource ? QString::fromLatin1(
                                    QUrl(plugin.source).toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery))
                              : QString()};
}

Result<> checkAgainstLock(const LibraryPlugin &plugin, const LockedPlugin &locked)
{
    const Result<LockedPlugin> present = describeForLock(plugin);
    if (!present)
        return present.failure();
    QString differing = firstDifference(locked.yaml, present->yaml);
    if (differing.isEmpty() && !locked.wagon.isEmpty() && !present->wagon.isEmpty()
        && locked.wagon != present->wagon)
        differing = plugin.codeAddress.section(u'/', -1);
    if (differing.isEmpty())
        return {};
    return fail(Tr::tr("The library's %1 does not match the lock file's checksum for %2. To get the locked "
                       "copy, run 'cyano plugins remove %1' and then 'cyano init'. To lock the library's "
                       "copy, run 'cyano init' with --upgrade.")
                    .arg(locked.title(), differing));
}

bool lacksLockedChecksum(const LibraryPlugin &plugin, const LockedPlugin &locked)
{
    return !locked.wagon.isEmpty() && plugin.codeSha256.isEmpty() && usesMakersWagon(plugin);
}

} // namespace cyano::library
