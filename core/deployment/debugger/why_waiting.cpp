#include "core/deployment/debugger/why_waiting.h"

#include "core/base/tr.h"
#include "core/deployment/engine/report.h"

namespace cyano::debugger {

using model::TaskStatus;

namespace {

std::optional<Edge> edgeFrom(const workflow::Topology &topology, const QString &sourceId,
                             const QString &targetId, const QString &type)
{
    const model::Instance *source = topology.find(sourceId);
    for (const dsl::InstanceLink &link : source ? source->links : QList<dsl::InstanceLink>()) {
        if (link.targetId == targetId && topology.relationshipOf(*source, link).type == type) {
            // The picture is of the revision in force, which may have it elsewhere, or not at all.
            const dsl::Node *shown = topology.blueprint()->nodes.find(source->node);
            return Edge{source->node, shown ? shown->indexOf(link.relationship) : -1};
        }
    }
    return {};
}

WaitingLink explain(const workflow::Topology &topology, const Prerequisite &prerequisite, bool isCustom)
{
    WaitingLink link{prerequisite.task};
    QStringList reasons;
    for (const Hop &hop : prerequisite.via) {
        const QString type = hop.type.section(u'.', -1);
        const std::optional<Edge> backwards = edgeFrom(topology, hop.awaitedId, hop.waitingId, hop.type);
        if (const std::optional<Edge> edge =
                backwards ? backwards : edgeFrom(topology, hop.waitingId, hop.awaitedId, hop.type))
            link.edges.append(*edge);
        reasons.append(
            backwards ? Tr::tr("%1 goes first, because it has the relationship %2 to %3")
                            .arg(hop.awaitedId, type, hop.waitingId)
                      : Tr::tr("%1 has the relationship %2 to %3").arg(hop.waitingId, type, hop.awaitedId));
    }
    if (reasons.isEmpty())
        reasons.append(isCustom ? Tr::tr("The workflow's graph puts it first")
                                : Tr::tr("It is the previous step of the same instance"));
    link.reason = reasons.join(u"; ");
    return link;
}

} // namespace

QString verdictOn(const model::TaskRecord &task, const model::Execution &execution)
{
    const QString name = describe(task);
    const QString cause = task.error.section(u'\n', 0, 0);
    if (task.isOver())
        return Tr::tr("%1 is over, and waits for nothing.").arg(name);
    if (task.status == TaskStatus::Failed)
        return Tr::tr("%1 failed: %2").arg(name, cause);
    if (!execution.isActive() && !execution.whyNotResumable.isEmpty())
        return Tr::tr("The run ended before %1 could finish.").arg(name);
    if (!execution.isActive())
        return Tr::tr("The run ended before %1 could finish. Resume it to go on.").arg(name);
    switch (task.status) {
    case TaskStatus::Running:
        return Tr::tr("%1 is running.").arg(name);
    case TaskStatus::Retrying:
        return Tr::tr("%1 is waiting for its next attempt: %2").arg(name, cause);
    case TaskStatus::Paused:
        return Tr::tr("%1 is paused before it runs.").arg(name);
    case TaskStatus::PausedAfterFailure:
        return Tr::tr("%1 is paused at its failure: %2").arg(name, cause);
    default:
        break;
    }
    if (task.hold == model::Task::Hold::Held)
        return Tr::tr("%1 waits for the workflow's own code to start it.").arg(name);
    if (execution.isPaused())
        return Tr::tr("%1 is ready, but the run is paused.").arg(name);
    if (execution.status > model::Status::Started)
        return Tr::tr("%1 is ready, but the run is being cancelled.").arg(name);
    if (task.side != model::Task::Side::Node) {
        return Tr::
            tr("%1 is ready, and waits for another operation to finish: at most %2 operations run at once, and only one at a time may change an instance's runtime properties.")
                .arg(name, QString::number(execution.options.poolSize));
    }
    return Tr::tr(
               "%1 is ready, and waits for another operation to finish: at most %2 operations run at once.")
        .arg(name, QString::number(execution.options.poolSize));
}

QString describe(const model::Task &task)
{
    return engine::describe(task);
}

Waiting whyWaiting(const model::DeploymentView &view, const model::Execution &execution,
                   const TaskGraph &graph, int task)
{
    const workflow::Topology topology(view, view.instances);
    Waiting waiting;
    for (const Prerequisite &prerequisite : graph.waitingChain(task))
        waiting.chain.append(explain(topology, prerequisite, graph.tasks()[task].isFromPlugin));
    waiting.verdict =
        verdictOn(graph.tasks()[waiting.chain.isEmpty() ? task : waiting.chain.last().task], execution);
    return waiting;
}

} // namespace cyano::debugger
