#pragma once

#include "core/deployment/model/records.h"
#include "core/deployment/workflow/topology.h"

namespace cyano::workflow {

/// The instances and Topology::scaling that a stage begins by changing to.
struct Reshape
{
    QList<dsl::NodeInstance> instances;
    model::Scaling scaling;
    /// For an update: those that take the revision in force. The others keep theirs, and all of them forget
    /// the links that they lose.
    std::optional<InstanceIds> moved;
};

/// One task graph of a workflow. Which stage comes next can depend on how this one ends.
struct Stage
{
    model::StageName name;
    /// Their ids count from 0.
    model::Tasks tasks;
    /// What later stages need to know. It is stored, so that a run can be resumed.
    Value memo;
    std::optional<Reshape> reshape;
    /// Remarks for the log.
    QStringList notes;
};

/// How the last stage ended; empty before the first.
struct Progress
{
    model::StageName stage;
    Value memo;
    InstanceIds failed;
    /// Those with tasks that a failure kept from running.
    InstanceIds blocked;
    /// Whether the stage was only assumed to succeed.
    bool isForecast = false;
};

/// A stage; nothing when the workflow is complete; or why it fails, which is empty if the failed tasks say it
/// all.
using NextStage = Result<std::optional<Stage>>;

} // namespace cyano::workflow
