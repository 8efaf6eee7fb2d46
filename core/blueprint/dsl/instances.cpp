#include "core/blueprint/dsl/instances.h"

#include "core/base/tr.h"

#include <QRandomGenerator>
#include <QSet>

#include <algorithm>
#include <vector>

namespace cyano::dsl {

namespace {

/// One instance of a node or of a scaling group.
struct Placement
{
    QString id;
    /// An index into the placements of the parent entity.
    int parent = 0;
    QString hostId;
};

/// A node or a scaling group. Together they form trees, in which each is repeated within its parent.
struct Entity
{
    QString name;
    const Node *node = nullptr;
    SourceRange range;
    qint64 count = 1;
    int parent = -1;
    /// A double, because counts multiply past any integer before they are checked.
    double total = 0;
    std::vector<Placement> placements;
};

bool isAllToOne(const Relationship &relationship)
{
    return !relationship.isContainment()
           && relationship.properties["connection_type"].string() == u"all_to_one";
}

class Expander
{
public:
    Expander(const Blueprint &blueprint, const QList<NodeInstance> &current, const Resize &resize)
        : m_blueprint(blueprint), m_resize(resize)
    {
        for (const Node &node : blueprint.nodes)
            addEntity(node.name, &node, node.nameRange, node.instances);
        for (const ScalingGroup &group : blueprint.scalingGroups)
            addEntity(group.name, nullptr, group.range, group.instances);
        nest();
        for (const NodeInstance &instance : current)
            remember(instance);
        m_removeFirst = withGroups(resize.removeFirst);
        m_removeLast = withGroups(resize.removeLast);
    }

    Result<QList<NodeInstance>, Diagnostics> run()
    {
        const std::vector<int> order = parentsFirst();
        if (m_errors.isEmpty())
            checkInstanceLimit(order);
        if (m_errors.isEmpty())
            checkRelationships();
        if (!m_errors.isEmpty())
            return Failure<Diagnostics>{m_errors};

        for (const int entity : order)
            place(m_entities[entity]);
        QList<NodeInstance> instances;
        for (int node = 0; node < m_blueprint.nodes.size(); ++node)
            instances.append(instancesOf(node));
        return instances;
    }

private:
    void addEntity(const QString &name, const Node *node, const SourceRange &range,
                   const InstanceCounts &counts)
    {
        m_indices.insert(name, int(m_entities.size()));
        m_entities.push_back(
            {name, node, range, std::max<qint64>(0, m_resize.counts.value(name, counts.initial))});
    }

    void report(const QString &code, const SourceRange &range, const QString &summary, const QString &detail)
    {
        m_errors.append({.code = code, .range = range, .summary = summary, .detail = detail});
    }

    /// A group comes between its members and their container.
    void nest()
    {
        for (const ScalingGroup &group : m_blueprint.scalingGroups) {
            for (const QString &member : group.members) {
                if (m_indices.contains(member))
                    m_entities[m_indices[member]].parent = m_indices[group.name];
            }
        }
        for (int index = 0; index < m_blueprint.nodes.size(); ++index) {
            const Node &node = *m_entities[index].node;
            const int container = m_indices.value(node.container, -1);
            if (container < 0)
                continue;
            int outermost = index;
            for (size_t steps = 0; isGroup(m_entities[outermost].parent) && steps < m_entities.size();
                 ++steps)
                outermost = m_entities[outermost].parent;
            Entity &top = m_entities[outermost];
            if (top.parent >= 0 && top.parent != container) {
                report("group-containers-differ", top.range,
                       Tr::tr("Scaling group '%1' has members in both '%2' and '%3'.")
                           .arg(top.name, m_entities[top.parent].name, node.container),
                       Tr::tr("The members of a scaling group must all be contained in the same node."));
            }
            top.parent = container;
        }
    }

    bool isGroup(int entity) const { return entity >= 0 && !m_entities[entity].node; }

    std::vector<int> parentsFirst()
    {
        std::vector<std::vector<int>> children(m_entities.size());
        std::vector<int> order;
        for (int index = 0; index < int(m_entities.size()); ++index)
            (m_entities[index].parent < 0 ? order : children[m_entities[index].parent]).push_back(index);
        for (size_t next = 0; next < order.size(); ++next) {
            const std::vector<int> &below = children[order[next]];
            order.insert(order.end(), below.begin(), below.end());
        }
        if (order.size() < m_entities.size()) {
            report("group-containers-differ", m_entities.back().range,
                   Tr::tr("The scaling groups contain each other through their members."), {});
        }
        return order;
    }

    void checkInstanceLimit(const std::vector<int> &order)
    {
        double nodes = 0;
        double groups = 0;
        for (const int index : order) {
            Entity &entity = m_entities[index];
            entity.total = double(entity.count) * (entity.parent < 0 ? 1 : m_entities[entity.parent].total);
            (entity.node ? nodes : groups) += entity.total;
            if (std::max(nodes, groups) > maxInstances) {
                report(
                    "too-many-instances", entity.range,
                    Tr::tr("With '%1', the deployment has more than %2 instances.")
                        .arg(entity.name, QString::number(maxInstances)),
                    Tr::tr(
                        "A node's number of instances is multiplied by the numbers of the containers and groups around it. Lower one of these numbers."));
                return;
            }
        }
    }

