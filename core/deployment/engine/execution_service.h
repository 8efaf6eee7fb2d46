#pragma once

#include "core/base/async.h"
#include "core/base/retry.h"
#include "core/deployment/engine/deployed.h"

namespace cyano::engine {

/// A workflow that one run wants run in another deployment.
struct RunOrder
{
    QString deploymentId;
    QString workflow;
    /// Plain data, in clear.
    ValueMap parameters;
    /// The texts among those that hold a secret; see `secretTextsIn`.
    QStringList secretTexts;
    bool allowCustomParameters = false;
    /// Even if other deployments depend on that one.
    bool force = false;
    /// The task that asks, or -1.
    int task = -1;
    /// If this task has asked for this workflow there before, that execution is the answer, and is resumed if
    /// it has to be. So an operation that runs twice starts nothing twice.
    bool takesUpEarlier = false;
    /// How long to wait for its turn, if the deployment is busy.
    std::chrono::milliseconds patience{0};
};

struct ServiceError
{
    enum class Kind { Other, Busy, InUse };

    ServiceError(QString message, Kind kind = Kind::Other) : message(std::move(message)), kind(kind) {}

    QString message;
    Kind kind;
};

/// An execution that a run has started or taken up.
struct StartedRun
{
    QString executionId;
    /// The last event of its deployment before that.
    qint64 afterEvent = 0;
};

/// Lets a run read the target's deployments, and run workflows in the others. Each of those has a runner of
/// its own. Cancelling the run cancels them too. No call blocks.
class ExecutionService
{
public:
    using Relay = std::function<void(const model::Event &)>;

    virtual ~ExecutionService() = default;

    /// Empty if there is none.
    virtual Async<std::optional<model::Deployment>> find(QString deploymentId) = 0;
    /// With its plan and its instances, whose runtime properties are sealed.
    virtual Async<Deployed> load(QString deploymentId) = 0;
    /// Oldest first.
    virtual Async<QList<model::Execution>> executionsOf(QString deploymentId) = 0;
    virtual Async<model::Execution> execution(QString executionId) = 0;
    virtual Async<QList<model::Event>> events(model::EventQuery query) = 0;
    /// The live deployments that have the run's own as their environment.
    virtual Async<QStringList> liveServices() = 0;

    /// Answers as soon as it has begun. The run's own deployment is always busy.
    virtual Async<StartedRun, ServiceError> start(RunOrder order) = 0;
    /// Gives the execution once it has ended, or as it is when the time is up. `relay` may be empty.
    virtual Async<model::Execution> follow(StartedRun run, std::chrono::milliseconds limit, Relay relay) = 0;
    /// The request is under way when the call returns.
    virtual Async<> cancel(QString executionId, bool kill) = 0;
    /// Why one did not succeed, from the deepest execution that it called, and where that was.
    virtual Async<QString> causeOf(model::Execution execution) = 0;
};

} // namespace cyano::engine
