#include "core/deployment/workflow/update_verdicts.h"

#include "core/base/tr.h"
#include "core/blueprint/diff/report.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/workflow/extension.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/update_plan.h"
#include "core/deployment/workflow/update_shapes.h"

namespace cyano::workflow {

using namespace model;

namespace {

const dsl::Operation *nodeOperation(const Topology &topology, const Instance &instance, const char *name)
{
    return topology.operationOf({.instanceId = instance.id, .operation = standardOperation(name)});
}

/// How long an operation may take, or how often it is tried, changes nothing that it has built.
bool changesWhatInstallRuns(const diff::ValueChange &change)
{
    static const QStringList fields = {"implementation", "executor", "inputs"};
    return change.aspect == diff::ValueChange::Aspect::Operation && isRunByInstall(change.path.value(1))
           && (change.path.size() == 2 || fields.contains(change.path[2]));
}

QString containerIdOf(const Topology &topology, const Instance &instance)
{
    const Instance *container = topology.containerOf(instance);
    return container ? container->id : QString();
}

/// The changed properties, and the changed inputs of `delete` if those of `create` have changed too.
diff::ValueChanges changesToCreateAndDelete(const diff::NodeChange &node)
{
    const auto isInputOf = [](const diff::ValueChange &value, const char *name) {
        return value.aspect == diff::ValueChange::Aspect::Operation
               && dsl::cloudifyName(value.path.value(1)) == standardOperation(name)
               && value.path.value(2) == u"inputs";
    };
    const bool changesCreate = std::ranges::any_of(
        node.values, [&](const diff::ValueChange &value) { return isInputOf(value, "lifecycle.create"); });
    diff::ValueChanges values = node.values;
    values.removeIf([&](const diff::ValueChange &value) {
        return value.aspect != diff::ValueChange::Aspect::Property
               && !(changesCreate && isInputOf(value, "lifecycle.delete"));
    });
    return values;
}

/// Giving a resource back and borrowing it again changes nothing for those that use it.
bool borrowsTheSame(const dsl::Node &before, const dsl::Node &after)
{
    const auto nameOf = [](const Value &properties) {
        const Value &config = properties["resource_config"];
        return ValueList{properties["resource_id"], config["id"], config["name"], config["kwargs"]};
    };
    const auto borrows = [](const Value &properties) {
        return properties["use_external_resource"].toBool() && !properties["create_if_missing"].toBool();
    };
    return borrows(before.properties) && borrows(after.properties)
           && nameOf(before.properties) == nameOf(after.properties);
}

QString causeText(const Instance &instance, const diff::ValueChanges &values)
{
    constexpr qsizetype named = 3;
    if (values.isEmpty()) {
        return isHalfUpdated(instance) ? Tr::tr("An earlier update of it did not finish.")
                                       : Tr::tr("Its check_drift reports a difference.");
    }
    QStringList paths;
    for (const diff::ValueChange &value : values.mid(0, named))
        paths.append(diff::pathText(value));
    return Tr::tr("Changed: %1.")
        .arg(paths.join(u", ") + QLatin1String(values.size() > named ? ", etc" : ""));
}

void addDestroyed(PlannedChange &change, const QStringList &names)
{
    change.destroys = !names.isEmpty();
    for (const QString &name : names)
        change.values.append({.path = {"destroyed"}, .after = Value(name), .range = change.range});
}

} // namespace

const diff::NodeChange *Verdicts::changeOf(const Instance &instance)
{
    if (instance.revision == m_present.revision().number)
        return nullptr;
    const auto [known, isNew] = m_differences.try_emplace(instance.revision);
    if (isNew)
        known->second = diff::compare(*m_present.revisionOf(instance).blueprint, *m_present.blueprint());
    return known->second.nodes.find(instance.node);
}

diff::ValueChanges Verdicts::causesFor(const Instance &instance)
{
    using enum diff::ValueChange::Aspect;
    const diff::NodeChange *change = changeOf(instance);
    if (!change)
        return {};
    diff::ValueChanges causes = change->values;
    causes.removeIf([](const diff::ValueChange &value) {
        return value.aspect != Type && value.aspect != Container && value.aspect != Property
               && !changesWhatInstallRuns(value);
    });
    for (const diff::RelationshipChange &relationship : change->relationships)
        std::ranges::copy_if(relationship.values, std::back_inserter(causes), changesWhatInstallRuns);
    return causes;
}

bool Verdicts::hasMoved(const Instance &instance) const
{
    const Instance &wanted = *m_future.find(instance.id);
    return instance.hostId != wanted.hostId
           || containerIdOf(m_present, instance) != containerIdOf(m_future, wanted);
}

QString Verdicts::forcedReplacement(const Instance &instance) const
{
    const Instance &wanted = *m_future.find(instance.id);
    if (m_flags.reinstall.contains(instance.id))
        return Tr::tr("It is on the list to reinstall.");
    if (dsl::cloudifyName(m_present.nodeOf(instance).type) != dsl::cloudifyName(m_future.nodeOf(wanted).type))
        return Tr::tr("Its type changes.");
    if (hasMoved(instance))
        return Tr::tr("Its container or host changes.");
    if (instance.state > State::Started)
        return Tr::tr("An earlier run began to uninstall it.");
    return {};
}

std::optional<Value> Verdicts::driftOf(const Instance &instance) const
{
    const Value finding = Value(instance.systemProperties)["configuration_drift"];
    const dsl::Operation *check =
        finding["ok"].toBool() ? nodeOperation(m_future, instance, "lifecycle.check_drift") : nullptr;
    if (!check || !(m_hasCheckedDrift || m_future.extensionOf(check).alwaysChecksDrift))
        return {};
    return finding["result"];
}

bool Verdicts::hasLinkDrifted(const Instance &source, const dsl::InstanceLink &link) const
{
    const auto reports = [&](Task::Side side, const QString &key, const QString &own, const QString &other) {
        const Task check{.instanceId = source.id,
                         .operation = standardOperation("relationship_lifecycle.check_drift"),
                         .side = side,
                         .link = link};
        const Value finding = Value(m_future.find(own)->systemProperties)[key][other];
        return finding["ok"].toBool() && finding["result"].isTruthy() && m_future.operationOf(check);
    };
    return m_hasCheckedDrift
           && (reports(Task::Side::Source, "source_relationships_configuration_drift", source.id,
                       link.targetId)
               || reports(Task::Side::Target, "target_relationships_configuration_drift", link.targetId,
                          source.id));
}

bool Verdicts::canUpdate(const Instance &instance) const
{
    return std::ranges::any_of(
        std::array{"lifecycle.update", "lifecycle.update_config", "lifecycle.update_apply"},
        [&](const char *name) { return nodeOperation(m_future, instance, name); });
}

QList<TargetChange> Verdicts::targetChangesOf(const Instance &instance, const InstanceIds &replaced) const
{
    using enum TargetChange::Kind;
    const Instance &wanted = *m_future.find(instance.id);
    const auto leadsTo = [](const Instance &source, const QString &id) {
        return std::ranges::find(source.links, id, &dsl::InstanceLink::targetId) != source.links.end();
    };
    QList<TargetChange> changes;
    for (const dsl::InstanceLink &link : instance.links) {
        const Instance *target = m_present.find(link.targetId);
        if (target && !leadsTo(wanted, target->id))
            changes.append(
                {Unlinked, &m_present.relationshipOf(instance, link), &m_present.nodeOf(*target), target});
    }
    for (const dsl::InstanceLink &link : wanted.links) {
        const Instance *target = m_future.find(link.targetId);
        const dsl::Node &node = m_future.nodeOf(*target);
        const Instance *former = leadsTo(instance, target->id) ? m_present.find(target->id) : nullptr;
        const bool isMadeAgain = former && (replaced.contains(former->id) || !former->isLive())
                                 && !borrowsTheSame(m_present.nodeOf(*former), node);
        if (!former || isMadeAgain)
            changes.append(
                {former ? Replaced : Linked, &m_future.relationshipOf(wanted, link), &node, target});
    }
    return changes;
}

/// That of its `create`. With none, its resource may be made by a relationship.
const Extension &Verdicts::extensionFor(const Instance &instance) const
{
    const dsl::Operation *maker = nodeOperation(m_future, instance, "lifecycle.create");
    for (const dsl::Relationship &relationship : m_future.nodeOf(*m_future.find(instance.id)).relationships) {
        for (const dsl::Operations *side : {&relationship.sourceOperations, &relationship.targetOperations}) {
            for (const dsl::Operation &operation : *side) {
                if (!maker && m_future.extensionOf(&operation).adviseUpdate)
                    maker = &operation;
            }
        }
    }
    return m_future.extensionOf(maker);
}

UpdateAdvice Verdicts::advise(const Instance &instance, const diff::ValueChanges &values,
                              const InstanceIds &replaced) const
{
    using enum UpdateAdvice::Way;
    const std::optional<Value> drift = driftOf(instance);
    const bool hasDrifted = drift && drift->isTruthy();
    const Extension &extension = extensionFor(instance);
    const QList<TargetChange> targets =
        extension.adviseUpdate ? targetChangesOf(instance, replaced) : QList<TargetChange>();
    if (values.isEmpty() && !hasDrifted && targets.isEmpty())
        return {Nothing};
    if (extension.adviseUpdate) {
        return extension.adviseUpdate({instance, m_present.nodeOf(instance),
                                       m_future.nodeOf(*m_future.find(instance.id)), values, drift, targets});
    }
    // A plugin's own check may look only for what has happened outside, and not at the new values.
    if (drift && !hasDrifted && extension.modulePrefix.isEmpty())
        return {Nothing};
    return {.way = InPlace, .detail = hasDrifted && !drift->isBool() ? drift->toPythonString() : QString()};
}

std::optional<PlannedChange> Verdicts::judge(const Instance &instance, const InstanceIds &replaced)
{
    using enum UpdateAdvice::Way;
    PlannedChange change{.action = PlannedChange::Action::Replace,
                         .node = instance.node,
                         .instanceId = instance.id,
                         .reason = forcedReplacement(instance),
                         .values = causesFor(instance),
                         .range = m_future.nodeOf(*m_future.find(instance.id)).nameRange};
    if (!change.reason.isEmpty())
        return change;
    if (instance.state != State::Started) {
        if (change.values.isEmpty())
            return {};
        change.reason = causeText(instance, change.values) + u' ' + Tr::tr("Its install did not finish.");
        return change;
    }

    const UpdateAdvice advice = advise(instance, change.values, replaced);
    if (advice.way == Nothing && !isHalfUpdated(instance))
        return {};
    change.reason = advice.reason.isEmpty() ? causeText(instance, change.values) : advice.reason;
    change.detail = advice.detail;
    change.warning = advice.warning;
    if (advice.way == Replace)
        return change;
    if (!canUpdate(instance)) {
        change.reason += u' ' + Tr::tr("It has no update operation.");
    } else if (m_flags.forceReinstall) {
        change.reason += u' ' + Tr::tr("A reinstall is forced.");
    } else {
        change.action = PlannedChange::Action::Update;
        addDestroyed(change, advice.destroyed);
    }
    return change;
}

void Verdicts::addDestroyedByFinishing(PlannedChange &change, const Instance &instance) const
{
    if (extensionFor(instance).alwaysChecksDrift)
        addDestroyed(change, advise(instance, {}, {}).destroyed);
}

bool isHalfUpdated(const Instance &instance)
{
    const Entry *note = instance.notes.find(unfinishedUpdateNote);
    return note && note->value.toInteger() == instance.generation;
}

Diagnostics warnOfUnappliedValues(const Topology &topology, const UpdatePlan &plan)
{
    const UpdateFlags flags;
    const Topology &future = plan.steps.future;
    Verdicts verdicts(topology, future, flags, true);
    const InstanceIds handled = plan.fates.replaced + plan.fates.updated + plan.fates.postponed;
    QMap<QString, QStringList> ids;
    QMap<QString, diff::ValueChanges> values;
    for (const Instance &instance : topology.instances()) {
        if (instance.state != State::Started || handled.contains(instance.id) || !future.find(instance.id))
            continue;
        const diff::NodeChange *change = verdicts.changeOf(instance);
        const dsl::Operation *deletion =
            change ? nodeOperation(future, instance, "lifecycle.delete") : nullptr;
        // A plugin that advises has judged the new values itself.
        if (!deletion || future.extensionOf(deletion).adviseUpdate)
            continue;
        if (const diff::ValueChanges changed = changesToCreateAndDelete(*change); !changed.isEmpty()) {
            ids[instance.node].append(instance.id);
            values.insert(instance.node, changed);
        }
    }
    Diagnostics warnings;
    for (auto node = ids.cbegin(); node != ids.cend(); ++node) {
        warnings.append(
            {.severity = Severity::Warning,
             .code = "update-not-applied",
             .summary =
                 Tr::tr(
                     "The check_drift of '%1' reports no difference, so nothing runs for it. Its delete operation will get the new values, and may miss what its create operation made with the old values.")
                     .arg(node.key())
                 + u' ' + causeText(*topology.find(node->first()), values[node.key()]),
             .detail = Tr::tr("To replace it instead, add: %1")
                           .arg("--reinstall-list " + node->join(u" --reinstall-list "))});
    }
    return warnings;
}

QString dataLossOf(const Topology &topology, const Instance &instance)
{
    const dsl::Node &node = topology.nodeOf(instance);
    const dsl::Operation *deletion = nodeOperation(topology, instance, "lifecycle.delete");
    if (!deletion || node.properties["use_external_resource"].toBool())
        return {};
    if (node.derivesFrom(dsl::names::compute))
        return Tr::tr("This host is deleted, and all the data on its disks is lost.");
    const Extension &extension = topology.extensionOf(deletion);
    if (extension.holdsManyResources)
        return Tr::tr("All of its resources are destroyed, and the data in them is lost.");
    const bool isStorage = std::ranges::any_of(
        std::array{"Volume", "FileSystem", "ObjectStorage", "Database", "DBMS"},
        [&](const char *type) { return node.derivesFrom("cloudify.nodes." + QString::fromLatin1(type)); });
    if (isStorage || (extension.holdsData && extension.holdsData(node)))
        return Tr::tr("It is deleted, and all the data in it is lost.");
    return {};
}

} // namespace cyano::workflow
