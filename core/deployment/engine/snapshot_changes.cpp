#include "core/deployment/engine/snapshot_changes.h"

#include "core/deployment/engine/snapshot.h"
#include "core/deployment/engine/snapshot_folders.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace cyano::engine {

namespace {

constexpr qint64 largeFileBytes = qint64(1024) * 1024;

/// The original paths of what was copied, without what scripts have since written beside themselves.
QStringList originalsOf(const model::Revision &revision)
{
    const QString top = QDir::cleanPath(pathInSnapshot(revision.folder, "/"));
    // Not the time of its content, since it may be a link to an earlier revision's. The copy of a child's
    // blueprint has no plan, and nothing runs there.
    const QDateTime storedAt = QFileInfo(revision.folder + "/plan").metadataChangeTime();
    QStringList paths;
    for (QDirIterator files(top, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo copy = files.nextFileInfo();
        const QString original = copy.filePath().mid(top.size());
        if (!original.startsWith(u"/built-in/") && !original.contains(u"/__pycache__/")
            && (!storedAt.isValid() || copy.lastModified() <= storedAt || QFileInfo::exists(original)))
            paths.append(original);
    }
    return paths;
}

QStringList tidied(QStringList paths)
{
    static const QRegularExpression byproduct(
        R"((~|/\.[^/]*\.sw[a-p]|/\.#[^/]*|/#[^/]*#|\.ya?ml\.layout)\z)");
    paths.removeIf([](const QString &path) { return path.contains(byproduct); });
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

/// Where the content of each file is, by its name from the blueprint's folder.
QMap<QString, QString> contentsOf(const model::Revision &revision, const QStringList &originals)
{
    const bool isStored = !revision.folder.isEmpty();
    QStringList paths = tidied(isStored ? originalsOf(revision) : originals);
    for (const dsl::BlueprintFile &file : revision.blueprint->files)
        paths.removeAll(file.document->file()->path());
    const QDir folder = originalFolderOf(revision);
    QMap<QString, QString> contents;
    for (const QString &path : std::as_const(paths)) {
        if (!path.startsWith(u':'))
            contents.insert(folder.relativeFilePath(path),
                            isStored ? pathInSnapshot(revision.folder, path) : path);
    }
    return contents;
}

} // namespace

QStringList changedSources(const dsl::Blueprint &blueprint)
{
    QStringList paths;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const SourceFilePtr kept = file.document->file();
        if (!(file.isOwn || file.importer < 0) || kept->path().startsWith(u':'))
            continue;
        const Result<SourceFilePtr> now = SourceFile::read(kept->path());
        if (!now || (*now)->text() != kept->text())
            paths.append(kept->path());
    }
    return tidied(paths);
}

QStringList changedFiles(const model::Revision &revision, const QStringList &files)
{
    QStringList paths = changedSources(*revision.blueprint);
    for (const QString &path : files) {
        if (!haveSameContent(path, pathInSnapshot(revision.folder, path)))
            paths.append(path);
    }
    for (const QString &path : originalsOf(revision)) {
        if (!QFileInfo::exists(path))
            paths.append(path);
    }
    return tidied(paths);
}

QStringList editedFiles(const model::Revision &revision, const workflow::Extensions &extensions)
{
    const QString main = revision.blueprint->document().file()->path();
    const Result<Value> record = readFolderRecord(revision.folder);
    if (!record || main.startsWith(u':') || !QFileInfo::exists(main))
        return {};
    QStringList whole;
    for (const Value &folder : (*record)["whole"].list())
        whole.append(folder.string());
    QStringList files = filesBelow(whole, extensions) + originalsOf(revision);
    files.removeDuplicates();
    const QDateTime copiedAt = QFileInfo(revision.folder + "/snapshot.json").lastModified();
    files.removeIf([&](const QString &path) {
        const QFileInfo file(path);
        return (*record)["withheld"].list().contains(Value(path))
               || (file.size() > largeFileBytes && file.metadataChangeTime() < copiedAt
                   && file.size() == QFileInfo(pathInSnapshot(revision.folder, path)).size());
    });
    return changedFiles(revision, files);
}

QDir originalFolderOf(const model::Revision &revision)
{
    return QFileInfo(revision.blueprint->document().file()->path()).dir();
}

QStringList filesThatDiffer(const model::Revision &before, const model::Revision &after,
                            const QStringList &originals)
{
    const QMap<QString, QString> old = contentsOf(before, {});
    const QMap<QString, QString> fresh = contentsOf(after, originals);
    QStringList names = tidied(old.keys() + fresh.keys());
    names.removeIf([&](const QString &name) {
        return old.contains(name) && fresh.contains(name) && haveSameContent(old[name], fresh[name]);
    });
    return names;
}

QByteArray digestOfChangedFiles(const model::Revision &before, const model::Revision &after,
                                const QStringList &originals)
{
    const QMap<QString, QString> contents = contentsOf(after, originals);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const QString &name : filesThatDiffer(before, after, originals)) {
        const QRegularExpression wholeName(
            QStringLiteral(R"((?<![\w.-])%1(?![\w.-]))").arg(QRegularExpression::escape(name)));
        const auto namesIt = [&](const dsl::BlueprintFile &file) {
            return !file.builtIn && file.document->file()->text().contains(wholeName);
        };
        if (QFile file(contents.value(name)); contents.contains(name)
                                              && std::ranges::any_of(after.blueprint->files, namesIt)
                                              && file.open(QIODevice::ReadOnly)) {
            digest.addData(name.toUtf8() + '\0');
            digest.addData(&file);
        }
    }
    return digest.result();
}

} // namespace cyano::engine
