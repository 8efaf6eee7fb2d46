#include "core/deployment/workflow/update_shapes.h"

#include "core/blueprint/diff/difference.h"
#include "core/blueprint/diff/outline.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/update_dialects.h"

namespace cyano::workflow {

using namespace model;

namespace {

/// All that decides what its links are like once they are made.
Value makingOf(const dsl::Relationship &relationship)
{
    const Value outline = diff::outlineOf(relationship);
    ValueMap making{{"properties", outline["properties"]}};
    for (const QString &side : {QStringLiteral("source_operations"), QStringLiteral("target_operations")}) {
        for (const Entry &operation : outline[side].map()) {
            const Value &fields = operation.value;
            if (isRunByInstall(operation.name))
                making.insert({side + operation.name,
                               ValueList{fields["implementation"], fields["executor"], fields["inputs"]}});
        }
    }
    return making;
}

std::optional<qint64> defaultCountOf(const dsl::Blueprint &blueprint, const QString &name)
{
    if (const dsl::ScalingGroup *group = blueprint.scalingGroups.find(name))
        return group->instances.initial;
    if (const dsl::Node *node = blueprint.nodes.find(name))
        return node->instances.initial;
    return {};
}

/// Gives the instances of a fresh expansion the ids of those that exist.
class InstanceMatcher
{
public:
    InstanceMatcher(const Topology &present, const QList<dsl::NodeInstance> &fresh) : m_present(present)
    {
        m_fresh.putInForce(present.revisions().value(present.revision().number));
        m_fresh.reshape(fresh, {});
    }

    QList<dsl::NodeInstance> run()
    {
        for (const dsl::Node &node : m_fresh.blueprint()->nodes)
            matchNode(node);
        QList<dsl::NodeInstance> shapes;
        for (const dsl::Node &node : m_fresh.blueprint()->nodes)
            shapes += shapesOf(node);
        return shapes;
    }

private:
    /// The id of each group and container around an instance, by its name.
    using Surroundings = QHash<QString, QString>;

    static Surroundings surroundingsOf(const Topology &topology, const Instance &instance)
    {
        Surroundings around;
        for (const Instance *level = &instance; level; level = topology.containerOf(*level)) {
            if (level != &instance)
                around.insert(level->node, level->id);
            for (const dsl::GroupMembership &membership : level->scalingGroups)
                around.insert(membership.group, membership.id);
        }
        return around;
    }

    QList<const Instance *> oldestFirst(const QString &node) const
    {
        QList<const Instance *> instances;
        for (const QString &id : m_present.instancesOf(node))
            instances.append(m_present.find(id));
        std::ranges::stable_sort(instances, {}, &Instance::index);
        return instances;
    }

    /// What is around an instance both before and after must be the very same.
    bool fits(const Surroundings &before, const Surroundings &after) const
    {
        for (auto level = after.cbegin(); level != after.cend(); ++level) {
            const QString old = before.value(level.key());
            const bool isFreeGroup = m_fresh.blueprint()->scalingGroups.contains(level.key())
                                     && !m_keptIds.contains(*level) && !m_taken.contains(old);
            if (!old.isEmpty() && !isFreeGroup && m_keptIds.value(*level) != old)
                return false;
        }
        return true;
    }

    void keep(const QString &freshId, const QString &oldId)
    {
        m_keptIds.insert(freshId, oldId);
        m_taken.insert(oldId);
    }

    void matchNode(const dsl::Node &innermost)
    {
        QList<const dsl::Node *> containersFirst;
        for (const dsl::Node *node = &innermost; node && !m_matchedNodes.contains(node->name);
             node = m_fresh.blueprint()->nodes.find(node->container)) {
            m_matchedNodes.insert(node->name);
            containersFirst.prepend(node);
        }
        for (const dsl::Node *node : std::as_const(containersFirst))
            matchInstancesOf(node->name);
    }

    void matchInstancesOf(const QString &node)
    {
        QList<std::pair<QString, Surroundings>> places;
        for (const QString &id : m_fresh.instancesOf(node))
            places.append({id, surroundingsOf(m_fresh, *m_fresh.find(id))});
        for (const Instance *instance : oldestFirst(node)) {
            const Surroundings before = surroundingsOf(m_present, *instance);
            const auto place =
                std::ranges::find_if(places, [&](const auto &free) { return fits(before, free.second); });
            if (place == places.end())
                continue;
            keep(place->first, instance->id);
            for (auto level = place->second.cbegin(); level != place->second.cend(); ++level) {
                if (before.contains(level.key()))
                    keep(*level, before.value(level.key()));
            }
            places.erase(place);
        }
    }

    QString idOf(const QString &freshId) const { return m_keptIds.value(freshId, freshId); }

    /// The one target that an all_to_one relationship has had, if that stays; or empty.
    QString settledTarget(const QString &node, const dsl::Relationship &relationship) const
    {
        if (relationship.isContainment()
            || relationship.properties["connection_type"].string() != u"all_to_one")
            return {};
        for (const Instance *instance : oldestFirst(node)) {
            for (const dsl::InstanceLink &link : instance->links) {
                const dsl::Relationship &old = m_present.relationshipOf(*instance, link);
                if (old.target == relationship.target && old.type == relationship.type
                    && m_taken.contains(link.targetId))
                    return link.targetId;
            }
        }
        return {};
    }

