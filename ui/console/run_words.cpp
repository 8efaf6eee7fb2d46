#include "ui/console/run_words.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QLocale>

namespace cyano::ui {

using store::Status;
using store::TaskStatus;
using workflow::State;

namespace {

/// The higher it is, the more it matters when a node's instances differ.
int urgency(RunState state)
{
    static const QList<RunState> rising{RunState::None,     RunState::Skipped, RunState::Done,
                                        RunState::Waiting,  RunState::Blocked, RunState::Running,
                                        RunState::Retrying, RunState::Paused,  RunState::Failed};
    return int(rising.indexOf(state));
}

RunStatus restingStatus(State state)
{
    return {state == State::Started ? RunState::Done : RunState::Skipped, stateWord(state)};
}

RunStatus statusFrom(const store::TaskRecord &task, State state, const store::Execution &execution)
{
    if (task.status == TaskStatus::Failed)
        return {.state = RunState::Failed,
                .text = Tr::tr("Failed in %1").arg(shortOperation(task.operation)),
                .detail = task.error};
    if (task.isOver())
        return {};
    if (!execution.isActive()) {
        return execution.status == Status::Failed ? RunStatus{RunState::Blocked, Tr::tr("Blocked")}
                                                  : RunStatus();
    }
    if (task.status == TaskStatus::Pending)
        return {RunState::Waiting, Tr::tr("Waiting")};
    if (task.status == TaskStatus::Retrying || task.retryNumber > 0)
        return {.state = RunState::Retrying, .text = verdictOf(task).text, .detail = task.error};
    return {RunState::Running,
            task.stateBefore ? stateWord(state) : Tr::tr("Running %1").arg(shortOperation(task.operation))};
}

} // namespace

Verdict verdictOf(const store::Execution &execution)
{
    switch (execution.status) {
    case Status::Pending:
        return {{"waiting", Role::Accent}, Tr::tr("starting")};
    case Status::Started:
        return {{"running", Role::Accent}, Tr::tr("running")};
    case Status::Cancelling:
    case Status::KillCancelling:
        return {{"waiting", Role::Warning}, Tr::tr("cancelling")};
    case Status::Cancelled:
        return {{"skipped", Role::Warning}, Tr::tr("cancelled")};
    case Status::Terminated:
        return {{"done", Role::Done}, Tr::tr("finished")};
    case Status::Interrupted:
        return {{"warning", Role::Warning}, Tr::tr("interrupted")};
    case Status::Failed:
        break;
    }
    return {{"failed", Role::Failed}, Tr::tr("failed")};
}

Verdict verdictOf(const store::TaskRecord &task)
{
    const int attempt = task.retryNumber + 1;
    const QString attemptText = task.maxRetries < 0
                                    ? Tr::tr("Attempt %1").arg(attempt)
                                    : Tr::tr("Attempt %1 of %2").arg(attempt).arg(task.maxRetries + 1);
    switch (task.status) {
    case TaskStatus::Pending:
        return {{"waiting", Role::SecondaryText}, Tr::tr("Waiting")};
    case TaskStatus::Running:
        return {{"running", Role::Accent}, task.retryNumber > 0 ? attemptText : Tr::tr("Running")};
    case TaskStatus::Retrying:
        return {{"retrying", Role::Warning}, attemptText};
    case TaskStatus::Succeeded:
        return {{"done", Role::Done}, durationText(task.endedAt - task.startedAt)};
    case TaskStatus::Paused:
        return {{"pause", Role::Warning}, Tr::tr("Paused")};
    case TaskStatus::PausedAfterFailure:
        return {{"pause", Role::Failed}, Tr::tr("Failed, and paused")};
    case TaskStatus::Skipped:
        return {{"skipped", Role::Warning}, Tr::tr("Skipped")};
    case TaskStatus::Ignored:
        return {{"skipped", Role::Warning}, Tr::tr("Failed, and ignored")};
    case TaskStatus::Failed:
        break;
    }
    return {{"failed", Role::Failed}, Tr::tr("Failed")};
}

Verdict verdictOf(const targets::DeploymentSummary &summary, qint64 now)
{
    if (!summary.lastExecution)
        return {{"skipped"}, Tr::tr("not installed")};
    const store::Execution &last = *summary.lastExecution;
    Verdict verdict = verdictOf(last);
    const QString age = ageText(now - last.endedAt);
    if (last.status == Status::Started) {
        verdict.text = Tr::tr("%1 · %2 of %3")
                           .arg(last.workflow, QString::number(last.operationsDone),
                                QString::number(last.operationsTotal));
    } else if (last.status != Status::Terminated) {
        verdict.text = last.workflow + QStringLiteral(" · ") + verdict.text;
    } else if (last.workflow == u"install") {
        verdict.text = Tr::tr("installed %1").arg(age);
    } else if (last.workflow == u"uninstall") {
        verdict = {{"skipped"}, Tr::tr("uninstalled %1").arg(age)};
    } else {
        verdict.text = Tr::tr("%1 finished %2").arg(last.workflow, age);
    }
    return verdict;
}

QString stateWord(State state)
{
    const QStringList words{Tr::tr("Not created"), Tr::tr("Initializing"), Tr::tr("Creating"),
                            Tr::tr("Created"),     Tr::tr("Configuring"),  Tr::tr("Configured"),
                            Tr::tr("Starting"),    Tr::tr("Started"),      Tr::tr("Stopping"),
                            Tr::tr("Stopped"),     Tr::tr("Deleting"),     Tr::tr("Deleted")};
    return words.value(int(state));
}

QString shortOperation(const QString &operation)
{
    return operation.section(u'.', -1);
}

QString durationText(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    if (seconds < 10)
        return Tr::tr("%1 s").arg(
            QLocale().toString(double(std::max<qint64>(milliseconds, 0)) / 1000, 'f', 1));
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString ageText(qint64 milliseconds)
{
    const qint64 minutes = milliseconds / 60'000;
    if (minutes < 1)
        return Tr::tr("just now");
    if (minutes < 60)
        return Tr::tr("%1 min ago").arg(minutes);
    const qint64 hours = minutes / 60;
    return hours < 48 ? Tr::tr("%1 h ago").arg(hours) : Tr::tr("%1 days ago").arg(hours / 24);
}

QString valueText(const Value &value)
{
    return value.isString() ? value.string() : QString::fromUtf8(toJson(value));
}

QHash<QString, RunStatus> nodeStatuses(const targets::DeploymentView &view)
{
    QHash<QString, State> states;
    for (const workflow::Instance &instance : view.instances)
        states.insert(instance.id, instance.state);
    QHash<QString, RunStatus> busy;
    for (const store::TaskRecord &task : view.tasks) {
        const RunStatus status = statusFrom(task, states.value(task.instanceId), view.executions.last());
        if (urgency(status.state) > urgency(busy.value(task.instanceId).state))
            busy.insert(task.instanceId, status);
    }

    QHash<QString, RunStatus> nodes;
    for (const workflow::Instance &instance : view.instances) {
        const RunStatus own = busy.value(instance.id, restingStatus(instance.state));
        RunStatus &node = nodes[instance.node];
        const int count = std::max(node.instances, 0) + 1;
        const int done = std::max(node.instancesDone, 0) + (busy.contains(instance.id) ? 0 : 1);
        if (urgency(own.state) > urgency(node.state))
            node = own;
        node.instances = count;
        node.instancesDone = done;
    }
    return nodes;
}

} // namespace cyano::ui
