#include "core/system/platform/replace_file.h"

#include "core/base/tr.h"
#include "core/system/platform/disk.h"

#include <QFileInfo>
#include <QSaveFile>

namespace cyano::platform {

Result<> replaceFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    QSaveFile file(path);
    // Unbuffered, because QSaveFile::commit() overlooks a failure of its own last flush.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        && (readers == Readers::Usual || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        && file.write(bytes) == bytes.size() && file.commit()) {
        // Until its folder is on the disk too, a power cut brings the old file back.
        syncFolder(QFileInfo(path).path());
        return {};
    }
    return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
}

} // namespace cyano::platform
