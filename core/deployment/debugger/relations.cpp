#include "core/deployment/debugger/relations.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/engine/evaluator.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/workflows.h"

namespace cyano::debugger {

using Side = model::Task::Side;

namespace {

QList<EdgeStep> stepsOf(const dsl::Node &source, const dsl::Relationship &relationship)
{
    const QList<std::pair<const char *, QString>> lifecycle = {
        {"relationship_lifecycle.preconfigure", Tr::tr("after %1 is created").arg(source.name)},
        {"relationship_lifecycle.postconfigure", Tr::tr("after %1 is configured").arg(source.name)},
        {"relationship_lifecycle.establish", Tr::tr("after %1 is started").arg(source.name)},
        {"relationship_lifecycle.unlink", Tr::tr("after %1 is stopped").arg(source.name)},
    };
    QList<EdgeStep> steps;
    QSet<QString> listed;
    const auto add = [&](const QString &name, const QString &when) {
        if (listed.contains(dsl::cloudifyName(name)))
            return;
        listed.insert(dsl::cloudifyName(name));
        for (const Side side : {Side::Source, Side::Target}) {
            const dsl::Operation *operation =
                (side == Side::Source ? relationship.sourceOperations : relationship.targetOperations)
                    .find(name);
            if (operation && operation->isImplemented())
                steps.append({*operation, side, when});
        }
    };
    for (const auto &[name, when] : lifecycle)
        add(workflow::standardOperation(name), when);
    for (const QString &name : relationship.sourceOperations.names() + relationship.targetOperations.names())
        add(name, Tr::tr("only when a workflow asks for it"));
    return steps;
}

/// The node and its containers, the innermost first.
QStringList containersOf(const dsl::Blueprint &blueprint, const QString &name)
{
    QStringList names;
    for (const dsl::Node *node = blueprint.nodes.find(name); node;
         node = blueprint.nodes.find(node->container))
        names.append(node->name);
    return names;
}

/// The scaling groups that a node is in, directly or not, the innermost first.
QStringList scalingGroupsOf(const dsl::Blueprint &blueprint, const QString &node)
{
    QStringList groups;
    for (const QString &member : containersOf(blueprint, node)) {
        QStringList names = {member};
        for (qsizetype next = 0; next < names.size(); ++next) {
            for (const dsl::ScalingGroup &group : blueprint.scalingGroups) {
                if (group.members.contains(names[next]) && !names.contains(group.name))
                    names.append(group.name);
            }
        }
        groups += names.mid(1);
    }
    return groups;
}

QString linkingOf(const dsl::Blueprint &blueprint, const dsl::Node &source,
                  const dsl::Relationship &relationship)
{
    if (relationship.isContainment())
        return Tr::tr("Each instance of %2 holds its own instances of %1.")
            .arg(source.name, relationship.target);
    const bool isToOne = relationship.properties["connection_type"].string() == u"all_to_one";
    const QString rule =
        (isToOne ? Tr::tr("all_to_one: every instance of %1 links to the same one instance of %2.")
                 : Tr::tr("all_to_all: every instance of %1 links to every instance of %2."))
            .arg(source.name, relationship.target);
    const QStringList targetGroups = scalingGroupsOf(blueprint, relationship.target);
    for (const QString &group : scalingGroupsOf(blueprint, source.name)) {
        if (targetGroups.contains(group))
            return rule + u' '
                   + Tr::tr("Both are in the scaling group %1, so links stay within each instance of it.")
                         .arg(group);
    }
    return rule;
}

QList<Reached> reach(const dsl::Blueprint &blueprint, const QString &start, bool towardsTargets)
{
    QHash<QString, QList<Reached>> neighbours;
    for (const dsl::Node &node : blueprint.nodes) {
        for (int index = 0; index < node.relationships.size(); ++index) {
            const QString &target = node.relationships[index].target;
            if (blueprint.nodes.contains(target))
                neighbours[towardsTargets ? node.name : target].append(
                    {towardsTargets ? target : node.name, {node.name, index}});
        }
    }
    QList<Reached> found = {{start, {}, 0}};
    QSet<QString> seen = {start};
    for (qsizetype next = 0; next < found.size(); ++next) {
        for (const Reached &neighbour : neighbours.value(found[next].node)) {
            if (!seen.contains(neighbour.node))
                found.append({neighbour.node, neighbour.edge, found[next].distance + 1});
            seen.insert(neighbour.node);
        }
    }
    return found.mid(1);
}

bool isBorrowed(const model::Instance &instance, const engine::Deployed &deployment)
{
    const QString used = deployment.record.deploymentUsedBy(instance.id);
    if (!used.isEmpty())
        return deployment.record.childOf(instance.id).isEmpty();
    if (const Entry *known = instance.runtimeProperties.find("external_resource"))
        return known->value.isTruthy();
    const auto isSet = [&](const QString &name) {
        const Result<Value> value =
            engine::Evaluator(deployment)
                .evaluate(deployment.topology.nodeOf(instance).properties[name], {instance.id});
        return value && value->isTruthy();
    };
    return isSet("use_external_resource") && !isSet("create_if_missing");
}

} // namespace

EdgeFacts factsOf(const dsl::Blueprint &blueprint, const Edge &edge, const QList<model::Instance> &instances)
{
    const dsl::Node *source = blueprint.nodes.find(edge.source);
    if (!source || edge.relationship < 0 || edge.relationship >= source->relationships.size())
        return {};
    const dsl::Relationship &relationship = source->relationships[edge.relationship];
    EdgeFacts facts{relationship.typeHierarchy, stepsOf(*source, relationship),
                    linkingOf(blueprint, *source, relationship)};
    for (const model::Instance &instance : instances) {
        for (const dsl::InstanceLink &link : instance.links) {
            if (instance.node == edge.source && link.relationship == relationship.key)
                facts.links.append({instance.id, link.targetId});
        }
    }
    return facts;
}

NodeFacts factsOf(const dsl::Blueprint &blueprint, const QString &node)
{
    const dsl::Node *chosen = blueprint.nodes.find(node);
    if (!chosen)
        return {};
    NodeFacts facts{reach(blueprint, node, true), reach(blueprint, node, false)};
    const QString root = chosen->host.isEmpty() ? node : chosen->host;
    const auto cannotHeal = [&](const QString &name) {
        const dsl::Operation *heal =
            blueprint.nodes.find(name)->operations.find(workflow::standardOperation("lifecycle.heal"));
        return !heal || !heal->isImplemented();
    };
    for (const dsl::Node &other : blueprint.nodes) {
        const QStringList containers = containersOf(blueprint, other.name);
        if (const QStringList within = containers.mid(0, containers.indexOf(root) + 1); !within.isEmpty())
            (std::ranges::any_of(within, cannotHeal) ? facts.reinstalled : facts.healed).append(other.name);
    }
    const QSet<QString> reinstalled(facts.reinstalled.cbegin(), facts.reinstalled.cend());
    for (const dsl::Node &other : blueprint.nodes) {
        for (int index = 0; index < other.relationships.size(); ++index) {
            if (!reinstalled.contains(other.name) && reinstalled.contains(other.relationships[index].target))
                facts.relinked.append({other.name, index});
        }
    }
    return facts;
}

bool waitsFor(const dsl::Blueprint &blueprint, const QString &node, const QString &other)
{
    return std::ranges::count(reach(blueprint, node, true), other, &Reached::node) > 0;
}

Result<Removal> previewRemoval(const model::DeploymentView &view, const QString &workflow,
                               const ValueMap &parameters)
{
    const dsl::Workflow *definition = view.blueprint->workflows.find(workflow);
    if (!definition || !workflow::isStaged(*definition, view.extensions))
        return Removal();
    const auto complete =
        workflow::completeParameters(*view.blueprint, *definition, parameters, true, view.extensions);
    if (!complete)
        return fail(complete.error().first().message());

    const engine::Deployed deployment{view.deployment, {view, view.instances}};
    workflow::Topology future = deployment.topology;
    Removal removal;
    const Result<> accepted =
        workflow::forecast(future, *definition, *complete, {}, [&](const workflow::Stage &stage) {
            for (const model::Task &task : stage.tasks) {
                const model::Instance *instance = deployment.topology.find(task.instanceId);
                const bool ends = task.stateAfter == model::State::Deleted
                                  || task.stateAfter == model::State::Uninitialized;
                if (ends && instance && instance->isLive())
                    (isBorrowed(*instance, deployment) ? removal.borrowed : removal.deleted)
                        .append(*instance);
            }
        });
    if (!accepted)
        return accepted.failure();
    return removal;
}

} // namespace cyano::debugger
