#pragma once

#include "core/blueprint/dsl/blueprint.h"

// What counts of each part of a blueprint, as a plain value that keeps its ranges.

namespace cyano::diff {

/// Without its relationships.
Value outlineOf(const dsl::Node &node);
Value outlineOf(const dsl::Relationship &relationship);

/// Unlike `==`, it tells 1 from 1.0, as a script can.
bool isSame(const Value &before, const Value &after);
/// Quick tests that spare making outlines. They may say no for two that mean the same, but never yes for two
/// that differ. A node's covers its relationships.
bool isPlainlySame(const dsl::Node &before, const dsl::Node &after);
bool isPlainlySame(const dsl::Relationship &before, const dsl::Relationship &after);

/// Each is a map from names to outlines.
ValueMap inputsOf(const dsl::Blueprint &blueprint);
ValueMap outputsOf(const dsl::Blueprint &blueprint);
ValueMap capabilitiesOf(const dsl::Blueprint &blueprint);
ValueMap groupsOf(const dsl::Blueprint &blueprint);
ValueMap workflowsOf(const dsl::Blueprint &blueprint);
ValueMap pluginsOf(const dsl::Blueprint &blueprint);
ValueMap settingsOf(const dsl::Blueprint &blueprint);

} // namespace cyano::diff
