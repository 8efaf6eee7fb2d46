#include "core/blueprint/edit/saving.h"

#include "core/base/tr.h"

#include <QFile>
#include <QSaveFile>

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

} // namespace

Result<> saveFile(const SourceFile &file, const QString &path)
{
    const QByteArray bytes = file.toBytes();
    QSaveFile output(path);
    // Unbuffered, because QSaveFile::commit() overlooks a failure of its own last flush.
    if (output.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        // QSaveFile would also give the owner whatever the present user may do.
        const QFile::Permissions user = QFile::ReadUser | QFile::WriteUser | QFile::ExeUser;
        if (QFile::exists(path))
            output.setPermissions(QFile::permissions(path) & ~user);
        if (output.write(bytes) == bytes.size() && output.commit())
            return {};
    }
    return fail(Tr::tr("%1 cannot be saved: %2.").arg(path, output.errorString()));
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
