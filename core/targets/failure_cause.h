#pragma once

#include "core/targets/target.h"

namespace cyano::targets {

/// The one that ended first, in the last stage to have any with that status; or null.
const model::TaskRecord *firstTaskWith(const QList<model::TaskRecord> &tasks, model::TaskStatus status);
/// The original path of the task's script. Empty if it runs none of the blueprint's files.
QString scriptOf(const model::DeploymentView &view, const model::TaskRecord &task);

/// Where a failure began.
struct FailureCause
{
    /// It has the deployment's id.
    model::Execution execution;
    /// Empty if no task of it failed, as when its runner died.
    std::optional<model::TaskRecord> task;
};

/// Follows a failed task into the execution that it started in a child or a shared deployment, and so on
/// down. With no such execution, the cause is the task itself.
Async<FailureCause> findDeepestCause(Target &target, QString executionId, int task);

} // namespace cyano::targets
