#pragma once

#include "ui/common/theme/prompts.h"
#include "ui/console/run/open_deployment.h"

// What the console offers for a failed script: the way to its line, and the retry once it is edited.

namespace cyano::ui {

/// The live run's first failure, if Retry with My Edits can serve it; or else null.
const model::TaskRecord *failureToMend(const OpenDeployment &deployment);
/// Whether the live run has failed, is paused after a failure or has been stopped, and can go on with edits.
bool canRetryWithEdits(const OpenDeployment &deployment);

/// A link such as `create.sh:12`, unless the task runs no script of this machine's blueprint.
std::optional<Answer> linkToScript(OpenDeployment &deployment, const model::TaskRecord &task);
Answer retryWithEdits(OpenDeployment &deployment);

} // namespace cyano::ui
