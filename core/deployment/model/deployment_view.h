#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/deployment/model/records.h"
#include "core/deployment/model/revision.h"

namespace cyano::workflow {
class Extensions;
}

namespace cyano::model {

/// A deployment at one moment. A secret's value reads `<secret:NAME>` everywhere in it.
struct DeploymentView
{
    Deployment deployment;
    /// Oldest first.
    QList<Execution> executions;
    qint64 lastEventId = 0;

    /// Of the revision in force, with its inputs applied; files have their original paths.
    dsl::BlueprintPtr blueprint;
    /// Every input, defaults included.
    ValueMap inputs;
    QList<Instance> instances;
    /// Those of the running execution, or else the last, by id.
    QList<TaskRecord> tasks;
    ValueMap outputs;
    ValueMap capabilities;
    /// Why each that cannot be evaluated is null, by its name.
    QMap<QString, QString> outputProblems;
    QMap<QString, QString> capabilityProblems;
    /// Those reasons, and whatever else could not be read.
    QStringList problems;
    /// What each paused task would be given now, by its id. An input that has no value holds the reason.
    QMap<int, ValueMap> pausedInputs;
    bool isRehearsal = false;
    /// The reason for each workflow that the target would refuse now, by its name.
    QMap<QString, QString> unavailableWorkflows;
    /// At least the one in force and those of the instances. Empty if the target keeps none.
    Revisions revisions;
    /// What the target's plugins add to workflows, for forecasts; or null.
    std::shared_ptr<const workflow::Extensions> extensions;

    /// The blueprint of the instance's own revision.
    const dsl::Blueprint &blueprintOf(const Instance &instance) const
    {
        const RevisionPtr revision = revisions.value(instance.revision);
        return revision ? *revision->blueprint : *blueprint;
    }
};

} // namespace cyano::model
