#include "core/system/transport/archive_library.h"

#include "core/base/tr.h"

namespace cyano::transport {

namespace {

locale_t utf8()
{
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

} // namespace

Utf8Locale::Utf8Locale() : m_before(uselocale(utf8())) {}

Utf8Locale::~Utf8Locale()
{
    uselocale(m_before);
}

QString ArchiveLibrary::errorOf(archive *handle) const
{
    const QString text = QString::fromUtf8(error_string(handle));
    return text.isEmpty() ? Tr::tr("It is damaged.") : text + u'.';
}

} // namespace cyano::transport
