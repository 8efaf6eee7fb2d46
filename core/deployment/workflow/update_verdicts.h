#pragma once

#include "core/deployment/model/update.h"
#include "core/deployment/workflow/topology.h"
#include "core/deployment/workflow/update_advice.h"

namespace cyano::workflow {

struct UpdatePlan;

/// Decides what an update must do to each instance for its own sake, and says why.
class Verdicts
{
public:
    /// `future` has the wanted instances, all on the revision in force.
    Verdicts(const Topology &present, const Topology &future, const model::UpdateFlags &flags,
             bool hasCheckedDrift)
        : m_present(present), m_future(future), m_flags(flags), m_hasCheckedDrift(hasCheckedDrift)
    {
    }

    /// For a live instance that is still wanted: Replace, Update, or nothing. `replaced` are those that
    /// are known to be replaced so far.
    std::optional<model::PlannedChange> judge(const model::Instance &instance, const InstanceIds &replaced);
    /// Adds what finishing the install of a live instance would destroy of the things that it holds.
    void addDestroyedByFinishing(model::PlannedChange &change, const model::Instance &instance) const;
    /// Why it is replaced whatever its `check_drift` says; or empty.
    QString forcedReplacement(const model::Instance &instance) const;
    /// Whether it is in another container, or on another host.
    bool hasMoved(const model::Instance &instance) const;
    bool hasLinkDrifted(const model::Instance &source, const dsl::InstanceLink &link) const;
    /// How its node differs in the revision in force; null if it does not.
    const diff::NodeChange *changeOf(const model::Instance &instance);

private:
    /// The changed values that bear on what has been built.
    diff::ValueChanges causesFor(const model::Instance &instance);
    std::optional<Value> driftOf(const model::Instance &instance) const;
    QList<TargetChange> targetChangesOf(const model::Instance &instance, const InstanceIds &replaced) const;
    const Extension &extensionFor(const model::Instance &instance) const;
    UpdateAdvice advise(const model::Instance &instance, const diff::ValueChanges &values,
                        const InstanceIds &replaced) const;
    bool canUpdate(const model::Instance &instance) const;

    const Topology &m_present;
    const Topology &m_future;
    const model::UpdateFlags &m_flags;
    bool m_hasCheckedDrift;
    /// From each revision to the one in force.
    std::map<int, diff::Difference> m_differences;
};

/// Whether an update in place of it began and did not end.
bool isHalfUpdated(const model::Instance &instance);

/// A warning for each node that `check_drift` lets take new values with nothing run, though its `create` got
/// the old ones and its `delete` will get the new.
Diagnostics warnOfUnappliedValues(const Topology &topology, const UpdatePlan &plan);

/// A sentence on the data that deleting it loses; empty if it holds none, or is not ours to delete.
QString dataLossOf(const Topology &topology, const model::Instance &instance);

} // namespace cyano::workflow
