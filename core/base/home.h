#pragma once

#include "core/base/result.h"

namespace cyano {

/// Where state lives: `$CYANO_HOME`, or `cyanotype` in the user's data folder. It may not exist yet.
QString homePath();

/// Whether that is the folder which is used without `$CYANO_HOME`, by whatever path. Any other may be a copy.
bool isUsualHome();

/// The state folder, made if need be, and then readable by this user only.
Result<QString> ensureHome();

} // namespace cyano
