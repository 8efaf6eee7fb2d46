#pragma once

#include "core/deployment/engine/workflow_call.h"
#include "core/deployment/workflow/driver.h"

namespace cyano::engine {

/// Whether it is an uninstall that takes the deployments which have this one as their environment.
bool uninstallsServices(const dsl::Workflow &definition, const ValueMap &parameters);

/// Those of its parameters that the workflow gets in other deployments too.
ValueMap parametersForOthers(const dsl::Workflow &definition, const ValueMap &parameters);

/// The same driver, unless the workflow must first run in other deployments: a recursive uninstall in the
/// services, and a cascading workflow in the children. Those run one at a time.
std::unique_ptr<workflow::Driver> withOthersFirst(std::unique_ptr<workflow::Driver> driver,
                                                  WorkflowCall &call);

} // namespace cyano::engine
