#include "core/deployment/workflow/topology.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/workflow/extension.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/update_shapes.h"

namespace cyano::workflow {

using namespace model;

namespace {

Revisions onlyRevision(dsl::BlueprintPtr blueprint, ValueMap inputs)
{
    return {{1, std::make_shared<const Revision>(Revision{1, std::move(blueprint), std::move(inputs)})}};
}

} // namespace

Topology::Topology(dsl::BlueprintPtr blueprint, QList<Instance> instances, Scaling scaling)
    : Topology(onlyRevision(std::move(blueprint), {}), 1, std::move(instances), std::move(scaling))
{
}

Topology::Topology(const DeploymentView &view, QList<Instance> instances)
    : Topology(view.revisions.isEmpty() ? onlyRevision(view.blueprint, view.inputs) : view.revisions,
               view.deployment.revision, std::move(instances), view.deployment.scaling)
{
    m_extensions = view.extensions;
}

Topology::Topology(Revisions revisions, int inForce, QList<Instance> instances, Scaling scaling)
    : m_revisions(std::move(revisions)),
      m_inForce(m_revisions.value(inForce)),
      m_instances(std::move(instances)),
      m_scaling(std::move(scaling))
{
    Q_ASSERT(m_inForce);
    buildIndex();
}

void Topology::buildIndex()
{
    m_positions.clear();
    m_idsByNode.clear();
    for (qsizetype position = 0; position < m_instances.size(); ++position) {
        const Instance &instance = m_instances.at(position);
        Q_ASSERT(m_revisions.contains(instance.revision));
        m_positions.insert(instance.id, position);
        m_idsByNode[instance.node].append(instance.id);
    }
}

const Instance *Topology::find(const QString &id) const
{
    const qsizetype position = m_positions.value(id, -1);
    return position < 0 ? nullptr : &m_instances.at(position);
}

void Topology::reshape(const QList<dsl::NodeInstance> &instances, const Scaling &scaling)
{
    QList<Instance> reshaped;
    reshaped.reserve(instances.size());
    for (const dsl::NodeInstance &shape : instances) {
        const Instance *known = find(shape.id);
        reshaped.append(known ? *known : Instance());
        static_cast<dsl::NodeInstance &>(reshaped.last()) = shape;
        if (!known)
            reshaped.last().revision = m_inForce->number;
    }
    m_instances = std::move(reshaped);
    m_scaling = scaling;
    buildIndex();
}

void Topology::putInForce(const RevisionPtr &revision)
{
    m_revisions.insert(revision->number, revision);
    m_inForce = revision;
}

void Topology::moveInstance(const dsl::NodeInstance &shape, int revision)
{
    Q_ASSERT(find(shape.id) && find(shape.id)->node == shape.node);
    Instance &instance = edit(shape.id);
    const Instance earlier = instance;
    static_cast<dsl::NodeInstance &>(instance) = shape;
    instance.revision = revision;
    instance.linkRecords.clear();
    if (instance.links.isEmpty() || (!instance.isLive() && earlier.linkRecords.isEmpty()))
        return;

    const auto continued = continuedRelationships(nodeOf(earlier), nodeOf(instance));
    QHash<std::pair<dsl::RelationshipKey, QString>, dsl::RelationshipKey> earlierKeys;
    for (const dsl::InstanceLink &link : earlier.links)
        earlierKeys.insert({continued.value(link.relationship), link.targetId}, link.relationship);
    for (const dsl::InstanceLink &link : shape.links) {
        Q_ASSERT(nodeOf(instance).findRelationship(link.relationship) && find(link.targetId));
        const dsl::RelationshipKey key = earlierKeys.value({link.relationship, link.targetId});
        const bool isUnlinked = key.isNull() && hasMakingOperation(*this, instance, link);
        for (const bool isTarget : {false, true}) {
            const LinkEnd end = {link.relationship, link.targetId, isTarget};
            if (isUnlinked)
                instance.linkRecords.insert(end, {LinkState::Unlinked, find(link.targetId)->generation});
            else if (const LinkEnd old = {key, link.targetId, isTarget}; earlier.linkRecords.contains(old))
                instance.linkRecords.insert(end, earlier.linkRecords.value(old));
        }
    }
}

const Revision &Topology::revisionOf(const Instance &instance) const
{
    if (instance.revision == m_inForce->number)
        return *m_inForce;
    Q_ASSERT(m_revisions.contains(instance.revision));
    return *m_revisions.value(instance.revision);
}

const dsl::Blueprint &Topology::blueprintOf(const dsl::Node &node) const
{
    for (const RevisionPtr &revision : m_revisions) {
        if (revision != m_inForce && revision->blueprint->nodes.find(node.name) == &node)
            return *revision->blueprint;
    }
    return *blueprint();
}

const dsl::Node &Topology::nodeOf(const Instance &instance) const
{
    const dsl::Node *node = revisionOf(instance).blueprint->nodes.find(instance.node);
    Q_ASSERT(node);
    return *node;
}

const dsl::Relationship &Topology::relationshipOf(const Instance &source, const dsl::InstanceLink &link) const
{
    const dsl::Relationship *relationship = nodeOf(source).findRelationship(link.relationship);
    Q_ASSERT(relationship);
    return *relationship;
}

const dsl::Operation *Topology::operationOf(const Task &task) const
{
    Q_ASSERT(find(task.instanceId));
    const Instance &instance = *find(task.instanceId);
    const dsl::Operations &operations = task.side == Task::Side::Node ? nodeOf(instance).operations
                                        : task.side == Task::Side::Source
                                            ? relationshipOf(instance, task.link).sourceOperations
                                            : relationshipOf(instance, task.link).targetOperations;
    const dsl::Operation *operation = operations.find(task.operation);
    if (operation && operation->isImplemented())
        return operation;
    return impliedOperation(task);
}

const dsl::Operation *Topology::impliedOperation(const Task &task) const
{
    static const QString createName = QStringLiteral("cloudify.interfaces.lifecycle.create");
    if (task.side != Task::Side::Node)
        return nullptr;
    const dsl::Operation *create = nodeOf(*find(task.instanceId)).operations.find(createName);
    const Extension &extension = extensionOf(create);
    if (!extension.impliedOperation)
        return nullptr;
    Task asked = task;
    asked.operation = dsl::cloudifyName(task.operation);
    return extension.impliedOperation(*create, asked);
}

const Extension &Topology::extensionOf(const dsl::Operation *operation) const
{
    static const Extension none;
    const Extension *found = operation && m_extensions ? m_extensions->speakingFor(*operation) : nullptr;
    return found ? *found : none;
}

const Instance *Topology::containerOf(const Instance &instance) const
{
    const dsl::Node &node = nodeOf(instance);
    if (node.container.isEmpty())
        return nullptr;
    const auto containment = std::ranges::find_if(node.relationships, &dsl::Relationship::isContainment);
    for (const dsl::InstanceLink &link : instance.links) {
        if (containment != node.relationships.end() && link.relationship == containment->key)
            return find(link.targetId);
    }
    return nullptr;
}

InstanceIds Topology::withContents(const InstanceIds &ids) const
{
    QHash<QString, QStringList> contents;
    for (const Instance &instance : m_instances) {
        if (const Instance *container = containerOf(instance))
            contents[container->id].append(instance.id);
    }
    InstanceIds all;
    for (QStringList open = ids.values(); !open.isEmpty();) {
        const QString id = open.takeLast();
        all.insert(id);
        open.append(contents.take(id));
    }
    return all;
}

QList<dsl::GroupMembership> Topology::groupsOf(const Instance &instance) const
{
    QList<dsl::GroupMembership> groups;
    for (const Instance *level = &instance; level; level = containerOf(*level))
        groups.append(level->scalingGroups);
    return groups;
}

qint64 Topology::countOf(const QString &name) const
{
    // The newest revision that has it decides, since an instance may be of a node that is gone from the one
    // in force.
    qint64 planned = 0;
    for (const RevisionPtr &revision : m_revisions) {
        if (const dsl::ScalingGroup *group = revision->blueprint->scalingGroups.find(name))
            planned = group->instances.initial;
        else if (const dsl::Node *node = revision->blueprint->nodes.find(name))
            planned = node->instances.initial;
    }
    return m_scaling.counts.value(name, planned);
}

QString agentInstallMethod(const dsl::Node &host)
{
    if (const Value &older = host.properties["install_agent"]; older.isBool())
        return older.toBool() ? QStringLiteral("remote") : QStringLiteral("none");
    const Value &config = host.properties["agent_config"];
    for (const Value &settings : {config["extra"], host.properties["cloudify_agent"], config}) {
        if (const QString &method = settings["install_method"].string(); !method.isEmpty())
            return method;
    }
    return QStringLiteral("remote");
}

} // namespace cyano::workflow
