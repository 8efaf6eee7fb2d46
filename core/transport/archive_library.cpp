#include "core/transport/archive_library.h"

#include "core/base/tr.h"

namespace cyano::transport {

QFunctionPointer ArchiveLibrary::resolve(const char *name)
{
    const QFunctionPointer function = m_library.resolve(name);
    m_complete = m_complete && function != nullptr;
    return function;
}

Result<const ArchiveLibrary *> ArchiveLibrary::load()
{
    static const ArchiveLibrary library;
    if (!library.m_complete)
        return fail(Tr::tr("Archives need libarchive 3, which could not be loaded: %1")
                        .arg(library.m_library.errorString()));
    return &library;
}

QString ArchiveLibrary::errorOf(archive *handle) const
{
    const QString text = QString::fromUtf8(error_string(handle));
    return text.isEmpty() ? Tr::tr("It is damaged.") : text + u'.';
}

} // namespace cyano::transport
