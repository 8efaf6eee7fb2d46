#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::test {

/// A small, valid OpenStack blueprint with an anchor, comments, a group and references between its nodes.
QString sampleBlueprint();

/// With the built-in definitions.
dsl::BlueprintPtr compileText(const QString &text, const QString &path = "/nowhere/blueprint.yaml");

} // namespace cyano::test
