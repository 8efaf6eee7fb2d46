#pragma once

#include "core/blueprint/layout/layout.h"

namespace cyano::layout {

/// Gives every box its rectangle, innermost containers first, and fills in `homes` and `bounds`.
/// Unless the user has placed something, a new picture suits the room of the layout's lens.
void placeBoxes(Layout &layout, const Arrangement &arrangement, const Layout *previous);

} // namespace cyano::layout
