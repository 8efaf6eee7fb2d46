#pragma once

#include "core/deployment/model/records.h"

class QMenu;

// Choosing where a run pauses, and what fails in a rehearsal.

namespace cyano::ui {

using OperationFilters = QList<model::OperationFilter>;

/// Each operation that one of a node's relationships has or, for the null key, that the node and all of them
/// have.
OperationFilters filtersOf(const dsl::Node &node, const dsl::RelationshipKey &relationship = {});
/// "create", or "establish → database".
QString filterText(const model::OperationFilter &filter, const dsl::Blueprint &blueprint);

bool hasFilterAt(const OperationFilters &filters, const QString &node,
                 const dsl::RelationshipKey &relationship);
/// Without those of a node or relationship if it has any, and otherwise with one for all of its operations.
OperationFilters toggledAt(OperationFilters filters, const QString &node,
                           const dsl::RelationshipKey &relationship);

/// Adds an entry to tick for every operation, and one for each.
void fillFilterMenu(QMenu &menu, const dsl::Blueprint &blueprint, const dsl::Node &node,
                    const dsl::RelationshipKey &relationship, const OperationFilters &ticked,
                    const std::function<void(const OperationFilters &)> &changed);

} // namespace cyano::ui
