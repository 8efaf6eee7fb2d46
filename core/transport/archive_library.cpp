#include "core/transport/archive_library.h"

#include "core/base/tr.h"

namespace cyano::transport {

QString ArchiveLibrary::errorOf(archive *handle) const
{
    const QString text = QString::fromUtf8(error_string(handle));
    return text.isEmpty() ? Tr::tr("It is damaged.") : text + u'.';
}

} // namespace cyano::transport
