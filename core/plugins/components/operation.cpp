#include "core/plugins/components/operation.h"

#include "core/base/tr.h"
#include "core/deployment/model/unknown.h"
#include "core/deployment/workflow/update.h"
#include "core/system/secrets/references.h"

namespace cyano::plugins::components {

namespace {

/// Cloudify's, for an operation that has no `timeout` among its inputs.
constexpr std::chrono::seconds usualTimeLimit{1800};

class WaitingJob : public engine::Job
{
public:
    WaitingJob(engine::Call &call, Function function) : m_operation(call), m_work(function(m_operation))
    {
        m_work.start([&call](const engine::Outcome &outcome) { call.finish(outcome); });
    }

    void stop() override { m_operation.interruption->raise(true); }
    void windDown() override { m_operation.interruption->raise(false); }
    QString remains() const override
    {
        return m_operation.awaited.isEmpty()
                   ? QString()
                   : Tr::tr("Its execution in '%1' is still ending.").arg(m_operation.awaited);
    }

private:
    Operation m_operation;
    engine::Work m_work;
};

bool holdsUnknown(const Value &value)
{
    bool holds = false;
    const auto look = [&](const Value &scalar) {
        holds = holds || model::Unknown::is(scalar);
        return scalar;
    };
    secrets::convertScalars(value, look, std::identity());
    return holds;
}

bool isNotInstalled(const workflow::Topology &topology, const QString &node)
{
    return std::ranges::any_of(topology.instancesOf(node), [&](const QString &id) {
        return topology.find(id)->state != model::State::Started;
    });
}

} // namespace

std::unique_ptr<engine::Job> startOperation(engine::Call &call, Function function)
{
    return std::make_unique<WaitingJob>(call, function);
}

bool Operation::isInUpdate() const
{
    return workflow::definitionOf(call.deployment().blueprint(), call.execution())
           == &workflow::updateWorkflow();
}

engine::PassedValues Operation::values(const QString &instanceId, bool looksAhead) const
{
    const engine::Deployed &deployment = call.deployment();
    const engine::PassedValues::IsUnknown isUnknown = [&deployment,
                                                       looksAhead](const dsl::FunctionCall &asked) {
        return engine::readsUnreachedSecret(asked, deployment)
               || (looksAhead && engine::readsAttribute(asked)
                   && isNotInstalled(deployment.topology, asked.arguments.list().value(0).string()));
    };
    return {call.evaluator(),
            instanceId == this->instanceId() ? engine::Scope::of(call.task()) : engine::Scope{instanceId},
            [this](const QString &text) { return call.mask(text); },
            looksAhead || isRehearsal() ? isUnknown : nullptr};
}

Result<Value> Operation::setting(const QString &name) const
{
    const Value &given = call.inputs()[name];
    return given.isTruthy() ? given : call.evaluator().evaluate(node().properties[name], {instanceId()});
}

Step<model::Deployment> Operation::ownRecord()
{
    const std::optional<model::Deployment> record = co_await executions.find(call.deployment().record.id);
    co_return record.value_or(call.deployment().record);
}

std::chrono::milliseconds Operation::timeLimit() const
{
    const double seconds = call.inputs()["timeout"].toDouble(double(usualTimeLimit.count()));
    // A rehearsal takes as long as its pace makes it.
    if (isRehearsal() || seconds <= 0 || seconds > 1e9)
        return std::chrono::milliseconds::max();
    return std::chrono::milliseconds(qint64(seconds * 1000));
}

engine::RunOrder Operation::orderFor(const QString &deploymentId, const QString &workflow) const
{
    return {
        .deploymentId = deploymentId,
        .workflow = workflow,
        .parameters = engine::inheritedParameters(workflow, call.task(), call.execution().parameters),
        .force = call.execution().options.isForced,
        .task = call.task().id,
        .takesUpEarlier = true,
        .patience = usualTimeLimit,
        .interruption = interruption,
        .onBusy = [this](const model::Execution &busy) {
            call.log(
                model::Level::Info,
                Tr::tr("Waiting for the %1 workflow of '%2' to end.").arg(busy.workflow, busy.deploymentId));
        }};
}

Step<> Operation::run(engine::RunOrder order, bool relaysLog)
{
    const engine::StartedRun started = co_await executions.start(order);
    co_await finish(order.deploymentId, started, relaysLog);
    co_return {};
}

Step<> Operation::finish(QString deploymentId, engine::StartedRun started, bool relaysLog)
{
    engine::ExecutionService::Relay relay;
    if (relaysLog) {
        relay = [this, deploymentId](const model::Event &event) {
            call.log(event.level, engine::relayedText(deploymentId, event), model::EventKind::Relayed);
        };
    }
    awaited = deploymentId;
    const Result<model::Execution> ended = co_await attempt(executions.follow(started, timeLimit(), relay));
    awaited.clear();
    const model::Execution execution = co_await ended;
    if (execution.status == model::Status::Terminated)
        co_return {};
    if (execution.isActive()) {
        co_return engine::failOperation(
            Tr::tr(
                "The %1 workflow of '%2' has not ended within the timeout of %3 s, and goes on. Resume this "
                "execution to wait for it again.")
                .arg(execution.workflow, deploymentId, QString::number(double(timeLimit().count()) / 1000)),
            Retry::MayHelp);
    }
    const QString cause = co_await executions.causeOf(execution);
    // A task that has failed there has had its retries.
    co_return engine::failOperation(cause, Retry::helpsIf(execution.status == model::Status::Interrupted));
}

Step<Value> Operation::capabilitiesOf(QString deploymentId)
{
    const engine::Deployed other = co_await executions.load(deploymentId);
    ValueMap wanted;
    for (const dsl::Output &capability : other.blueprint().capabilities)
        wanted.insert(
            {capability.name, ValueMap{{"get_capability", ValueList{deploymentId, capability.name}}}});
    ValueMap found;
    for (const Entry &capability : std::as_const(wanted)) {
        const auto evaluate = [&] { return call.evaluator().evaluate(capability.value); };
        const std::function<void()> rehearse = [&] { std::ignore = evaluate(); };
        co_await call.services().secrets.loadFor(rehearse);
        const Result<Value> value = evaluate();
        if (!value && !isRehearsal()) {
            co_return fail(Tr::tr("The capability '%1' of '%2' has no value. %3")
                               .arg(capability.name, deploymentId, value.error()));
        }
        if (value && !holdsUnknown(*value))
            found.insert({capability.name, *value});
    }
    co_return Value(found);
}

Step<> Operation::copyCapabilities(QString deploymentId)
{
    const Value capabilities = co_await capabilitiesOf(deploymentId);
    co_await setProperty("capabilities", capabilities);
    co_await markRehearsed();
    co_return {};
}

Step<bool> Operation::hasStaleCapabilities(QString deploymentId)
{
    if (isRehearsal())
        co_return false;
    const Value now = co_await capabilitiesOf(deploymentId);
    const Value properties = co_await call.runtimeProperties(instance());
    co_return now != Value(properties["capabilities"].map());
}

Step<> Operation::checkStatusOf(QString deploymentId)
{
    const engine::Deployed other = co_await executions.load(deploymentId);
    if (!engine::isInstalled(other))
        co_return fail(Tr::tr("The deployment '%1' is not installed.").arg(deploymentId));
    if (engine::hasLiveInstances(other) && other.blueprint().workflows.contains("check_status")) {
        engine::RunOrder order = orderFor(deploymentId, "check_status");
        order.takesUpEarlier = false;
        co_await run(order);
    }
    co_return {};
}

Result<> Operation::setProperty(const QString &name, const std::optional<Value> &value) const
{
    return call.setRuntimeProperty(instanceId(), name, value);
}

Result<> Operation::markRehearsed() const
{
    return isRehearsal() ? call.setNote(instanceId(), engine::rehearsedNote, Value(true)) : Result<>();
}

} // namespace cyano::plugins::components
