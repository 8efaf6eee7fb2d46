#pragma once

#include "core/deployment/engine/components.h"
#include "core/deployment/engine/execution_service.h"
#include "core/deployment/model/update.h"

namespace cyano::engine {

/// The child that one instance wants.
struct ChildOrder
{
    QString instanceId;
    ChildSettings settings;
    /// The instance's, which has the copy of the child's blueprint.
    model::RevisionPtr revision;
    /// Only for an update.
    model::UpdateFlags flags;
    Expected expected;
    /// If set, an update fails rather than destroy what is not named here; see `destroyedBy`.
    std::optional<QStringList> mayDestroy;
};

/// Lets a run make, change and remove the children of its deployment, and say which deployments it shares. A
/// child is recorded as its instance's in the commit that makes it. Of a RunOrder, these take the deployment,
/// the task and how to wait. No call blocks.
class ChildService
{
public:
    virtual ~ChildService() = default;

    /// Gives the id of the instance's child, which it makes unless there is one. It runs nothing.
    virtual Async<QString> create(ChildOrder order) = 0;
    /// What an update would do. A run finds that out only once for each instance.
    virtual Async<model::UpdatePreview, ServiceError> compare(ChildOrder order, RunOrder turn) = 0;
    /// Gives no execution if there is nothing to change.
    virtual Async<StartedRun, ServiceError> update(ChildOrder order, RunOrder turn) = 0;
    /// Of one that is uninstalled. Gives what it has left behind.
    virtual Async<QStringList, ServiceError> remove(RunOrder turn) = 0;

    /// Records that the instance uses the deployment, at a moment when nothing runs there.
    virtual Async<void, ServiceError> share(QString instanceId, RunOrder turn) = 0;
    virtual Async<> stopSharing(QString instanceId) = 0;
};

/// Whether the update of a child would change anything of it, its files included.
bool changesAnything(const model::UpdatePreview &preview);
/// The instances that it deletes, each as `DEPLOYMENT/INSTANCE`, at any depth.
QStringList destroyedBy(const model::UpdatePreview &preview);

} // namespace cyano::engine
