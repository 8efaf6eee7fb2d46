#pragma once

#include "core/deployment/workflow/topology.h"

namespace cyano::workflow {

/// Why a custom workflow's `availability_rules` keep it from being started now; empty if they do not. The
/// built-in workflows go on from any state, so their rules are not enforced.
QString whyUnavailable(const Topology &topology, const dsl::Workflow &workflow);

/// What the rules ask for, in sentences.
QString describeAvailabilityRules(const Value &rules);

} // namespace cyano::workflow
