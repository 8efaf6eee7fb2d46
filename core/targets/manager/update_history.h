#pragma once

#include "core/blueprint/diff/difference.h"
#include "core/targets/manager/connection.h"

// A manager keeps no revisions, so they are told from its executions: the first is the deployment as it was
// created, and each update makes another.

namespace cyano::manager {

struct UpdateHistory
{
    /// With its blueprint's id and its inputs.
    model::Deployment deployment;
    /// The executions that made revision 2 and so on.
    ValueList updates;
    /// The id of a run that is under way, or empty.
    QString activeRun;

    int latest() const { return int(updates.size()) + 1; }
};

/// What a revision was made of.
struct RevisionSource
{
    QString blueprintId;
    ValueMap inputs;
};

Step<UpdateHistory> readUpdateHistory(Client &client, QString deploymentId);
/// Fails if the manager has forgotten it.
Step<RevisionSource> findRevision(Client &client, UpdateHistory history, int number);
dsl::BlueprintPtr withInputs(const dsl::Blueprint &blueprint, const ValueMap &inputs);

/// The path of each is its blueprint's id.
Step<QList<model::RevisionSummary>> listRevisions(Client &client, QString deploymentId);
/// 0 stands for the latest.
Step<model::RevisionPtr> readRevision(Connection &connection, QString deploymentId, int number);
Step<diff::Difference> compareRevisions(Connection &connection, QString deploymentId, int before, int after);

} // namespace cyano::manager
