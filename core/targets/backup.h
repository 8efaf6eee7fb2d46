#pragma once

#include "core/targets/venue.h"

// A backup is a folder like the state folder, in which each deployment's own secrets need no keychain.

namespace cyano::targets {

/// The folder must not exist yet. Refused while a deployment runs. Both block.
Result<> makeBackup(const Venue &venue, const QString &folder);
/// The state folder must be empty, or not exist.
Result<> restoreBackup(const Venue &venue, const QString &folder);

} // namespace cyano::targets
