#pragma once

#include "core/blueprint/layout/layout.h"

namespace cyano::layout {

/// The outlines of the blueprint's groups, around boxes that have been placed.
QList<GroupFrame> frameGroups(const dsl::Blueprint &blueprint, const Layout &layout);

} // namespace cyano::layout
