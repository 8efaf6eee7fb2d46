#pragma once

#include "core/base/result.h"

namespace cyano::platform {

enum class Readers { Usual, OwnerOnly };

/// Writes all of a file or, if that fails, leaves it as it was. Its folder must exist.
Result<> replaceFile(const QString &path, const QByteArray &bytes, Readers readers = Readers::Usual);

} // namespace cyano::platform
