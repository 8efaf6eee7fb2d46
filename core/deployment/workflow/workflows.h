#pragma once

#include "core/deployment/workflow/stage.h"

// The staged workflows: Cloudify's own, and those of plugins' extensions. Each is a pure function from how
// one stage ended to the next, and so can be forecast.

namespace cyano::workflow {

/// The extensions may be null.
bool isStaged(const dsl::Workflow &workflow, const ExtensionsPtr &extensions);

/// Checks what is given against the workflow's declarations, and adds the defaults.
Result<ValueMap, Diagnostics> completeParameters(const dsl::Blueprint &blueprint,
                                                 const dsl::Workflow &workflow, const ValueMap &given,
                                                 bool allowUndeclared, const ExtensionsPtr &extensions = {});

NextStage nextStage(const Topology &topology, const dsl::Workflow &workflow, const ValueMap &parameters,
                    const Progress &progress);

/// Changes the instance as the task would.
void assumeSuccess(Topology &topology, const model::Task &task);

/// Visits the stages still to come if every operation succeeds, changing the topology as they would.
Result<> forecast(Topology &topology, const dsl::Workflow &workflow, const ValueMap &parameters,
                  Progress progress, const std::function<void(const Stage &)> &visit);

} // namespace cyano::workflow
