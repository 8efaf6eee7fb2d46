#include "core/system/secrets/scrubbing.h"

#include "core/base/tr.h"

#include <QDirIterator>
#include <QSaveFile>

namespace cyano::secrets {

namespace {

/// Says whether the file held any.
Result<bool> scrubFile(const QString &path, const QList<QByteArray> &texts)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    if (file.size() == 0)
        return false;
    // Privately, so that the asterisks reach neither this file nor another name for it.
    uchar *mapped = file.map(0, file.size(), QFile::MapPrivateOption);
    if (!mapped)
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    const QByteArrayView content(mapped, file.size());
    bool heldAny = false;
    for (const QByteArray &text : texts) {
        for (qsizetype at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + text.size())) {
            std::fill_n(mapped + at, text.size(), '*');
            heldAny = true;
        }
    }
    if (!heldAny)
        return false;
    // A private key is often read-only, and so may its folder be.
    for (const QString &each : {path, QFileInfo(path).path()})
        QFile::setPermissions(each, QFile::permissions(each) | QFile::WriteOwner | QFile::WriteUser);
    QSaveFile scrubbed(path);
    if (!scrubbed.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        || scrubbed.write(content.data(), content.size()) != content.size() || !scrubbed.commit())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, scrubbed.errorString()));
    return true;
}

QStringList filesIn(const QString &folder)
{
    QStringList paths;
    QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (!QFileInfo(folder).isSymLink() && files.hasNext())
        paths.append(files.next());
    return paths;
}

} // namespace

QStringList findInFolder(const QString &folder, const QStringList &texts, const QDateTime &since)
{
    QStringList found;
    for (const QString &path : texts.isEmpty() ? QStringList() : filesIn(folder)) {
        QFile file(path);
        if (QFileInfo(file).metadataChangeTime() < since || !file.open(QIODevice::ReadOnly))
            continue;
        // Read, not mapped, since a daemon may shorten its file meanwhile. Each piece overlaps the last.
        constexpr qint64 piece = qint64(8) * 1024 * 1024;
        for (QByteArray bytes; !file.atEnd() && file.error() == QFile::NoError;) {
            bytes = bytes.right(piece / 4) + file.read(piece);
            for (const QString &text : texts) {
                if (!found.contains(text) && bytes.contains(text.toUtf8()))
                    found.append(text);
            }
        }
    }
    return found;
}

Result<QStringList> scrubFolder(const QString &folder, const QStringList &texts)
{
    QList<QByteArray> longestFirst;
    for (const QString &text : texts)
        longestFirst.append(text.toUtf8());
    std::ranges::sort(longestFirst, std::greater(), &QByteArray::size);
    QStringList changed;
    QString problem;
    for (const QString &path : texts.isEmpty() ? QStringList() : filesIn(folder)) {
        const Result<bool> heldAny = scrubFile(path, longestFirst);
        if (!heldAny)
            problem = heldAny.error();
        else if (*heldAny)
            changed.append(QDir(folder).relativeFilePath(path));
    }
    return problem.isEmpty() ? Result<QStringList>(changed) : fail(problem);
}

} // namespace cyano::secrets
