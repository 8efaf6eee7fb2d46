#pragma once

#include "core/deployment/model/update.h"

// What the terminal and the window both need to put an update's preview into words.

namespace cyano::targets {

/// Without the entries that name what is destroyed in place, which a warning or a child's changes tell.
diff::ValueChanges changedValuesOf(const model::PlannedChange &change);

/// Whether one of a preview's `children` is an on-demand deployment, and not a Component's child.
bool isSharedBy(const model::UpdatePreview &other, const model::UpdatePreview &user);

} // namespace cyano::targets
