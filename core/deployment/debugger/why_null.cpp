#include "core/deployment/debugger/why_null.h"

#include "core/base/tr.h"
#include "core/deployment/debugger/tracer.h"
#include "core/deployment/engine/plugin.h"

namespace cyano::debugger {

namespace {

/// How much of the history an attempt could see.
qsizetype historyBefore(const Recording &recording, const model::TaskRecord &task)
{
    qint64 began = 0;
    for (const model::Attempt &attempt : recording.attempts) {
        if (attempt.task == task.id)
            began = attempt.startedAt;
    }
    if (began == 0 || task.status == model::TaskStatus::Paused)
        return recording.history.size();
    const auto isUnseen = [&](const model::Change &change) {
        const bool isOwn = change.task == task.id && change.executionId == recording.execution.id
                           && change.kind != model::Change::Kind::State;
        return change.time > began || (change.time == began && isOwn);
    };
    return std::ranges::find_if(recording.history, isUnseen) - recording.history.begin();
}

QList<Trace> worstFirst(QList<Trace> traces)
{
    std::ranges::stable_sort(traces, {},
                             [](const Trace &trace) { return std::pair(!trace.lacksValue, !trace.fix); });
    return traces;
}

} // namespace

QList<Trace> traceTask(const model::DeploymentView &view, const Recording &recording, int task,
                       const OtherViews &others)
{
    if (task < 0 || task >= recording.tasks.size() || !recording.tasks[task].isOperation())
        return {};
    const model::TaskRecord &record = recording.tasks[task];
    const std::span<const model::Change> history(recording.history);
    const qsizetype seen = historyBefore(recording, record);
    const QList<model::Instance> instances =
        seen == std::ssize(history) ? view.instances : instancesAfter(view, history.first(seen));
    const engine::Deployed deployment{view.deployment, {view, instances}, view.isRehearsal};
    if (!deployment.topology.find(record.instanceId) || !deployment.topology.find(record.actorId()))
        return {};

    // The instance may have moved to another revision since the task ran.
    const dsl::Node &node = deployment.topology.nodeOf(*deployment.topology.find(record.instanceId));
    if ((record.side != model::Task::Side::Node && !node.findRelationship(record.link.relationship))
        || !deployment.topology.operationOf(record))
        return {};

    const engine::Site site = engine::Site::of(deployment, record);
    const Circumstances circumstances{deployment,
                                      history.first(seen),
                                      history.subspan(seen),
                                      &recording,
                                      record.stage == model::StageKind::Install
                                          ? deployment.topology.find(record.instanceId)->node
                                          : QString(),
                                      others};
    QList<Trace> properties = traceAll(circumstances, site.node.properties, {}, {record.actorId()}, false);
    for (Trace &trace : properties)
        trace.isNodeProperty = true;
    return worstFirst(traceAll(circumstances, site.inputs, {}, engine::Scope::of(record), true) + properties);
}

QList<Trace> traceOutput(const model::DeploymentView &view, const dsl::Output &output,
                         const QList<model::Change> &history, const OtherViews &others)
{
    const engine::Deployed deployment{view.deployment, {view, view.instances}, view.isRehearsal};
    return worstFirst(traceAll({.deployment = deployment, .earlier = history, .others = others}, output.value,
                               output.name, {}, true));
}

} // namespace cyano::debugger
