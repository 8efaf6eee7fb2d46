#pragma once

#include "core/deployment/model/instance.h"

namespace cyano::model {

/// An edge of the task graph, with its reason.
struct Wait
{
    /// The id of the task that must be over first.
    int task = 0;
    /// The relationship type that joins the two tasks' instances. Empty for the next step of one instance.
    QString relationship;
};

/// One operation to run or, if it names none, the point where an instance's part begins or ends.
struct Task
{
    /// Whose operations the task is one of: the node's, or one side's of a relationship.
    enum class Side { Node, Source, Target };
    /// What becomes of the operation's result. With Update the instance first takes the revision in force,
    /// and counts as half updated until FinishUpdate.
    enum class Purpose { Run, AwaitHost, CheckStatus, CheckDrift, ForgetStatus, Update, FinishUpdate };

    /// A driver that keeps its own graph holds each task until it releases it, and `waitsFor` only tells
    /// people the order. A resume holds again whatever is not over.
    enum class Hold { None, Held, Released };

    /// Its position among the execution's tasks.
    int id = 0;
    /// The source, for either side of a relationship.
    QString instanceId;
    /// In full: `cloudify.interfaces.lifecycle.create`.
    QString operation;
    Side side = Side::Node;
    /// Unless the side is Node.
    dsl::InstanceLink link;
    /// Inputs that the workflow adds to the operation's.
    ValueMap inputs;
    std::optional<State> stateBefore;
    std::optional<State> stateAfter;
    Purpose purpose = Purpose::Run;
    /// Whether what waits for it goes ahead even if it fails.
    bool ignoreFailure = false;
    QList<Wait> waitsFor;
    Hold hold = Hold::None;
    /// What such a driver calls it.
    QString key;
    /// Whether the driver decides if a failure is tried again. The runner still grants the retries that the
    /// operation asks for.
    bool leavesRetriesToDriver = false;

    bool isOperation() const { return !operation.isEmpty(); }
    /// The instance that the operation acts for.
    const QString &actorId() const { return side == Side::Target ? link.targetId : instanceId; }
};

using Tasks = QList<Task>;

} // namespace cyano::model
