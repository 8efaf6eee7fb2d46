#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "ui/common/canvas/popover.h"

// What the canvas's pickers list.

namespace cyano::ui {

struct TypeEntry;

using Refusal = std::function<Result<>(const QString &node)>;

/// Those that are refused come last, with the reason.
QList<Choice> nodeChoices(const dsl::Blueprint &blueprint, const Refusal &refusal = {});
QList<Choice> typeChoices(const QList<TypeEntry> &types);
/// The types for a new relationship between two nodes, best first.
QList<Choice> relationshipChoices(const dsl::Blueprint &blueprint, const QString &source,
                                  const QString &target);
/// The other types that an existing relationship could have.
QList<Choice> retypeChoices(const dsl::Blueprint &blueprint, const dsl::Node &source, int index);

} // namespace cyano::ui
