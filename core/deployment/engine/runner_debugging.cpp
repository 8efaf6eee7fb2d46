// How the Runner pauses, and does what the user then asks.

#include "core/deployment/engine/runner.h"

#include "core/base/tr.h"
#include "core/deployment/engine/report.h"
#include "core/deployment/engine/staged_reload.h"

namespace cyano::engine {

using model::Intervention;
using model::Level;
using model::TaskRecord;
using model::TaskStatus;

namespace {

QString account(Intervention::Kind kind)
{
    switch (kind) {
    case Intervention::Kind::Step:
        return Tr::tr("Stepped by the user");
    case Intervention::Kind::Retry:
        return Tr::tr("Retried by the user");
    case Intervention::Kind::Skip:
        return Tr::tr("Skipped by the user");
    default:
        return Tr::tr("Continued by the user");
    }
}

} // namespace

bool Runner::pausesBefore(const TaskRecord &task) const
{
    if (!task.isOperation())
        return false;
    const auto covers = [&](const model::OperationFilter &filter) {
        return filter.covers(task, m_deployment.topology.find(task.instanceId)->node);
    };
    // A breakpoint stops an operation once, not before each of its retries.
    return m_pausesAtNext
           || (task.status == TaskStatus::Pending
               && std::ranges::any_of(m_execution.options.debugging.breakpoints, covers));
}

void Runner::pause(TaskRecord &task, TaskStatus status)
{
    m_pausesAtNext = false;
    m_isStepping = false;
    Q_ASSERT(task.isOperation() && !m_paused.contains(task.id));
    m_paused.insert(task.id);
    task.retryNumber += task.status == TaskStatus::Retrying;
    task.status = status;
    task.nextTryAt = 0;
    m_store.saveTask(m_execution, task);
    m_journal.log(&task, Level::Warning, model::EventKind::TaskPaused,
                  status == TaskStatus::Paused ? Tr::tr("Paused before it runs")
                                               : Tr::tr("Paused at this failure"));
}

void Runner::unpause(TaskRecord &task, Intervention::Kind kind)
{
    m_paused.erase(task.id);
    if (!isEnding())
        m_journal.log(&task, kind == Intervention::Kind::Skip ? Level::Warning : Level::Info,
                      model::EventKind::Intervention, account(kind));
    const bool hasFailed = task.status == TaskStatus::PausedAfterFailure;
    if (kind == Intervention::Kind::Skip) {
        if (const QString line = leftoverOfPassedOver(m_deployment.topology, task); !line.isEmpty())
            m_execution.leftovers.append(line);
        conclude(task, TaskStatus::Skipped, {});
    } else if (kind == Intervention::Kind::Continue && hasFailed) {
        failFinally(task);
    } else {
        task.status = TaskStatus::Pending;
        task.retryNumber += hasFailed;
        m_store.saveTask(m_execution, task);
        m_released.append(task.id);
    }
    m_pausesAtNext = m_isStepping = kind == Intervention::Kind::Step;
}

Result<> Runner::adopt(const QString &stagedName)
{
    if (!m_beforeTrial)
        return adoptReload(m_store, m_deployment, stagedName);
    // What is stored must be the instances as they really are, and not as the trial sees them.
    Deployed stored{m_deployment.record, *m_beforeTrial};
    if (const Result<> adopted = adoptReload(m_store, stored, stagedName); !adopted)
        return adopted;
    m_deployment.record = stored.record;
    m_beforeTrial = stored.topology;
    workflow::Topology &trial = m_deployment.topology;
    trial.putInForce(stored.topology.revisions().value(stored.record.revision));
    for (qsizetype index = 0; index < trial.instances().size(); ++index)
        trial.moveInstance(dsl::NodeInstance(trial.instances()[index]), stored.record.revision);
    return {};
}

void Runner::reload(const Intervention &request)
{
    if (!request.name.isEmpty()) {
        // What is waiting to be stored must not go with a reload that fails.
        const Result<> stored = m_journal.commit();
        if (!stored) {
            m_failure = stored.error();
            return dropWaitingTasks();
        }
        if (const Result<> adopted = adopt(request.name); !adopted) {
            return m_journal.log(nullptr, Level::Error, model::EventKind::Intervention,
                                 Tr::tr("Nothing was reloaded. %1").arg(adopted.error()));
        }
        m_execution.revision = m_deployment.record.revision;
    }
    m_journal.log(nullptr, Level::Info, model::EventKind::Intervention,
                  request.value.value_or(Value()).string());
    for (const int id : std::set(m_paused)) {
        if (m_tasks[id].status == TaskStatus::PausedAfterFailure)
            unpause(m_tasks[id], Intervention::Kind::Retry);
    }
}

void Runner::intervene(const Intervention &intervention)
{
    if (m_ended)
        return;
    switch (intervention.kind) {
    case Intervention::Kind::Pause:
        m_pausesAtNext = true;
        m_journal.log(nullptr, Level::Info, model::EventKind::Intervention,
                      Tr::tr("The user asked to pause before the next operation"));
        break;
    case Intervention::Kind::Continue:
        m_pausesAtNext = m_isStepping = false;
        while (!m_paused.empty())
            unpause(m_tasks[*m_paused.begin()], Intervention::Kind::Continue);
        break;
    case Intervention::Kind::Step:
    case Intervention::Kind::Retry:
    case Intervention::Kind::Skip:
        if (m_paused.contains(intervention.task))
            unpause(m_tasks[intervention.task], intervention.kind);
        break;
    case Intervention::Kind::Reload:
        reload(intervention);
        break;
    case Intervention::Kind::SetProperty:
        m_journal.editProperty(intervention);
        break;
    case Intervention::Kind::SetDebugging:
        m_execution.options.debugging = intervention.debugging;
        m_store.saveOptions(m_execution);
        m_journal.log(nullptr, Level::Info, model::EventKind::Intervention,
                      Tr::tr("The user changed where the run pauses or fails"));
        break;
    }
    wake();
}

} // namespace cyano::engine
