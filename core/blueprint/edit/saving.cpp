#include "core/blueprint/edit/saving.h"

#include "core/base/tr.h"

#include <QFile>
#include <QSaveFile>

namespace cyano::edit {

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

} // namespace cyano::edit
