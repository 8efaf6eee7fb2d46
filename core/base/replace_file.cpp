#include "core/base/replace_file.h"

#include "core/base/tr.h"

#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

namespace cyano {

Result<> replaceFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    QSaveFile file(path);
    // Unbuffered, because QSaveFile::commit() overlooks a failure of its own last flush.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        && (readers == Readers::Usual || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        && file.write(bytes) == bytes.size() && file.commit()) {
        // Until its folder is on the disk too, a power cut brings the old file back.
        const int folder =
            ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
        ::fsync(folder);
        ::close(folder);
        return {};
    }
    return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
}

} // namespace cyano