    QList<dsl::NodeInstance> shapesOf(const dsl::Node &node) const
    {
        QHash<dsl::RelationshipKey, QString> settled;
        for (const dsl::Relationship &relationship : node.relationships) {
            if (const QString target = settledTarget(node.name, relationship); !target.isEmpty())
                settled.insert(relationship.key, target);
        }
        const QList<const Instance *> present = oldestFirst(node.name);
        int lastIndex = present.isEmpty() ? 0 : present.last()->index;
        QList<dsl::NodeInstance> shapes;
        for (const QString &freshId : m_fresh.instancesOf(node.name)) {
            dsl::NodeInstance &shape = shapes.emplace_back(*m_fresh.find(freshId));
            shape.id = idOf(freshId);
            shape.hostId = idOf(shape.hostId);
            shape.index = m_keptIds.contains(freshId) ? m_present.find(shape.id)->index : ++lastIndex;
            for (dsl::InstanceLink &link : shape.links)
                link.targetId = settled.value(link.relationship, idOf(link.targetId));
            for (dsl::GroupMembership &membership : shape.scalingGroups)
                membership.id = idOf(membership.id);
        }
        return shapes;
    }

    const Topology &m_present;
    Topology m_fresh;
    /// By the fresh id, for nodes' and groups' instances.
    QHash<QString, QString> m_keptIds;
    QSet<QString> m_taken;
    QSet<QString> m_matchedNodes;
};

} // namespace

bool isRunByInstall(const QString &operation)
{
    static const QSet<QString> all = [] {
        QSet<QString> names;
        for (const char *name :
             {"validation.create", "lifecycle.precreate", "lifecycle.create", "lifecycle.configure",
              "lifecycle.start", "lifecycle.poststart", "host.get_state", "worker_installer.install",
              "worker_installer.start", "cloudify_agent.create", "cloudify_agent.start",
              "monitoring_agent.install", "monitoring_agent.start", "monitoring.start",
              "relationship_lifecycle.preconfigure", "relationship_lifecycle.postconfigure",
              "relationship_lifecycle.establish"})
            names.insert(standardOperation(name));
        return names;
    }();
    return all.contains(dsl::cloudifyName(operation));
}

QHash<dsl::RelationshipKey, dsl::RelationshipKey> continuedRelationships(const dsl::Node &before,
                                                                         const dsl::Node &after)
{
    QHash<dsl::RelationshipKey, dsl::RelationshipKey> keys;
    const auto isSame = [](const dsl::Relationship &one, const dsl::Relationship &other) {
        return diff::isPlainlySame(one, other);
    };
    if (std::ranges::equal(before.relationships, after.relationships, isSame)) {
        for (const dsl::Relationship &relationship : before.relationships)
            keys.insert(relationship.key, relationship.key);
        return keys;
    }
    const dsl::Node oldNode = withCloudifyNames(before);
    const dsl::Node newNode = withCloudifyNames(after);
    for (const auto &[old, next] : diff::pairRelationships(oldNode, newNode)) {
        if (old && next && makingOf(*old) == makingOf(*next))
            keys.insert(old->key, next->key);
    }
    return keys;
}

Scaling scalingAfterUpdate(const Topology &topology, const dsl::Blueprint &after)
{
    Scaling scaling{topology.scaling().counts};
    for (const QString &name : scaling.counts.keys()) {
        if (defaultCountOf(*topology.blueprint(), name) != defaultCountOf(after, name))
            scaling.counts.remove(name);
    }
    return scaling;
}

Result<QList<dsl::NodeInstance>> wantedInstances(const Topology &topology)
{
    dsl::Resize resize;
    const QMap<QString, qint64> &counts = topology.scaling().counts;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        resize.counts.insert(count.key(), *count);
    const auto fresh = dsl::resizeInstances(*topology.blueprint(), {}, resize);
    if (!fresh)
        return fail(fresh.error().first().message());
    return InstanceMatcher(topology, *fresh).run();
}

QList<dsl::NodeInstance> withPresentShapes(const Topology &topology, const Reshape &reshape)
{
    QList<dsl::NodeInstance> shapes = reshape.instances;
    for (dsl::NodeInstance &shape : shapes) {
        if (const Instance *known = topology.find(shape.id))
            shape = *known;
    }
    return shapes;
}

Topology reshaped(Topology topology, const Reshape &reshape)
{
    topology.reshape(reshape.moved ? withPresentShapes(topology, reshape) : reshape.instances,
                     reshape.scaling);
    for (const dsl::NodeInstance &shape : reshape.moved ? reshape.instances : QList<dsl::NodeInstance>()) {
        topology.moveInstance(shape, reshape.moved->contains(shape.id) ? topology.revision().number
                                                                       : topology.find(shape.id)->revision);
    }
    return topology;
}

Topology allMoved(const Topology &topology, const QList<dsl::NodeInstance> &instances)
{
    InstanceIds all;
    for (const dsl::NodeInstance &shape : instances)
        all.insert(shape.id);
    return reshaped(topology, {instances, topology.scaling(), all});
}

} // namespace cyano::workflow
