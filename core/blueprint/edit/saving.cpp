#include "core/blueprint/edit/saving.h"

#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <deque>

namespace cyano::edit {

namespace {

Result<> createFile(const SourceFile &file)
{
    const QByteArray bytes = file.toBytes();
    QFile output(file.path());
    const bool isMade = output.open(QIODevice::NewOnly);
    if (isMade && output.write(bytes) == bytes.size() && output.flush())
        return {};
    if (!isMade && output.exists())
        return fail(Tr::tr("%1 exists already, and was left as it is.").arg(file.path()));
    const QString reason = output.errorString();
    if (isMade)
        output.remove();
    return fail(Tr::tr("%1 cannot be saved: %2.").arg(file.path(), reason));
}

/// Does all but put the file in its place.
bool stage(QSaveFile &output, const SourceFile &file)
{
    const QByteArray bytes = file.toBytes();
    // Unbuffered, because QSaveFile::commit() overlooks a failure of its own last flush.
    if (!output.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return false;
    // QSaveFile would also give the owner whatever the present user may do.
    const QFile::Permissions user = QFile::ReadUser | QFile::WriteUser | QFile::ExeUser;
    if (QFile::exists(output.fileName()))
        output.setPermissions(QFile::permissions(output.fileName()) & ~user);
    return output.write(bytes) == bytes.size();
}

QString whyNotSaved(const QSaveFile &output)
{
    // Qt's own reason would repeat the path.
    if (const QFileInfo file(output.fileName()); file.isFile() && !file.isWritable())
        return Tr::tr("%1 cannot be saved, since it is read-only.").arg(output.fileName());
    return Tr::tr("%1 cannot be saved: %2.").arg(output.fileName(), output.errorString());
}

} // namespace

Result<> saveFile(const SourceFile &file, const QString &path)
{
    QSaveFile output(path);
    if (stage(output, file) && output.commit())
        return {};
    return fail(whyNotSaved(output));
}

Result<> saveFiles(const QList<SourceFilePtr> &files)
{
    if (files.size() == 1)
        return saveFile(*files.first(), files.first()->path());
    QStringList saved;
    const auto failure = [&](const QSaveFile &output) {
        return fail(whyNotSaved(output) + u' '
                    + (saved.isEmpty() ? Tr::tr("None of the files was changed.")
                                       : Tr::tr("Only these files were saved: %1.").arg(saved.join(u", "))));
    };
    std::deque<QSaveFile> outputs;
    for (const SourceFilePtr &file : files) {
        if (!stage(outputs.emplace_back(file->path()), *file))
            return failure(outputs.back());
    }
    for (QSaveFile &output : outputs) {
        if (!output.commit())
            return failure(output);
        saved.append(output.fileName());
    }
    return {};
}

bool isOnDisk(const SourceFile &file, const QString &path)
{
    const Result<SourceFilePtr> onDisk = SourceFile::read(path);
    return onDisk && (*onDisk)->text() == file.text() && (*onDisk)->hasBom() == file.hasBom();
}

Result<> createFiles(const QList<SourceFilePtr> &files)
{
    for (qsizetype count = 0; count < files.size(); ++count) {
        if (const Result<> made = createFile(*files[count]); !made) {
            for (const SourceFilePtr &earlier : files.first(count))
                QFile::remove(earlier->path());
            return made;
        }
    }
    return {};
}

} // namespace cyano::edit
