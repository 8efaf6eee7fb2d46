#pragma once

#include "core/hosts/protocol/dialect.h"

namespace cyano::agents {

/// The part of Windows user data that goes before the user's own. cloudbase-init skips all that follows a
/// part which asks for a reboot, so this arranges for the install at the next boot. Dialect::userData calls
/// that off.
QByteArray windowsInstallAfterReboot(const DialBack &dial);

} // namespace cyano::agents
