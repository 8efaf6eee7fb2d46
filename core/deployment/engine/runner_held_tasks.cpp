// How the Runner serves a driver that keeps its own graph, and holds each task until its turn has come.

#include "core/deployment/engine/runner.h"

#include "core/base/tr.h"
#include "core/deployment/engine/preflight.h"
#include "core/deployment/engine/report.h"

namespace cyano::engine {

using model::TaskRecord;
using model::TaskStatus;

Result<> Runner::checkTasks(const model::Tasks &tasks)
{
    Preflight preflight(m_deployment, m_store, m_journal.vault(), m_plugins, m_execution.options);
    for (model::Task task : tasks) {
        // They are plain data, which must not be taken for a function.
        if (dsl::containsFunction(task.inputs))
            task.inputs = {};
        preflight.needTask(task);
    }
    QStringList errors;
    for (const Diagnostic &finding : preflight.findings()) {
        if (finding.severity == Severity::Error)
            errors.append(finding.message());
    }
    return errors.isEmpty() ? Result<>() : fail(errors.join(u'\n'));
}

Result<> Runner::release(const model::Task &released)
{
    TaskRecord &task = m_tasks[released.id];
    Q_ASSERT(task.status == TaskStatus::Failed
             || (task.status == TaskStatus::Pending && task.hold == model::Task::Hold::Held));
    if (const Result<> sound = workflow::checkTask(m_deployment.topology, released); !sound)
        return sound;
    const Result<Value> inputs = m_journal.vault().seal(released.inputs);
    if (!inputs)
        return inputs.failure();
    const QList<model::Wait> waits = task.waitsFor;
    static_cast<model::Task &>(task) = released;
    task.inputs = inputs->map();
    task.waitsFor = waits;
    task.hold = model::Task::Hold::Released;
    if (task.status == TaskStatus::Failed)
        task.status = TaskStatus::Retrying;
    m_store.saveTask(m_execution, task);
    m_store.saveResult(m_execution, task);
    m_queue.putBack(task.id);
    return {};
}

void Runner::ignoreFailure(TaskRecord &task)
{
    if (task.status != TaskStatus::Failed)
        return;
    task.status = TaskStatus::Ignored;
    ++m_execution.operationsDone;
    m_store.saveTask(m_execution, task);
    m_journal.log(&task, model::Level::Warning, model::EventKind::Log,
                  Tr::tr("The workflow goes on past this failure"));
    // Now, while the instance still has its runtime properties, and before a scale-in forgets it.
    if (const QString line = leftoverOfPassedOver(m_deployment.topology, task); !line.isEmpty())
        m_execution.leftovers.append(line);
}

void Runner::closeHeldTasks()
{
    for (TaskRecord &task : m_tasks) {
        if (task.hold == model::Task::Hold::None || task.isOver())
            continue;
        if (task.status == TaskStatus::Failed) {
            ignoreFailure(task);
        } else {
            task.status = TaskStatus::Skipped;
            --m_execution.operationsTotal;
            m_store.saveTask(m_execution, task);
        }
    }
}

} // namespace cyano::engine
