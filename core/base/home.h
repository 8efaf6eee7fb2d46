#pragma once

#include "core/base/result.h"

namespace cyano {

/// Where state lives: `$CYANO_HOME`, or `cyanotype` in the user's data folder. It may not exist yet.
QString homePath();

/// The same, made if need be, and then readable by this user only.
Result<QString> ensureHome();

} // namespace cyano
