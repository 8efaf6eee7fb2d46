#include "core/blueprint/library/plugin_lock.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/wagon_cache.h"
#include "core/system/platform/replace_file.h"

#include <QFileInfo>

#include <algorithm>

namespace cyano::library {

namespace {

constexpr int lockFormat = 1;

/// A lock file is someone else's text, and parts of it are printed.
bool isPrintable(const QString &text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.isPrint(); });
}

std::optional<LockedPlugin> readLockedPlugin(const Value &entry)
{
    LockedPlugin plugin{.name = entry["package_name"].string(),
                        .version = entry["package_version"].string(),
                        .wagon = entry["wagon_sha256"].string(),
                        .source = entry["source"].string()};
    for (const Entry &file : entry["yaml_sha256"].map()) {
        if (file.name.isEmpty() || !isPrintable(file.name) || !isSha256(file.value.string()))
            return {};
        plugin.yaml.insert(file.name, file.value.string());
    }
    const bool isSound =
        isSafeName(plugin.name) && isSafeName(plugin.version) && !plugin.yaml.isEmpty()
        && (entry["wagon_sha256"].isNull() || isSha256(plugin.wagon))
        && (entry["source"].isNull() || (isUrl(plugin.source) && isPrintable(plugin.source)));
    return isSound ? std::optional(plugin) : std::nullopt;
}

Failure<QString> damagedLock(const QString &cause)
{
    return fail(Tr::tr("%1 Mend it, or delete it and run 'cyano init' again.").arg(cause));
}

} // namespace

QString lockPathOf(const QString &blueprintPath)
{
    return blueprintPath + ".lock";
}

Result<PluginLock> parseLock(const QByteArray &bytes)
{
    const Result<SourceFilePtr> text = SourceFile::fromBytes({}, bytes);
    const Result<Value> json = text ? fromJson((*text)->text().toUtf8()) : text.failure();
    if (!json)
        return damagedLock(json.error());
    const qint64 format = (*json)["format"].toInteger();
    if (format > lockFormat)
        return fail(Tr::tr("A newer Cyanotype wrote it. Upgrade to use it."));
    if (format != lockFormat || !(*json)["plugins"].isList())
        return damagedLock(Tr::tr("It lacks its 'format' or its 'plugins'."));

    PluginLock lock;
    for (const Value &entry : (*json)["plugins"].list()) {
        const std::optional<LockedPlugin> plugin = readLockedPlugin(entry);
        if (!plugin)
            return damagedLock(Tr::tr("Its plugin number %1 is malformed.").arg(lock.size() + 1));
        if (lock.contains(plugin->name))
            return damagedLock(Tr::tr("It lists %1 twice.").arg(plugin->name));
        lock.insert(*plugin);
    }
    return lock;
}

QByteArray lockText(const PluginLock &lock)
{
    QStringList names = lock.names();
    names.sort();
    ValueList plugins;
    for (const QString &name : std::as_const(names)) {
        const LockedPlugin &plugin = *lock.find(name);
        ValueMap files;
        for (const auto &[file, checksum] : plugin.yaml.asKeyValueRange())
            files.insert({file, checksum});
        ValueMap entry{{"package_name", name}, {"package_version", plugin.version}, {"yaml_sha256", files}};
        if (!plugin.wagon.isEmpty())
            entry.insert({"wagon_sha256", plugin.wagon});
        if (!plugin.source.isEmpty())
            entry.insert({"source", plugin.source});
        plugins.append(entry);
    }
    return toJson(ValueMap{{"format", lockFormat}, {"plugins", plugins}}, JsonStyle::Indented) + '\n';
}

Result<PluginLock> readLock(const QString &blueprintPath)
{
    const QString path = lockPathOf(blueprintPath);
    if (!QFileInfo::exists(path))
        return PluginLock();
    const Result<SourceFilePtr> file = SourceFile::read(path);
    const Result<PluginLock> lock = file ? parseLock((*file)->toBytes()) : file.failure();
    return lock ? lock : fail(Tr::tr("The lock file %1 cannot be read.").arg(path) + u' ' + lock.error());
}

Result<> writeLock(const QString &blueprintPath, const PluginLock &lock)
{
    return platform::replaceFile(lockPathOf(blueprintPath), lockText(lock));
}

Result<SourceFilePtr> lockCopyFor(const QString &blueprintPath, const QString &childPath)
{
    const Result<PluginLock> lock = readLock(blueprintPath);
    if (!lock)
        return lock.failure();
    if (lock->isEmpty())
        return SourceFilePtr();
    return SourceFile::fromText(lockPathOf(childPath), QString::fromUtf8(lockText(*lock)));
}

Checksums checksumsOf(const Files &files)
{
    Checksums sums;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        sums.insert(name, sha256OfBytes(QByteArray(bytes).replace("\r\n", "\n")));
    return sums;
}

QString firstDifference(const Checksums &one, const Checksums &other)
{
    for (const QString &name : one.keys() + other.keys()) {
        if (one.value(name) != other.value(name))
            return name;
    }
    return {};
}

} // namespace cyano::library
