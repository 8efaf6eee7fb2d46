#pragma once

#include "core/deployment/model/update.h"
#include "ui/common/difference/comparison.h"

namespace cyano::ui {

/// With a row for each instance and link that the update touches, in the children too, and then for whatever
/// else differs. These two read the positions that are saved beside the blueprint, so they are for another
/// thread.
Comparison drawUpdate(const model::UpdatePreview &preview);
Comparison drawRevisions(const model::Revision &before, const model::Revision &after,
                         const diff::Difference &difference);

} // namespace cyano::ui
