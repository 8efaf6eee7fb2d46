#pragma once

#include "core/base/result.h"

namespace cyano::platform {

/// Waits until what has been written to a file is on the disk. A failure is the system's own words.
Result<> syncFile(const QString &path);
/// The same for a folder's list of names, where its file system can do that.
void syncFolder(const QString &path);

} // namespace cyano::platform
