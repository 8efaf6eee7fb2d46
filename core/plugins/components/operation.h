#pragma once

#include "core/deployment/engine/async_job.h"
#include "core/deployment/engine/child_service.h"

namespace cyano::plugins::components {

template <typename T = void>
using Step = Async<T, engine::OperationError>;

/// What every operation of this plugin needs during one attempt.
class Operation
{
public:
    explicit Operation(engine::Call &call)
        : call(call),
          executions(*call.services().deployments.executions()),
          children(*call.services().deployments.children())
    {
    }

    const QString &instanceId() const { return call.task().actorId(); }
    const model::Instance &instance() const { return *call.deployment().topology.find(instanceId()); }
    const dsl::Node &node() const { return call.site().node; }
    bool isRehearsal() const { return call.deployment().isRehearsal; }
    bool isInUpdate() const;

    /// With `looksAhead`, what is not installed yet counts as unknown.
    engine::PassedValues values(const QString &instanceId, bool looksAhead = false) const;
    /// The operation's input of that name, or else the node's property, evaluated.
    Result<Value> setting(const QString &name) const;
    /// As the store has it now, which the run's own record does not follow.
    Step<model::Deployment> ownRecord();

    /// For this task, with the run's force. It waits for its turn.
    engine::RunOrder orderFor(const QString &deploymentId, const QString &workflow = {}) const;
    Step<> run(engine::RunOrder order, bool relaysLog = true);
    /// Waits for it to end, and fails with its deepest cause.
    Step<> finish(QString deploymentId, engine::StartedRun started, bool relaysLog = true);

    /// Empty if there is no such deployment. In a rehearsal, the unknown ones are left out.
    Step<Value> capabilitiesOf(QString deploymentId);
    /// Into the runtime property `capabilities`.
    Step<> copyCapabilities(QString deploymentId);
    Step<bool> hasStaleCapabilities(QString deploymentId);
    /// Fails unless the deployment is there, installed, and passes its own status checks.
    Step<> checkStatusOf(QString deploymentId);

    Result<> setProperty(const QString &name, const std::optional<Value> &value) const;
    /// From now on, a rehearsal takes the attributes that it lacks to be unknown.
    Result<> markRehearsed() const;

    engine::Call &call;
    engine::ExecutionService &executions;
    engine::ChildService &children;
    const std::shared_ptr<engine::Interruption> interruption = std::make_shared<engine::Interruption>();
    /// The deployment whose execution it is waiting for, or empty.
    QString awaited;

private:
    std::chrono::milliseconds timeLimit() const;
};

using Function = engine::Work (*)(Operation &);

/// Passes a cancel or a kill on to what the operation waits for, and ends when that has.
std::unique_ptr<engine::Job> startOperation(engine::Call &call, Function function);

} // namespace cyano::plugins::components
