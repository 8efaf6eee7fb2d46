#pragma once

#include "core/blueprint/dsl/blueprint.h"

// What counts of each part of a blueprint, as a plain value that keeps its ranges.

namespace cyano::diff {

/// Without its relationships.
Value outlineOf(const dsl::Node &node);
Value outlineOf(const dsl::Relationship &relationship);

/// Each is a map from names to outlines.
ValueMap inputsOf(const dsl::Blueprint &blueprint);
ValueMap outputsOf(const dsl::Blueprint &blueprint);
ValueMap capabilitiesOf(const dsl::Blueprint &blueprint);
ValueMap groupsOf(const dsl::Blueprint &blueprint);
ValueMap workflowsOf(const dsl::Blueprint &blueprint);
ValueMap pluginsOf(const dsl::Blueprint &blueprint);
ValueMap settingsOf(const dsl::Blueprint &blueprint);

} // namespace cyano::diff
