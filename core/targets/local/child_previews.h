#pragma once

#include "core/deployment/model/update.h"
#include "core/targets/local/child_plans.h"

namespace cyano::targets {

/// By the instance of the Component whose check_drift has made each.
using Comparisons = QMap<QString, model::UpdatePreview>;

/// The errors of the children's own previews, and whom their updates would disturb.
Diagnostics findingsOf(const Comparisons &comparisons, const engine::Deployed &parent);

/// What becomes of the children of the Components among an update's changes.
QList<model::UpdatePreview> previewChildren(const model::PlannedChanges &changes,
                                            const engine::Deployed &parent, const ChildPlans &plans,
                                            const Comparisons &comparisons, store::Store &store);

} // namespace cyano::targets
