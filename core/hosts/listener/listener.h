#pragma once

#include "core/base/result.h"

namespace cyano::agents {

/// Is the process that agents dial, until none needs it. Returns at once if there is one already.
Result<> serveAsListener();

} // namespace cyano::agents