    void checkRelationships()
    {
        double links = 0;
        for (int source = 0; source < m_blueprint.nodes.size(); ++source) {
            for (const Relationship &relationship : m_entities[source].node->relationships) {
                links += checkRelationship(source, relationship);
                if (links > maxLinks) {
                    report("too-many-links", relationship.definition.range(),
                           Tr::tr("With this relationship, more than %1 pairs of instances are linked.")
                               .arg(maxLinks),
                           Tr::tr("Use connection_type all_to_one, or put both nodes in a scaling group."));
                    return;
                }
            }
        }
    }

    /// Returns how many links it makes.
    double checkRelationship(int source, const Relationship &relationship)
    {
        const SourceRange &range = relationship.definition.range();
        const double sources = m_entities[source].total;
        if (relationship.isContainment())
            return sources;
        if (!relationship.derivesFrom(names::dependsOn) && !relationship.derivesFrom(names::connectedTo)) {
            report("unsupported-relationship", range,
                   Tr::tr("Relationship type '%1' cannot be deployed.").arg(relationship.type),
                   Tr::tr("Derive it from depends_on, connected_to or contained_in."));
            return 0;
        }
        if (!isAllToOne(relationship)
            && relationship.properties["connection_type"].string() != u"all_to_all") {
            report("invalid-connection-type", range,
                   Tr::tr("The connection_type of this relationship must be all_to_all or all_to_one."), {});
            return 0;
        }
        const int target = m_indices.value(relationship.target, -1);
        if (target < 0 || sources == 0 || m_entities[target].total == 0)
            return 0;
        const int group = sharedGroup(source, target);
        if (!isAllToOne(relationship))
            return sources * m_entities[target].total / (group < 0 ? 1 : m_entities[group].total);
        if (group >= 0) {
            report("all-to-one-in-group", range,
                   Tr::tr("'%1' and '%2' are both in scaling group '%3', so all_to_one cannot link them.")
                       .arg(m_entities[source].name, relationship.target, m_entities[group].name),
                   Tr::tr("Use all_to_all, which stays within each instance of the group."));
        }
        return sources;
    }

    /// The innermost scaling group around both, or -1.
    int sharedGroup(int one, int other) const
    {
        if (m_blueprint.scalingGroups.isEmpty())
            return -1;
        QSet<int> groups;
        for (; one >= 0; one = m_entities[one].parent) {
            if (isGroup(one))
                groups.insert(one);
        }
        while (other >= 0 && !groups.contains(other))
            other = m_entities[other].parent;
        return other;
    }

    /// Rebuilds the tree that an earlier expansion made, of which only the nodes' instances are kept.
    void remember(const NodeInstance &instance)
    {
        m_previous.insert(instance.id, &instance);
        m_lastIndex[instance.node] = std::max(m_lastIndex.value(instance.node), instance.index);
        Q_ASSERT(m_blueprint.nodes.contains(instance.node));
        const Node &node = *m_blueprint.nodes.find(instance.node);
        QString containerId;
        const auto containment = std::ranges::find_if(node.relationships, &Relationship::isContainment);
        for (const InstanceLink &link : instance.links) {
            if (containment != node.relationships.end() && link.relationship == containment->key)
                containerId = link.targetId;
        }
        const QList<GroupMembership> chain =
            QList<GroupMembership>{{instance.node, instance.id}} + instance.scalingGroups;
        for (qsizetype level = 0; level < chain.size(); ++level) {
            const auto &[name, id] = chain[level];
            const QString parentId = level + 1 < chain.size() ? chain[level + 1].id : containerId;
            const bool parentKnown = !parentId.isEmpty() || m_entities[m_indices[name]].parent < 0;
            if (parentKnown && !m_ids.contains(id)) {
                m_ids.insert(id);
                m_existing[{name, parentId}].append(id);
            }
        }
    }

    QSet<QString> withGroups(const QStringList &ids) const
    {
        QSet<QString> all(ids.begin(), ids.end());
        for (const QString &id : ids) {
            if (const NodeInstance *instance = m_previous.value(id)) {
                for (const GroupMembership &membership : instance->scalingGroups)
                    all.insert(membership.id);
            }
        }
        return all;
    }

    QString freshId(const QString &name)
    {
        constexpr int suffixLength = 6;
        constexpr quint32 suffixes = 36U * 36 * 36 * 36 * 36 * 36;
        QString id;
        do {
            const quint32 number = QRandomGenerator::global()->bounded(suffixes);
            id = name + u'_' + QString::number(number, 36).rightJustified(suffixLength, u'0');
        } while (m_ids.contains(id));
        m_ids.insert(id);
        return id;
    }

