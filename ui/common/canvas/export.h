#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/layout.h"

namespace cyano::ui {

/// Draws the topology into an SVG, PNG or PDF file, as its suffix says. It needs a theme, but no window, and
/// can run on any thread.
Result<> exportPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout,
                       const QString &path);

} // namespace cyano::ui
