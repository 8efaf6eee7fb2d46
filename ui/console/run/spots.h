#pragma once

#include "core/deployment/model/records.h"

class QMenu;

// Choosing where a run pauses, and what fails in a rehearsal.

namespace cyano::ui {

using Spots = QList<model::Spot>;

/// Each operation that one of a node's relationships has or, for -1, that the node and all of them have.
Spots spotsOf(const dsl::Node &node, int relationship = -1);
/// "create", or "establish → database".
QString spotText(const model::Spot &spot, const dsl::Blueprint &blueprint);

bool hasSpotAt(const Spots &spots, const QString &node, int relationship);
/// Without those of a node or relationship if it has any, and otherwise with one for all of its operations.
Spots toggledAt(Spots spots, const QString &node, int relationship);

/// Adds an entry to tick for every operation, and one for each.
void fillSpotMenu(QMenu &menu, const dsl::Blueprint &blueprint, const dsl::Node &node, int relationship,
                  const Spots &ticked, const std::function<void(const Spots &)> &changed);

} // namespace cyano::ui
