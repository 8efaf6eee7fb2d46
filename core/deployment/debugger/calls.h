#pragma once

#include "core/deployment/debugger/other_views.h"

namespace cyano::debugger {

/// A run of another deployment that an operation waits for, or has failed with.
struct CalledRun
{
    /// It has the deployment's id.
    model::Execution execution;
    /// If not, someone else has started it, and the operation waits for its turn.
    bool isOwn = true;
    /// The operation that most holds it up, if there is one.
    std::optional<model::TaskRecord> task;
};

/// From a task of a Component or a SharedResource into the run that holds it up, and so on down.
QList<CalledRun> followCalls(const model::DeploymentView &view, const QString &executionId,
                             const model::TaskRecord &task, const OtherViews &others);

} // namespace cyano::debugger
