#pragma once

#include "core/deployment/workflow/update.h"
#include "core/targets/local/child_previews.h"

namespace cyano::targets {

/// Runs the drift check of an update in this thread, and gives the instances with what it has found. Nothing
/// of it reaches the store. The caller holds the deployment's lock.
Result<workflow::Topology> previewDrift(RunEnvironment &environment, engine::Deployed deployment,
                                        workflow::UpdateParameters parameters, model::RunOptions options,
                                        secrets::Vault &vault, Comparisons &comparisons);

} // namespace cyano::targets