    QStringList idsWithin(const Entity &entity, const QString &parentId)
    {
        QStringList ids = m_existing.value({entity.name, parentId});
        if (ids.size() > entity.count) {
            const auto eagerness = [this](const QString &id) {
                return int(m_removeFirst.contains(id)) * 2 - int(m_removeLast.contains(id));
            };
            std::ranges::stable_sort(ids, {}, eagerness);
            ids.resize(entity.count);
        }
        while (ids.size() < entity.count)
            ids.append(freshId(entity.name));
        return ids;
    }

    void place(Entity &entity)
    {
        if (entity.total == 0)
            return;
        const std::vector<Placement> root(1);
        const std::vector<Placement> &parents =
            entity.parent < 0 ? root : m_entities[entity.parent].placements;
        const bool isHost = entity.node && entity.node->host == entity.name;
        for (int parent = 0; parent < int(parents.size()); ++parent) {
            const QString &hostId = parents[parent].hostId;
            for (const QString &id : idsWithin(entity, parents[parent].id))
                entity.placements.push_back({id, parent, isHost && hostId.isEmpty() ? id : hostId});
        }
    }

    /// Which placement of `ancestor` holds this one. Everything is within the one placement of -1.
    int within(int entity, int placement, int ancestor) const
    {
        if (ancestor < 0)
            return 0;
        for (; entity != ancestor; entity = m_entities[entity].parent)
            placement = m_entities[entity].placements[placement].parent;
        return placement;
    }

    QList<NodeInstance> instancesOf(int source)
    {
        const Entity &entity = m_entities[source];
        QList<NodeInstance> instances;
        for (const Placement &placement : entity.placements) {
            NodeInstance instance{placement.id, entity.name, placement.hostId};
            const NodeInstance *previous = m_previous.value(placement.id);
            instance.index = previous ? previous->index : ++m_lastIndex[entity.name];
            const Placement *inner = &placement;
            for (int group = entity.parent; isGroup(group); group = m_entities[group].parent) {
                inner = &m_entities[group].placements[inner->parent];
                instance.scalingGroups.append({m_entities[group].name, inner->id});
            }
            instances.append(std::move(instance));
        }
        for (int index = 0; index < entity.node->relationships.size() && !instances.isEmpty(); ++index)
            link(source, index, instances);
        return instances;
    }

    void link(int source, int index, QList<NodeInstance> &instances) const
    {
        const Relationship &relationship = m_entities[source].node->relationships[index];
        const int target = m_indices.value(relationship.target, -1);
        if (target < 0 || m_entities[target].placements.empty())
            return;
        const std::vector<Placement> &targets = m_entities[target].placements;
        if (isAllToOne(relationship)) {
            const QString chosen = theOne(instances, relationship.key, targets);
            for (NodeInstance &instance : instances)
                instance.links.append({relationship.key, chosen});
            return;
        }
        const int scope = relationship.isContainment() ? target : sharedGroup(source, target);
        QHash<int, QList<InstanceLink>> linksWithin;
        for (int placement = 0; placement < int(targets.size()); ++placement)
            linksWithin[within(target, placement, scope)].append({relationship.key, targets[placement].id});
        for (int placement = 0; placement < instances.size(); ++placement)
            instances[placement].links.append(linksWithin.value(within(source, placement, scope)));
    }

    /// The target of an all_to_one relationship: the one it has had, for as long as that stays.
    QString theOne(const QList<NodeInstance> &sources, const RelationshipKey &key,
                   const std::vector<Placement> &targets) const
    {
        if (const NodeInstance *previous = m_previous.value(sources.first().id)) {
            for (const InstanceLink &link : previous->links) {
                if (link.relationship == key && std::ranges::count(targets, link.targetId, &Placement::id))
                    return link.targetId;
            }
        }
        return targets.front().id;
    }

    const Blueprint &m_blueprint;
    const Resize &m_resize;
    /// The nodes in the blueprint's order, then the groups.
    std::vector<Entity> m_entities;
    QHash<QString, int> m_indices;
    Diagnostics m_errors;

    QSet<QString> m_ids;
    QHash<QString, const NodeInstance *> m_previous;
    /// Ids, oldest first, by an entity's name and the id of what holds them.
    QHash<std::pair<QString, QString>, QStringList> m_existing;
    QHash<QString, int> m_lastIndex;
    QSet<QString> m_removeFirst;
    QSet<QString> m_removeLast;
};

} // namespace

Result<QList<NodeInstance>, Diagnostics> expandInstances(const Blueprint &blueprint)
{
    return resizeInstances(blueprint, {}, {});
}

Result<QList<NodeInstance>, Diagnostics>
resizeInstances(const Blueprint &blueprint, const QList<NodeInstance> &current, const Resize &resize)
{
    return Expander(blueprint, current, resize).run();
}

} // namespace cyano::dsl
