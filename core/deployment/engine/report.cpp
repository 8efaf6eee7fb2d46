#include "core/deployment/engine/report.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/system/secrets/vault.h"

#include <QScopedValueRollback>

namespace cyano::engine {

using model::TaskRecord;
using model::TaskStatus;

namespace {

QString shortName(const QString &operation)
{
    return dsl::cloudifyName(operation).remove("cloudify.interfaces.");
}

const QString notedMark = QStringLiteral(": left behind. ");
const QString forgottenReason = QStringLiteral("it was forgotten by --skip-uninstall");

bool removes(const TaskRecord &task)
{
    return task.hold == model::Task::Hold::None
           && (task.stage == model::StageKind::Uninstall || task.stage == model::StageKind::Rollback);
}

/// A custom workflow has no stages, so only an operation's name tells that it removes something.
bool removesForDriver(const TaskRecord &task)
{
    static const QStringList operations = {"lifecycle.stop", "lifecycle.delete", "lifecycle.postdelete",
                                           "relationship_lifecycle.unlink"};
    return task.hold != model::Task::Hold::None && operations.contains(shortName(task.operation));
}

QString stillLive(const model::Instance &instance)
{
    return Tr::tr("it is still %1").arg(model::stateName(instance.state));
}

QString leftoverLine(const model::Instance &instance, const QStringList &reasons)
{
    QString line = instance.id + ": " + reasons.join(u", ") + u'.';
    // In full, since a scale-in forgets the instance, and a heal gives it new ones.
    if (!instance.runtimeProperties.isEmpty()) {
        line += u' '
                + Tr::tr("Its runtime properties: %1")
                      .arg(QString::fromUtf8(toJson(secrets::hide(instance.runtimeProperties))));
    }
    return line;
}

} // namespace

QString describe(const model::Task &task)
{
    const QString link = task.side == model::Task::Side::Node ? QString() : " -> " + task.link.targetId;
    return task.instanceId + link + ": " + shortName(task.operation);
}

QString rootFailure(const QList<TaskRecord> &tasks)
{
    const TaskRecord *first = nullptr;
    int count = 0;
    for (const TaskRecord &task : tasks) {
        if (task.status != TaskStatus::Failed)
            continue;
        ++count;
        if (!first || first->stage != task.stage || task.endedAt < first->endedAt)
            first = &task;
    }
    if (!first)
        return {};
    QString cause = Tr::tr("%1 failed: %2").arg(describe(*first), first->error);
    if (first->maxRetries > 0 && first->retryNumber >= first->maxRetries) {
        cause +=
            u'\n'
            + Tr::tr(
                  "That was the last of %1 attempts. The operation's max_retries, or else --task-retries, sets the number of retries.")
                  .arg(qint64(first->retryNumber) + 1);
    }
    return count == 1 ? cause : cause + u'\n' + Tr::tr("Other operations that failed: %1.").arg(count - 1);
}

QStringList leftovers(const workflow::Topology &topology, const QList<TaskRecord> &tasks)
{
    QMap<QString, QStringList> reasons;
    for (const TaskRecord &task : tasks) {
        if (!removes(task))
            continue;
        const model::Instance &instance = *topology.find(task.instanceId);
        if (task.status == TaskStatus::Failed || task.status == TaskStatus::Ignored)
            reasons[instance.id].append(Tr::tr("%1 failed").arg(shortName(task.operation)));
        else if (task.status == TaskStatus::Skipped)
            reasons[instance.id].append(Tr::tr("%1 was skipped").arg(shortName(task.operation)));
        else if (task.stateAfter == model::State::Deleted && instance.isLive())
            reasons[instance.id].append(stillLive(instance));
    }
    QStringList lines;
    for (const TaskRecord &task : tasks) {
        const bool hasGone =
            task.stateAfter == model::State::Deleted || task.stateAfter == model::State::Uninitialized;
        if (removes(task) && hasGone)
            lines += notedLeftovers(*topology.find(task.instanceId));
    }
    for (auto reason = reasons.cbegin(); reason != reasons.cend(); ++reason)
        lines.append(leftoverLine(*topology.find(reason.key()), *reason));
    return lines;
}

QString leftoverOfPassedOver(const workflow::Topology &topology, const TaskRecord &task)
{
    const model::Instance *instance = topology.find(task.instanceId);
    if (!instance || !removesForDriver(task))
        return {};
    const QString reason =
        task.status == TaskStatus::Ignored ? Tr::tr("%1 failed") : Tr::tr("%1 was skipped");
    return leftoverLine(*instance, {reason.arg(shortName(task.operation))});
}

QStringList notedLeftovers(const model::Instance &instance)
{
    const Value noted = secrets::hide(Value(instance.notes)["leftovers"]);
    QStringList lines;
    for (const Value &sentence : noted.list())
        lines.append(instance.id + notedMark + sentence.string());
    return lines;
}

QString leftoverElsewhere(const QString &instanceId, const QString &deploymentId, const QString &line)
{
    const QString sentence = Tr::tr("In the deployment '%1': %2").arg(deploymentId, line);
    return instanceId.isEmpty() ? sentence : instanceId + notedMark + sentence;
}

QString leftoverOfLive(const model::Instance &instance)
{
    const QScopedValueRollback stored(threadIsNeutral, true);
    return leftoverLine(instance, {stillLive(instance)});
}

QString leftoverOfForgotten(const model::Instance &instance)
{
    const QScopedValueRollback stored(threadIsNeutral, true);
    return leftoverLine(instance, {forgottenReason});
}

bool isAboutPassedOver(const QString &leftover, const QList<TaskRecord> &tasks)
{
    if (leftover.section(": ", 1).startsWith(forgottenReason))
        return true;
    return std::ranges::any_of(tasks, [&](const TaskRecord &task) {
        if (leftover.startsWith(task.instanceId + notedMark))
            return removes(task);
        return (task.status == TaskStatus::Ignored || task.status == TaskStatus::Skipped)
               && (removes(task) || removesForDriver(task)) && leftover.startsWith(task.instanceId + u':');
    });
}

} // namespace cyano::engine
