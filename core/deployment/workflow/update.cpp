#include "core/deployment/workflow/update.h"

#include "core/base/tr.h"
#include "core/deployment/workflow/extension.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/update_plan.h"
#include "core/deployment/workflow/update_shapes.h"
#include "core/deployment/workflow/update_verdicts.h"

#include <QCryptographicHash>

// Stages: drift_check; check_status and heal, for what will be updated in place; uninstall, on the old
// revisions; and install, on the new. Any but the last is left out if it has nothing to run. The fates are
// decided once, after the drift check, and the memo carries them from there.

namespace cyano::workflow {

using namespace model;

namespace {

const QString trialStageName = QStringLiteral("drift_check");
const QString installedParameter = QStringLiteral("deployment_is_installed");

const std::array<std::pair<const char *, bool UpdateFlags::*>, 7> flagParameters = {
    {{"skip_install", &UpdateFlags::skipInstall},
     {"skip_uninstall", &UpdateFlags::skipUninstall},
     {"skip_reinstall", &UpdateFlags::skipReinstall},
     {"force_reinstall", &UpdateFlags::forceReinstall},
     {"skip_drift_check", &UpdateFlags::skipDriftCheck},
     {"skip_heal", &UpdateFlags::skipHeal},
     {"ignore_failure", &UpdateFlags::ignoreFailure}}};

bool runsAnything(const Tasks &tasks)
{
    return std::ranges::any_of(tasks, &Task::isOperation);
}

bool mayCheckDrift(const Topology &topology)
{
    const auto has = [](const dsl::Operations &operations, const char *name) {
        const dsl::Operation *operation = operations.find(standardOperation(name));
        return operation && operation->isImplemented();
    };
    return std::ranges::any_of(topology.blueprint()->nodes, [&](const dsl::Node &node) {
        const dsl::Operation *create = node.operations.find(standardOperation("lifecycle.create"));
        return has(node.operations, "lifecycle.check_drift") || topology.extensionOf(create).impliedOperation
               || std::ranges::any_of(node.relationships, [&](const dsl::Relationship &relationship) {
                      return has(relationship.sourceOperations, "relationship_lifecycle.check_drift")
                             || has(relationship.targetOperations, "relationship_lifecycle.check_drift");
                  });
    });
}

Tasks driftTasks(const Topology &topology, const UpdateFlags &flags)
{
    const auto isAlwaysChecked = [&](const dsl::Node &node) {
        return topology.extensionOf(node.operations.find(standardOperation("lifecycle.check_drift")))
            .alwaysChecksDrift;
    };
    if (flags.skipDriftCheck ? std::ranges::none_of(topology.blueprint()->nodes, isAlwaysChecked)
                             : !mayCheckDrift(topology))
        return {};
    const Topology trial = topologyDuring(topology, StageName::named(trialStageName), {});
    const InstanceIds open = openToDrift(topology, trial, flags);
    GraphBuilder graph(trial);
    Tasks tasks = graph.build(GraphBuilder::Order::None, [&](const Instance &instance) {
        const bool isOpen = open.contains(instance.id);
        const bool isCheckedInFull = isOpen && !flags.skipDriftCheck;
        // What such a node holds, as a Component its child, may exist before its install has finished.
        const bool isUnfinished = instance.isLive() && instance.state < State::Started;
        if (isCheckedInFull || ((isOpen || isUnfinished) && isAlwaysChecked(trial.nodeOf(instance))))
            graph.run("lifecycle.check_drift");
        if (!isCheckedInFull)
            return;
        graph.runOnRelationships("relationship_lifecycle.check_drift", false,
                                 [&](const dsl::InstanceLink &link, Task::Side) {
                                     return open.contains(link.targetId) && !isUnmade(trial, instance, link);
                                 });
    });
    for (Task &task : tasks) {
        if (task.isOperation())
            task.purpose = Task::Purpose::CheckDrift;
    }
    return tasks;
}

Value shapeToValue(const dsl::NodeInstance &shape)
{
    ValueList links;
    for (const dsl::InstanceLink &link : shape.links)
        links.append(Value(ValueList{link.relationship.text(), link.targetId}));
    ValueList groups;
    for (const dsl::GroupMembership &membership : shape.scalingGroups)
        groups.append(Value(ValueList{membership.group, membership.id}));
    return ValueMap{{"links", links}, {"groups", groups}};
}

NextStage goUp(const UpdateSteps &steps, const QStringList &notes)
{
    ValueMap shapes;
    for (const QString &id : steps.rise.updated)
        shapes.insert({id, shapeToValue(*steps.future.find(id))});
    const Rise &rise = steps.rise;
    const bool isIdle = rise.installed.isEmpty() && rise.updated.isEmpty() && rise.linked.isEmpty()
                        && rise.updatedLinks.isEmpty();
    return stage({StageKind::Install, isIdle ? Tasks() : riseTasks(steps.future, rise),
                  ValueMap{{"updated_shapes", shapes}}, steps.reshape, notes});
}

NextStage comeDown(const Topology &topology, const UpdateFlags &flags, const Fates &fates,
                   const UpdateSteps &steps, const QStringList &notes)
{
    if (steps.down.isEmpty() && steps.unlinked.isEmpty())
        return goUp(steps, notes);
    return stage({StageKind::Uninstall,
                  uninstallTasks(topology, steps.down, flags.ignoreFailure, steps.unlinked),
                  fates.toValue(),
                  {},
                  notes});
}

bool hasLifecycleStep(const Topology &topology, const QString &id, const char *name)
{
    return topology.operationOf({.instanceId = id, .operation = standardOperation(name)});
}

/// A failed check fails the update, unless the instance can be healed.
Tasks healthTasks(const Topology &topology, const InstanceIds &ids)
{
    Tasks tasks = checkStatusTasks(topology, ids, false, false);
    for (Task &task : tasks)
        task.ignoreFailure = hasLifecycleStep(topology, task.instanceId, "lifecycle.heal");
    return tasks;
}

InstanceIds sickAmong(const Topology &topology, InstanceIds ids)
{
    ids.removeIf([&](const QString &id) {
        return !hasLifecycleStep(topology, id, "validation.check_status")
               || Value(topology.find(id)->systemProperties)["status"]["ok"].toBool(true);
    });
    return ids;
}

QStringList notesOn(const UpdatePlan &plan)
{
    QStringList notes;
    for (const PlannedChange &change : plan.changes) {
        if (change.destroys) {
            notes.append(QStringLiteral("%1 %2: %3 %4")
                             .arg(actionName(change.action), change.instanceId, change.reason, change.warning)
                             .trimmed());
        }
    }
    for (const PlannedChange &change : plan.postponed)
        notes.append(Tr::tr("%1 stays as it was built, until an update replaces it.").arg(change.instanceId));
    return notes;
}

NextStage decideAndBegin(const Request &request, const UpdateParameters &parameters)
{
    const Topology &topology = request.topology;
    const UpdateFlags &flags = parameters.flags;
    const bool isCertain = !request.progress.isForecast;
    const bool hasChecked = isTrial(request.progress.stage) && isCertain && parameters.usesDrift();
    const Result<UpdatePlan> plan = planUpdate(topology, flags, hasChecked);
    if (!plan)
        return plan.failure();
    if (isCertain && !parameters.approvedChanges.isEmpty()
        && digestOf(plan->changes) != parameters.approvedChanges) {
        return fail(Tr::tr("The update would no longer do just what its preview listed, so no instance was "
                           "changed. Preview it again."));
    }
    QStringList notes = notesOn(*plan);
    // With --yes or no terminal, nobody has seen a preview.
    for (const Diagnostic &warning : hasChecked ? warnOfUnappliedValues(topology, *plan) : Diagnostics())
        notes.append(warning.summary);
    if (const Tasks checks = flags.skipHeal ? Tasks() : healthTasks(topology, plan->fates.updated);
        runsAnything(checks))
        return stage({StageKind::CheckStatus, checks, plan->fates.toValue(), {}, notes});
    return comeDown(topology, flags, plan->fates, plan->steps, notes);
}

NextStage storeOnly(const Topology &topology)
{
    const Result<QList<dsl::NodeInstance>> wanted = wantedInstances(topology);
    if (!wanted)
        return wanted.failure();
    InstanceIds all;
    for (const dsl::NodeInstance &shape : *wanted)
        all.insert(shape.id);
    return stage({StageKind::Install, {}, {}, Reshape{*wanted, topology.scaling(), all}});
}

NextStage beginUpdate(const Request &request, const UpdateParameters &parameters)
{
    if (!parameters.isInstalled)
        return parameters.isPreview ? complete() : storeOnly(request.topology);
    if (const Tasks checks = driftTasks(request.topology, parameters.flags); runsAnything(checks))
        return stage({StageName::named(trialStageName), checks});
    return parameters.isPreview ? complete() : decideAndBegin(request, parameters);
}

} // namespace

ValueMap UpdateParameters::toValue() const
{
    ValueMap stored{{installedParameter, isInstalled}};
    for (const auto &[name, flag] : flagParameters)
        stored.insert({QString::fromLatin1(name), flags.*flag});
    stored.insert({"reinstall_list", Value::fromStrings(flags.reinstall)});
    stored.insert({"ignore_drift", ignoresDrift});
    stored.insert({"preview", isPreview});
    stored.insert({"approved_changes", approvedChanges});
    return stored;
}

UpdateParameters UpdateParameters::fromValue(const Value &stored)
{
    UpdateParameters parameters{.isInstalled = stored[installedParameter].toBool(),
                                .ignoresDrift = stored["ignore_drift"].toBool(),
                                .isPreview = stored["preview"].toBool(),
                                .approvedChanges = stored["approved_changes"].string()};
    for (const auto &[name, flag] : flagParameters)
        parameters.flags.*flag = stored[QString::fromLatin1(name)].toBool();
    for (const Value &id : stored["reinstall_list"].list())
        parameters.flags.reinstall.append(id.string());
    return parameters;
}

const dsl::Workflow &updateWorkflow()
{
    static const dsl::Workflow definition{.name = "update", .implementation = "cyanotype.workflows.update"};
    return definition;
}

const dsl::Workflow *definitionOf(const dsl::Blueprint &blueprint, const Execution &execution)
{
    // A blueprint may have a workflow of its own with that name.
    if (execution.workflow == updateWorkflow().name && execution.parameters.contains(installedParameter))
        return &updateWorkflow();
    return blueprint.workflows.find(execution.workflow);
}

NextStage update(const Request &request)
{
    const Topology &topology = request.topology;
    const Progress &progress = request.progress;
    const UpdateParameters parameters = UpdateParameters::fromValue(request.parameters);
    if (progress.stage == StageKind::None)
        return beginUpdate(request, parameters);
    if (!progress.failed.isEmpty()) {
        return fail(
            progress.stage == StageKind::CheckStatus
                ? Tr::tr(
                      "An instance failed its status check, and has no heal operation. To update it all the same, give --skip-heal.")
                : QString());
    }
    if (progress.stage == StageKind::Install || parameters.isPreview)
        return complete();
    if (isTrial(progress.stage))
        return decideAndBegin(request, parameters);

    const Fates fates = Fates::fromValue(progress.memo);
    if (progress.stage == StageKind::CheckStatus) {
        if (const InstanceIds sick = sickAmong(topology, fates.updated); !sick.isEmpty())
            return stage({StageKind::Heal, healTasks(topology, sick), progress.memo});
    }
    const Result<QList<dsl::NodeInstance>> wanted = wantedInstances(topology);
    const Result<UpdateSteps> steps =
        wanted ? stepsOf(topology, *wanted, fates, parameters.flags) : wanted.failure();
    if (!steps)
        return steps.failure();
    return progress.stage == StageKind::Uninstall ? goUp(*steps, {})
                                                  : comeDown(topology, parameters.flags, fates, *steps, {});
}

bool hasDriftCheck(const Topology &topology, const UpdateFlags &flags)
{
    return runsAnything(driftTasks(topology, flags));
}

QString digestOf(const PlannedChanges &changes)
{
    QStringList lines;
    for (const PlannedChange &change : changes) {
        lines.append(QStringList{actionName(change.action), change.node, change.instanceId, change.targetId,
                                 change.relationship.text(), QString::number(int(change.destroys))}
                         .join(u'\t'));
        // What a plugin destroys in place.
        for (const diff::ValueChange &value : change.values) {
            if (value.path == QStringList("destroyed") && value.after)
                lines.append(change.instanceId + u'\t' + value.after->string());
        }
    }
    lines.sort();
    const QByteArray hash = QCryptographicHash::hash(lines.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(16));
}

bool isTrial(const StageName &stage)
{
    return stage.name() == trialStageName;
}

Topology topologyDuring(Topology topology, const StageName &stage, const Value &memo)
{
    if (isTrial(stage)) {
        const Result<QList<dsl::NodeInstance>> wanted = wantedInstances(topology);
        return wanted ? allMoved(topology, *wanted) : topology;
    }
    for (const Entry &updated : memo["updated_shapes"].map()) {
        // A watcher's instances may be a moment behind the memo.
        const Instance *instance = topology.find(updated.name);
        const dsl::NodeInstance shape = instance ? shapeAfterUpdate(memo, *instance) : dsl::NodeInstance();
        const auto isKnown = [&](const dsl::InstanceLink &link) { return topology.find(link.targetId); };
        if (instance && std::ranges::all_of(shape.links, isKnown))
            topology.moveInstance(shape, topology.revision().number);
    }
    return topology;
}

dsl::NodeInstance shapeAfterUpdate(const Value &memo, const Instance &instance)
{
    const Value &stored = memo["updated_shapes"][instance.id];
    Q_ASSERT(stored.isMap());
    dsl::NodeInstance shape{
        .id = instance.id, .node = instance.node, .hostId = instance.hostId, .index = instance.index};
    for (const Value &link : stored["links"].list())
        shape.links.append(
            {dsl::RelationshipKey(link.list().value(0).string()), link.list().value(1).string()});
    for (const Value &group : stored["groups"].list())
        shape.scalingGroups.append({group.list().value(0).string(), group.list().value(1).string()});
    return shape;
}

Result<> checkNoneIsBehind(const Topology &topology, const InstanceIds &ids)
{
    for (const Instance &instance : topology.instances()) {
        if (instance.revision != topology.revision().number && ids.contains(instance.id)) {
            return fail(
                Tr::tr("An update has left %1 on revision %2, while revision %3 is in force. First "
                       "finish it with 'cyano deployments update', or go back with its --to-revision.")
                    .arg(instance.id, QString::number(instance.revision),
                         QString::number(topology.revision().number)));
        }
    }
    return {};
}

} // namespace cyano::workflow
