#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/layout.h"

namespace cyano::ui {

/// One node reading another's properties or attributes.
struct DataLink
{
    QString reader;
    QString label;
    /// Whether a warning says that the value may be read before it is written.
    bool isEarly = false;
    layout::Route route;
};

/// Routed round the picture's nodes. Pure, and slow enough to be worth another thread.
QList<DataLink> findDataLinks(const dsl::Blueprint &blueprint, const layout::Layout &layout, bool onlyEarly);

bool hasEarlyReads(const dsl::Blueprint &blueprint);

} // namespace cyano::ui
