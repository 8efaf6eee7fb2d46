#include "core/deployment/workflow/availability.h"

#include "core/base/tr.h"
#include "core/deployment/workflow/workflows.h"

namespace cyano::workflow {

namespace {

/// A built-in workflow under a name of the blueprint's own is a custom one too.
bool isCustom(const dsl::Workflow &workflow, const ExtensionsPtr &extensions)
{
    if (!isStaged(workflow, extensions))
        return true;
    return workflow.implementation.startsWith(u"cloudify.plugins.workflows.")
           && !workflow.implementation.section(u'.', -1).contains(workflow.name);
}

bool isActivity(const QList<model::Instance> &instances, const QString &activity)
{
    const auto isStarted = [](const model::Instance &instance) {
        return instance.state == model::State::Started;
    };
    if (activity == u"none")
        return std::ranges::none_of(instances, isStarted);
    const bool areAllStarted = std::ranges::all_of(instances, isStarted);
    return activity == u"all" ? areAllStarted
                              : !areAllStarted && std::ranges::any_of(instances, &model::Instance::isLive);
}

QString conditionOn(const QString &activity)
{
    if (activity == u"all")
        return Tr::tr("every instance is started");
    return activity == u"none" ? Tr::tr("no instance is started")
                               : Tr::tr("the deployment is partly installed");
}

/// Only the rules that do not hold.
ValueMap brokenRules(const Topology &topology, const Value &rules)
{
    ValueMap broken;
    if (!rules["available"].toBool(true))
        broken.insert({"available", false});
    const Value &activities = rules["node_instances_active"];
    const auto holds = [&](const Value &activity) {
        return isActivity(topology.instances(), activity.string());
    };
    if (activities.isList() && std::ranges::none_of(activities.list(), holds))
        broken.insert({"node_instances_active", activities});
    const Value &types = rules["node_types_required"];
    const auto isPresent = [&](const Value &type) {
        return std::ranges::any_of(topology.blueprint()->nodes,
                                   [&](const dsl::Node &node) { return node.derivesFrom(type.string()); });
    };
    if (types.isTruthy() && std::ranges::none_of(types.list(), isPresent))
        broken.insert({"node_types_required", types});
    return broken;
}

} // namespace

QString describeAvailabilityRules(const Value &rules)
{
    if (!rules["available"].toBool(true))
        return Tr::tr("The blueprint has switched it off.");
    QStringList sentences;
    QStringList conditions;
    for (const Value &activity : rules["node_instances_active"].list())
        conditions.append(conditionOn(activity.string()));
    if (!conditions.isEmpty())
        sentences.append(Tr::tr("It runs only while %1.").arg(conditions.join(Tr::tr(", or while "))));
    QStringList types;
    for (const Value &type : rules["node_types_required"].list())
        types.append(type.string());
    if (!types.isEmpty())
        sentences.append(Tr::tr("It needs a node of one of these types: %1.").arg(types.join(u", ")));
    return sentences.join(u' ');
}

QString whyUnavailable(const Topology &topology, const dsl::Workflow &workflow)
{
    if (!workflow.availabilityRules.isTruthy() || !isCustom(workflow, topology.extensions()))
        return {};
    const ValueMap broken = brokenRules(topology, workflow.availabilityRules);
    if (broken.isEmpty())
        return {};
    return QString(Tr::tr("The workflow '%1' is not available now.").arg(workflow.name) + u' '
                   + describeAvailabilityRules(broken))
        .trimmed();
}

} // namespace cyano::workflow
