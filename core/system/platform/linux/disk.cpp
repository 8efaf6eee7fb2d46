#include "core/system/platform/disk.h"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

namespace cyano::platform {

Result<> syncFile(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && ::fdatasync(file.handle()) == 0)
        return {};
    return fail(qt_error_string());
}

void syncFolder(const QString &path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    ::fsync(folder);
    ::close(folder);
}

} // namespace cyano::platform
