#pragma once

#include "ui/console/run/indexed_view.h"
#include "ui/console/run/pick.h"

namespace cyano::ui {

/// Fills in what follows from a pick: a task's instance, an instance's node, what a line of YAML belongs to,
/// and where each is written.
Pick completed(Pick pick, const IndexedView &view);

/// An output or, failing that, a capability.
const dsl::Output *findOutput(const dsl::Blueprint &blueprint, const QString &name);

} // namespace cyano::ui
