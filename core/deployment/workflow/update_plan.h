#pragma once

#include "core/deployment/model/update.h"
#include "core/deployment/workflow/lifecycle.h"
#include "core/deployment/workflow/stage.h"

// What it takes to bring every instance to the revision in force. It goes by the instances as they are, each
// on its own revision, so it also finishes whatever an earlier update has left.

namespace cyano::workflow {

/// What is decided for the instances that exist and are still wanted. Any other just takes the new revision,
/// and is installed if it is not started.
struct Fates
{
    InstanceIds replaced;
    InstanceIds updated;
    /// Would be replaced, but stay on their revisions.
    InstanceIds postponed;
    /// The ids of the source and target of each link that has drifted.
    QSet<std::pair<QString, QString>> driftedLinks;

    /// These two give and take the stored form.
    Value toValue() const;
    static Fates fromValue(const Value &stored);
};

/// All that follows from those.
struct UpdateSteps
{
    /// First these come down, each on its own revision.
    InstanceIds down;
    LinksBySource unlinked;
    /// Then the instances are changed to this.
    Reshape reshape;
    /// And this goes up, on a topology in which those updated in place have the new revision too.
    Rise rise;
    Topology future;
};

struct UpdatePlan
{
    Fates fates;
    UpdateSteps steps;
    model::PlannedChanges changes;
    model::PlannedChanges postponed;
};

/// Unless `hasCheckedDrift`, an instance has drifted if its node has changed. Fails if the flags ask for
/// something impossible.
Result<UpdatePlan> planUpdate(const Topology &topology, const model::UpdateFlags &flags,
                              bool hasCheckedDrift);
Result<UpdateSteps> stepsOf(const Topology &topology, const QList<dsl::NodeInstance> &wanted,
                            const Fates &fates, const model::UpdateFlags &flags);

/// The started instances that stay, less those that are replaced whatever `check_drift` says. `future` has
/// them all on the revision in force.
InstanceIds openToDrift(const Topology &topology, const Topology &future, const model::UpdateFlags &flags);

/// The note on an instance whose update in place has begun and not finished. It holds its generation then.
inline const QString unfinishedUpdateNote = QStringLiteral("update.unfinished");

} // namespace cyano::workflow
