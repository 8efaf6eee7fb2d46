#include "core/engine/report.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/secrets/vault.h"

namespace cyano::engine {

using store::TaskRecord;
using store::TaskStatus;

namespace {

QString shortName(QString operation)
{
    return operation.remove("cloudify.interfaces.");
}

} // namespace

QString describe(const workflow::Task &task)
{
    const QString link = task.side == workflow::Task::Side::Node ? QString() : " -> " + task.link.targetId;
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
    const QString cause = Tr::tr("%1 failed: %2").arg(describe(*first), first->error);
    return count == 1 ? cause : cause + u'\n' + Tr::tr("Other operations that failed: %1.").arg(count - 1);
}

QStringList leftovers(const workflow::Topology &topology, const QList<TaskRecord> &tasks)
{
    QMap<QString, QStringList> reasons;
    for (const TaskRecord &task : tasks) {
        if (task.stage != u"uninstall" && task.stage != u"rollback")
            continue;
        const workflow::Instance &instance = *topology.find(task.instanceId);
        if (task.status == TaskStatus::Failed || task.status == TaskStatus::Ignored)
            reasons[instance.id].append(Tr::tr("%1 failed").arg(shortName(task.operation)));
        else if (task.status == TaskStatus::Skipped)
            reasons[instance.id].append(Tr::tr("%1 was skipped").arg(shortName(task.operation)));
        else if (task.stateAfter == workflow::State::Deleted && instance.isLive())
            reasons[instance.id].append(Tr::tr("it is still %1").arg(workflow::stateName(instance.state)));
    }
    QStringList lines;
    for (auto reason = reasons.cbegin(); reason != reasons.cend(); ++reason) {
        constexpr qsizetype longest = 1000;
        const ValueMap &properties = topology.find(reason.key())->runtimeProperties;
        lines.append(reason.key() + ": " + reason->join(u", ") + u'.');
        if (!properties.isEmpty()) {
            const QString text = QString::fromUtf8(toJson(secrets::hide(properties)));
            lines.last() += u' ' + Tr::tr("Its runtime properties: %1").arg(text.left(longest));
        }
    }
    return lines;
}

} // namespace cyano::engine
