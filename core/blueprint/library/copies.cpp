#include "core/blueprint/library/copies.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/storage.h"
#include "core/system/transport/archive.h"

#include <QDir>

namespace cyano::library {

namespace {

/// With links followed as far as the path exists.
QString resolved(const QString &path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (file.exists() || file.isRoot())
        return file.canonicalFilePath();
    return QDir(resolved(file.path())).filePath(file.fileName());
}

/// `parts` is a path below the home folder, whose first `depth` parts are the entry's folder.
QString originalOf(const QStringList &parts, qsizetype depth)
{
    const Result<Value> record = readEntry(homePath() + u'/' + parts.mid(0, depth).join(u'/'));
    const QFileInfo source(record ? (*record)["source"].string() : QString());
    if (!source.isAbsolute() || transport::isArchive(source.filePath()))
        return {};
    const QDir folder(source.isDir() ? source.filePath() : source.path());
    const QString original = folder.filePath(parts.mid(depth + 1).join(u'/'));
    // What was fetched from a manager has no original here.
    return QFileInfo(original).isFile() && !resolved(original).startsWith(resolved(homePath()) + u'/')
               ? original
               : QString();
}

} // namespace

std::optional<KeptCopy> keptCopyAt(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    if (path.startsWith(u':'))
        return KeptCopy{Tr::tr("%1 is built in, and is read-only.").arg(name)};
    const QString home = resolved(homePath()) + u'/';
    const QString real = resolved(path);
    if (!real.startsWith(home))
        return {};
    const QStringList parts = real.mid(home.size()).split(u'/');
    const auto isUnder = [&](const QString &folder) { return real.startsWith(home + folder + u'/'); };
    if (isUnder("library/blueprints")) {
        return KeptCopy{
            Tr::tr(
                "%1 is a read-only copy in the library. Change the original, and add the blueprint '%2' again.")
                .arg(name, parts.value(2)),
            originalOf(parts, 3)};
    }
    if (isUnder("library/plugins")) {
        return KeptCopy{
            Tr::tr(
                "%1 is a read-only copy in the library. Change the original, and add the plugin '%2' again.")
                .arg(name, parts.value(2)),
            originalOf(parts, 4)};
    }
    if (isUnder("cache/imports"))
        return KeptCopy{
            Tr::tr(
                "%1 is a read-only copy of a download. To change it, map its address to a file of your own.")
                .arg(name)};
    if (isUnder("cache/blueprints"))
        return KeptCopy{Tr::tr("%1 was unpacked from an archive, and is read-only. To change it, unpack the "
                               "archive into the parent's folder, and give that as blueprint_archive.")
                            .arg(name)};
    if (isUnder("deployments"))
        return KeptCopy{Tr::tr("%1 is a deployment's own copy, and is read-only.").arg(name)};
    return {};
}

Result<> checkNotKeptCopy(const QString &path)
{
    if (const std::optional<KeptCopy> copy = keptCopyAt(path))
        return fail(copy->explanation);
    return {};
}

} // namespace cyano::library
