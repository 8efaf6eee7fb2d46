#pragma once

#include "core/base/tr.h"

#include <archive.h>

namespace cyano::transport {

/// What last went wrong with a reader or writer, as a sentence.
inline QString archiveError(archive *handle)
{
    const QString text = QString::fromUtf8(archive_error_string(handle));
    return text.isEmpty() ? Tr::tr("It is damaged.") : text + u'.';
}

} // namespace cyano::transport
