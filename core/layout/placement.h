#pragma once

#include "core/layout/layout.h"

namespace cyano::layout {

/// Gives every box its rectangle, innermost containers first, and fills in `homes` and `bounds`.
void placeBoxes(Layout &layout, const Arrangement &arrangement, const Layout *previous);

} // namespace cyano::layout
