#pragma once

#include "core/blueprint/layout/expansion.h"

namespace cyano::layout {

/// The boxes, each at the origin and only as large as its header, and the wires, with no routes.
/// An Automatic lens folds nothing here.
Layout readTopology(const dsl::Blueprint &blueprint, const QSet<QString> &collapsed,
                    const Expansion &expansion = {}, const Lens &lens = {});

} // namespace cyano::layout
