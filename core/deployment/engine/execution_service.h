#pragma once

#include "core/base/async.h"
#include "core/deployment/engine/deployed.h"

#include <atomic>

namespace cyano::engine {

/// How an operation that is cancelled or killed passes that on to what it waits for.
class Interruption
{
public:
    enum class Level { None, Cancel, Kill };

    void raise(bool kill);
    /// Any thread may ask.
    Level level() const { return m_level; }
    bool isRaised() const { return m_level != Level::None; }

    /// Set by whatever waits.
    std::function<void()> onRaised;

private:
    std::atomic<Level> m_level = Level::None;
};

/// A workflow that one run wants run in another deployment.
struct RunOrder
{
    QString deploymentId;
    QString workflow;
    /// In clear. The run's secrets among them become secrets of that deployment.
    ValueMap parameters;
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
    /// Ends that wait, and cancels the execution while it is followed.
    std::shared_ptr<Interruption> interruption = std::make_shared<Interruption>();
    /// Optional. Told of each execution that it has to wait for.
    std::function<void(const model::Execution &)> onBusy;
};

struct ServiceError
{
    enum class Kind { Other, Busy, InUse };

    ServiceError(QString message, Kind kind = Kind::Other) : message(std::move(message)), kind(kind) {}

    /// For a caller to whom its kind is nothing.
    operator QString() const { return message; }

    QString message;
    Kind kind;
};

/// An execution that a run has started or taken up.
struct StartedRun
{
    QString executionId;
    /// The last event of its deployment before that.
    qint64 afterEvent = 0;
    std::shared_ptr<Interruption> interruption = std::make_shared<Interruption>();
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

/// Another deployment's event, as a line of this one's log.
QString relayedText(const QString &deploymentId, const model::Event &event);

} // namespace cyano::engine
