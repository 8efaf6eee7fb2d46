#pragma once

#include <QtGlobal>

namespace cyano::platform {

/// libarchive converts names to and from the locale's encoding, and Qt's file names are always UTF-8. While
/// this exists, its thread's locale is UTF-8 too.
class Utf8Locale
{
public:
    Utf8Locale();
    ~Utf8Locale();
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    void *m_before = nullptr;
};

} // namespace cyano::platform
