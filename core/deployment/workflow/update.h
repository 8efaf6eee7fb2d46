#pragma once

#include "core/deployment/model/update.h"
#include "core/deployment/workflow/request.h"

// The workflow that brings a deployment's instances to the revision in force. No blueprint declares it.

namespace cyano::workflow {

/// The parameters of an update's execution.
struct UpdateParameters
{
    model::UpdateFlags flags;
    /// If not, the instances only take the new revision.
    bool isInstalled = true;
    /// What `check_drift` returns means nothing, as in a rehearsal.
    bool ignoresDrift = false;
    /// It ends after the drift check.
    bool isPreview = false;
    /// Unless empty, the update goes ahead only if its changes have this digest.
    QString approvedChanges;

    bool usesDrift() const { return !flags.skipDriftCheck && !ignoresDrift; }
    /// These two give and take the stored form.
    ValueMap toValue() const;
    static UpdateParameters fromValue(const Value &stored);
};

const dsl::Workflow &updateWorkflow();
/// What the execution runs: that, or one of the blueprint's. Null if the blueprint has no such workflow.
const dsl::Workflow *definitionOf(const dsl::Blueprint &blueprint, const model::Execution &execution);
NextStage update(const Request &request);

/// Whether an update would run any `check_drift`.
bool hasDriftCheck(const Topology &topology, const model::UpdateFlags &flags);
/// Stands for what is done to which instances and links, and not for any text.
QString digestOf(const model::PlannedChanges &changes);

/// Whether it is an update's drift check, which sees the instances as the revision in force has them while
/// they are stored as they were.
bool isTrial(const model::StageName &stage);
/// The instances as the operations of a stage will find them.
Topology topologyDuring(Topology topology, const model::StageName &stage, const Value &memo);
/// The shape that an instance takes as its update in place begins, from the stage's memo.
dsl::NodeInstance shapeAfterUpdate(const Value &memo, const model::Instance &instance);

/// Fails if one of these is on an older revision than the one in force, and says how to go on.
Result<> checkNoneIsBehind(const Topology &topology, const InstanceIds &ids);

} // namespace cyano::workflow
