#include "core/base/tr.h"
#include "core/deployment/workflow/lifecycle.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/request.h"
#include "core/deployment/workflow/resizing.h"

// Scaling out adds instances and then installs them; scaling in uninstalls them and then forgets them. So an
// instance that may hold a resource is never forgotten, wherever the run stops.

namespace cyano::workflow {

using namespace model;

namespace {

NextStage uninstall(const Request &request, const Removal &removal, const QStringList &notes)
{
    const Tasks tasks = uninstallTasks(request.topology, removal.ids, request.flag("ignore_failure"));
    return stage({StageKind::Uninstall, tasks, removal.toValue(), {}, notes});
}

NextStage forget(const Request &request, const Removal &removal)
{
    const Result<Reshape> reshape =
        resized(request.topology, {{removal.name, removal.count}}, removal.ids.values());
    if (!reshape)
        return reshape.failure();
    return stage({StageKind::Remove, relinkTasks(afterResizing(request.topology, *reshape), request.topology),
                  removal.toValue(), *reshape});
}

NextStage scaleOut(const Request &request, const QString &name, qint64 count, const QStringList &notes)
{
    const Topology &topology = request.topology;
    if (!request.names("include_instances").isEmpty() || !request.names("exclude_instances").isEmpty())
        return fail(Tr::tr("Instances can be included or excluded only when scaling in."));
    Result<Reshape> reshape = resized(topology, {{name, count}});
    if (!reshape)
        return reshape.failure();
    const Topology larger = afterResizing(topology, *reshape);
    const InstanceIds added = onlyIn(larger, topology);
    const Removal undo{name, topology.countOf(name), added, Removal::Reason::Rollback};
    reshape->scaling.unfinished = undo;
    return stage({StageKind::Install, installTasks(larger, added), undo.toValue(), *reshape, notes});
}

/// The ids that can name an instance of a node or a scaling group.
InstanceIds namesFor(const Topology &topology, const QString &name)
{
    InstanceIds ids;
    for (const Instance &instance : topology.instances()) {
        if (instance.node == name)
            ids.insert(instance.id);
        for (const dsl::GroupMembership &membership : instance.scalingGroups) {
            if (membership.group == name)
                ids << instance.id << membership.id;
        }
    }
    return ids;
}

NextStage scaleIn(const Request &request, const QString &name, qint64 count, const QStringList &notes)
{
    const Topology &topology = request.topology;
    const QStringList included = request.names("include_instances");
    const QStringList excluded = request.names("exclude_instances");
    const InstanceIds known = namesFor(topology, name);
    for (const QString &id : included + excluded) {
        if (!known.contains(id))
            return fail(Tr::tr("'%1' is not an instance of '%2'.").arg(id, name));
        if (included.contains(id) && excluded.contains(id))
            return fail(Tr::tr("'%1' is both included and excluded.").arg(id));
    }
    const Result<Reshape> reshape = resized(topology, {{name, count}}, included, excluded);
    if (!reshape)
        return reshape.failure();
    const Topology smaller = afterResizing(topology, *reshape);
    const InstanceIds staying = namesFor(smaller, name);
    for (const QString &id : excluded) {
        if (!staying.contains(id))
            return fail(Tr::tr("Too many instances are excluded: '%1' would have to go as well.").arg(id));
    }
    return uninstall(request, {name, count, onlyIn(topology, smaller)}, notes);
}

NextStage beginScaling(const Request &request)
{
    const Topology &topology = request.topology;
    const dsl::Blueprint &blueprint = *topology.blueprint();
    const Value &given = request.parameters;
    QString name =
        (given.contains("node_id") ? given["node_id"] : given["scalable_entity_name"]).toPythonString();
    const dsl::ScalingGroup *group = blueprint.scalingGroups.find(name);
    const dsl::Node *node = blueprint.nodes.find(name);
    if (const Result<> known = checkScalable(blueprint, name); !known)
        return known.failure();
    if (!group && request.flag("scale_compute") && !node->host.isEmpty()) {
        name = node->host;
        node = blueprint.nodes.find(name);
    }
    bool isNumber = false;
    const qint64 delta = given["delta"].toPythonString().toInt(&isNumber);
    if (!isNumber && given["delta"].isInteger())
        return fail(Tr::tr("The parameter 'delta' is too large."));
    if (!isNumber)
        return fail(Tr::tr("The parameter 'delta' must be a whole number."));
    if (delta == 0)
        return complete();
    const qint64 count = topology.countOf(name) + delta;
    if (count < 0) {
        return fail(Tr::tr("'%1' cannot be scaled by %2, because its count is %3.")
                        .arg(name, QString::number(delta), QString::number(count - delta)));
    }

    if (const Result<> finished = checkNoScaleOutIsUnfinished(topology); !finished)
        return finished.failure();

    QStringList notes;
    const dsl::InstanceCounts &limits = group ? group->instances : node->instances;
    if (count < limits.min || (limits.max != dsl::InstanceCounts::unbounded && count > limits.max))
        notes.append(Tr::tr("A count of %1 is outside the limits that '%2' declares.")
                         .arg(QString::number(count), name));
    return delta > 0 ? scaleOut(request, name, count, notes) : scaleIn(request, name, count, notes);
}

} // namespace

NextStage scale(const Request &request)
{
    const Progress &progress = request.progress;
    const Removal removal = Removal::fromValue(progress.memo);
    const bool failed = !progress.failed.isEmpty();
    if (progress.stage == StageKind::None) {
        if (const Result<> current = checkNoUpdateIsUnfinished(request.topology); !current)
            return current.failure();
        if (request.flag("abort_started") && !isScaleOutFinished(request.topology)) {
            Removal aborted = *request.topology.scaling().unfinished;
            aborted.reason = Removal::Reason::Abort;
            return uninstall(request, aborted, {});
        }
        return beginScaling(request);
    }
    if (progress.stage == StageKind::Install && !failed)
        return complete();
    if (progress.stage == StageKind::Install && request.flag("rollback_if_failed", true))
        return uninstall(request, removal, {Tr::tr("Scaling out failed, so the new instances are removed.")});
    if (failed)
        return fail({});
    if (progress.stage == StageKind::Uninstall)
        return forget(request, removal);
    if (removal.reason == Removal::Reason::Rollback)
        return fail(Tr::tr("Scaling out failed, and was rolled back."));
    return removal.reason == Removal::Reason::Abort ? beginScaling(request) : complete();
}

} // namespace cyano::workflow
