#include "core/deployment/engine/others_first.h"

#include "core/base/tr.h"
#include "core/deployment/engine/execution_service.h"
#include "core/deployment/engine/passed_values.h"

namespace cyano::engine {

namespace {

class OthersFirst : public workflow::Driver
{
public:
    OthersFirst(std::unique_ptr<workflow::Driver> driver, WorkflowCall &call, ExecutionService &service)
        : m_driver(std::move(driver)), m_call(call), m_service(service)
    {
    }

    workflow::Decision next(const workflow::Situation &situation) override
    {
        if (!m_ending && !m_isWaiting && situation.checkpoint.stage != model::StageKind::None)
            m_ending.emplace();
        if (!m_ending && !std::exchange(m_isWaiting, true)) {
            m_work = runAll();
            m_work.start([this](const Result<> &ending) {
                m_ending = ending;
                m_isWaiting = false;
                m_call.wake();
            });
        }
        if (!m_ending)
            return workflow::Undecided();
        return *m_ending ? m_driver->next(situation) : workflow::Failed{m_ending->error()};
    }

    void windDown(bool kill) override
    {
        m_interruption->raise(kill);
        m_driver->windDown(kill);
    }
    bool isWindingDown() const override { return m_isWaiting || m_driver->isWindingDown(); }

private:
    Async<> runAll()
    {
        PassedValues values(m_call.evaluator(), {},
                            [this](const QString &text) { return m_call.mask(text); });
        const Value given = parametersForOthers(m_call.definition(), m_call.execution().parameters);
        const Value parameters = co_await values.withSecretsUnread(given);
        RunOrder order{.workflow = m_call.execution().workflow,
                       .parameters = parameters.map(),
                       .allowCustomParameters = true,
                       .force = m_call.execution().options.isForced,
                       .takesUpEarlier = true,
                       .patience = std::chrono::minutes(30),
                       .interruption = m_interruption};
        QStringList waiting;
        if (uninstallsServices(m_call.definition(), order.parameters))
            waiting = co_await m_service.liveServices();
        for (const model::Dependency &dependency : m_call.deployment().record.dependencies) {
            if (m_call.definition().isCascading && dependency.kind == model::Dependency::Kind::Component)
                waiting.append(dependency.deploymentId);
        }
        // One that is still in use goes to the back, since its user may be among the rest.
        for (qsizetype refusals = 0; !waiting.isEmpty();) {
            order.deploymentId = waiting.takeFirst();
            const Result<StartedRun, ServiceError> run = co_await attempt(m_service.start(order));
            if (run) {
                refusals = 0;
                co_await finish(order.deploymentId, *run);
            } else if (run.error().kind == ServiceError::Kind::InUse && ++refusals <= waiting.size()) {
                waiting.append(order.deploymentId);
            } else {
                co_return fail(run.error().message);
            }
        }
        co_return {};
    }

    Async<> finish(QString deploymentId, StartedRun run)
    {
        const ExecutionService::Relay relay = [this, deploymentId](const model::Event &event) {
            m_call.log(event.level, relayedText(deploymentId, event), model::EventKind::Relayed);
        };
        const model::Execution ended =
            co_await m_service.follow(run, std::chrono::milliseconds::max(), relay);
        if (ended.status == model::Status::Terminated)
            co_return {};
        const QString cause = co_await m_service.causeOf(ended);
        co_return fail(cause);
    }

    std::unique_ptr<workflow::Driver> m_driver;
    WorkflowCall &m_call;
    ExecutionService &m_service;
    std::shared_ptr<Interruption> m_interruption = std::make_shared<Interruption>();
    Async<> m_work;
    bool m_isWaiting = false;
    std::optional<Result<>> m_ending;
};

} // namespace

bool uninstallsServices(const dsl::Workflow &definition, const ValueMap &parameters)
{
    return definition.implementation == u"cloudify.plugins.workflows.uninstall"
           && Value(parameters)["recursive"].toBool();
}

ValueMap parametersForOthers(const dsl::Workflow &definition, const ValueMap &parameters)
{
    const bool isRecursive = uninstallsServices(definition, parameters);
    ValueMap passed;
    for (const Entry &parameter : parameters) {
        // The other has defaults of its own, and an uninstall's filters name this deployment's nodes.
        const dsl::PropertyDefinition *declared = definition.parameters.find(parameter.name);
        const bool isDefault = declared && declared->defaultValue == parameter.value;
        if (!isDefault
            && (!isRecursive || parameter.name == u"recursive" || parameter.name == u"ignore_failure"))
            passed.insert(parameter);
    }
    return passed;
}

std::unique_ptr<workflow::Driver> withOthersFirst(std::unique_ptr<workflow::Driver> driver,
                                                  WorkflowCall &call)
{
    const dsl::Workflow &definition = call.definition();
    if (!driver || !(definition.isCascading || uninstallsServices(definition, call.execution().parameters)))
        return driver;
    ExecutionService *service = call.services().deployments.executions();
    return service ? std::make_unique<OthersFirst>(std::move(driver), call, *service) : std::move(driver);
}

} // namespace cyano::engine
