#include "core/targets/local/view_reader.h"

#include "core/base/tr.h"
#include "core/deployment/engine/outputs.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/deployment/workflow/availability.h"
#include "core/deployment/workflow/update.h"
#include "core/system/secrets/vault.h"

namespace cyano::targets {

namespace {

void unseal(model::Instance &instance, engine::Evaluator &evaluator)
{
    if (!instance.notes.isEmpty())
        instance.notes = secrets::hide(instance.notes).map();
    if (instance.runtimeProperties.isEmpty())
        return;
    const Result<Value> properties = evaluator.unseal(instance.runtimeProperties);
    instance.runtimeProperties = (properties ? *properties : secrets::hide(instance.runtimeProperties)).map();
}

} // namespace

Result<ViewReader::Update> ViewReader::read(store::Store &store)
{
    const Result<std::optional<model::Deployment>> record = store.findDeployment(m_id);
    if (!record)
        return record.failure();
    if (!*record || (*record)->key != m_view.deployment.key)
        *this = ViewReader(*m_environment, m_id, m_detail);
    if (!*record)
        return Update();
    m_view.deployment = **record;
    m_view.isRehearsal = m_environment->isRehearsal();
    m_view.extensions = m_environment->extensions();

    // The status is read first, so that an execution which has ended is seen with all that it did.
    const Result<QList<model::Execution>> executions = store.executions(m_view.deployment);
    if (!executions)
        return executions.failure();
    const Result<qint64> lastEventId = store.lastEventId(m_view.deployment);
    if (!lastEventId)
        return lastEventId.failure();
    m_view.executions = *executions;
    for (model::Execution &execution : m_view.executions)
        engine::hideTypedPasswords(execution);
    m_view.lastEventId = *lastEventId;

    QSet<QString> changed;
    if (m_detail != Detail::Progress) {
        if (const Result<> done = readInstances(store, changed); !done)
            return done.failure();
        secrets::Vault revealing(m_environment->keychain(), secrets::Vault::Reach::Generated);
        engine::Evaluator evaluator(*m_deployment, store,
                                    m_detail == Detail::Revealing ? &revealing : nullptr);
        if (!changed.isEmpty()) {
            m_view.instances = m_deployment->topology.instances();
            for (model::Instance &instance : m_view.instances)
                unseal(instance, evaluator);
        }
        m_view.unavailableWorkflows.clear();
        for (const dsl::Workflow &definition : m_view.blueprint->workflows) {
            if (const QString reason = workflow::whyUnavailable(m_deployment->topology, definition);
                !reason.isEmpty())
                m_view.unavailableWorkflows.insert(definition.name, reason);
        }
        if (!changed.isEmpty() || std::ranges::none_of(*executions, &model::Execution::isActive))
            engine::evaluateOutputs(evaluator, m_view);
    }
    if (m_detail == Detail::Everything) {
        if (const Result<> done = readTasks(store, changed); !done)
            return done.failure();
        evaluatePausedInputs(store);
    }
    return Update{m_view, changed};
}

Result<> ViewReader::readInstances(store::Store &store, QSet<QString> &changed)
{
    if (!m_deployment)
        m_deployment = engine::Deployed{.record = m_view.deployment, .isRehearsal = m_view.isRehearsal};
    workflow::Topology &topology = m_deployment->topology;
    topology.setExtensions(m_view.extensions);
    const Result<store::Changed<model::Instance>> written =
        store.instances(m_view.deployment, m_instanceSequence);
    if (!written)
        return written.failure();
    m_instanceSequence = written->sequence;
    bool isReshaped = !m_view.blueprint || m_deployment->record.revision != m_view.deployment.revision
                      || m_deployment->record.scaling != m_view.deployment.scaling;
    for (const model::Instance &instance : written->records) {
        changed.insert(instance.id);
        const model::Instance *known = topology.find(instance.id);
        isReshaped =
            isReshaped || !known || known->links != instance.links || known->revision != instance.revision;
        if (known)
            topology.edit(instance.id) = instance;
    }
    if (isReshaped) {
        for (const model::Instance &instance : topology.instances())
            changed.insert(instance.id);
        m_deployment->record = m_view.deployment;
        if (const Result<> loaded = engine::loadTopology(store, *m_deployment); !loaded) {
            // The next reading starts again.
            m_view.blueprint.reset();
            return loaded;
        }
        m_view.blueprint = topology.blueprint();
        m_view.inputs = engine::hideTypedPasswords(topology.revision().inputs).map();
        m_view.revisions.insert(topology.revisions());
        if (m_detail == Detail::Everything)
            readEarlierRevisions(store);
    }
    return {};
}

void ViewReader::readEarlierRevisions(store::Store &store)
{
    for (int number = 1; number < m_view.deployment.revision; ++number) {
        if (m_view.revisions.contains(number))
            continue;
        // Only a replay needs it, so damage to it must not hide the present.
        if (const Result<model::RevisionPtr> revision = store.revision(m_view.deployment, number))
            m_view.revisions.insert(number, *revision);
    }
}

Result<> ViewReader::readTasks(store::Store &store, QSet<QString> &changed)
{
    if (m_view.executions.isEmpty())
        return {};
    const model::Execution last = model::currentExecution(m_view.executions);
    if (std::exchange(m_executionOfTasks, last.id) != last.id) {
        for (const model::TaskRecord &task : std::exchange(m_view.tasks, {}))
            changed.insert(task.instanceId);
        m_taskSequence = 0;
    }
    const Result<store::Changed<model::TaskRecord>> written = store.tasks(last, m_taskSequence);
    if (!written)
        return written.failure();
    m_taskSequence = written->sequence;
    for (const model::TaskRecord &task : withSecretsHidden(written->records)) {
        if (task.id < m_view.tasks.size())
            m_view.tasks[task.id] = task;
        else
            m_view.tasks.append(task);
        changed << task.instanceId << task.actorId();
    }
    return {};
}

void ViewReader::evaluatePausedInputs(store::Store &store)
{
    m_view.pausedInputs.clear();
    if (std::ranges::none_of(m_view.executions, &model::Execution::isPaused))
        return;
    const Result<model::Checkpoint> checkpoint = store.checkpoint(model::currentExecution(m_view.executions));
    if (!checkpoint)
        return;
    engine::Deployed deployment = *m_deployment;
    deployment.topology = workflow::topologyDuring(deployment.topology, checkpoint->stage, checkpoint->memo);
    engine::Evaluator evaluator(deployment, store, nullptr);
    for (const model::TaskRecord &task : std::as_const(m_view.tasks)) {
        // The instances were read first, and may be a moment behind.
        const model::Instance *instance =
            task.isPaused() ? deployment.topology.find(task.instanceId) : nullptr;
        if (!instance || !deployment.topology.find(task.actorId())
            || (task.side != model::Task::Side::Node && !instance->links.contains(task.link))
            || !deployment.topology.operationOf(task))
            continue;
        ValueMap &inputs = m_view.pausedInputs[task.id];
        const engine::Site site = engine::Site::of(deployment, task);
        for (const Entry &input : site.inputs.map()) {
            const Result<Value> value = evaluator.evaluate(input.value, engine::Scope::of(task));
            inputs.insert({input.name, value ? *value : Value(value.error()), input.keyRange});
        }
    }
}

QList<model::TaskRecord> withSecretsHidden(QList<model::TaskRecord> tasks)
{
    for (model::TaskRecord &task : tasks) {
        if (task.isFromPlugin) {
            task.inputs = secrets::hide(task.inputs).map();
            task.result = secrets::hide(task.result);
        }
    }
    return tasks;
}

Result<QList<DeploymentSummary>> readSummaries(store::Store &store)
{
    const Result<QList<model::Deployment>> deployments = store.deployments();
    if (!deployments)
        return deployments.failure();
    QList<DeploymentSummary> summaries;
    for (const model::Deployment &deployment : *deployments) {
        const Result<QList<model::Execution>> executions = store.executions(deployment);
        if (!executions)
            return executions.failure();
        const Result<QMap<model::State, int>> counts = store.countInstances(deployment);
        if (!counts)
            return counts.failure();
        using enum model::State;
        const int total = std::accumulate(counts->begin(), counts->end(), 0);
        summaries.append(
            {deployment,
             executions->isEmpty() ? std::nullopt : std::optional(model::currentExecution(*executions)),
             total, counts->value(Started), total - counts->value(Uninitialized) - counts->value(Deleted)});
    }
    return summaries;
}

} // namespace cyano::targets
