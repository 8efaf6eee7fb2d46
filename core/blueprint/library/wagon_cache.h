#pragma once

#include "core/base/result.h"

#include <functional>

// Wagons that were downloaded for their checksum, kept so that installing need not fetch them again.
// These functions block, and may run on any thread.

namespace cyano::library {

/// In lower-case hexadecimal.
QString sha256OfBytes(const QByteArray &bytes);
bool isSha256(const QString &text);

/// The path of the kept wagon whose content has this checksum, or an empty string.
QString cachedWagon(const QString &sha256);

/// Downloads a wagon into the cache, and gives its checksum. Nothing is unpacked or run.
Result<QString> cacheWagon(const QString &address, const std::function<bool()> &isCancelled);

} // namespace cyano::library
