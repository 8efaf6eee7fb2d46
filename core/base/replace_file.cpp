#include "core/base/replace_file.h"

#include "core/base/tr.h"

#include <QSaveFile>

namespace cyano {

Result<> replaceFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    QSaveFile file(path);
    // Unbuffered, because QSaveFile::commit() overlooks a failure of its own last flush.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        && (readers == Readers::Usual || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
}

} // namespace cyano
