#include "core/deployment/workflow/graph_builder.h"
#include "core/blueprint/dsl/dialect.h"

namespace cyano::workflow {

using namespace model;

QString standardOperation(const char *name)
{
    return "cloudify.interfaces." + QString::fromLatin1(name);
}

Tasks GraphBuilder::build(Order order, const std::function<void(const Instance &)> &addSteps)
{
    for (const Instance &instance : m_topology.instances()) {
        m_instance = &instance;
        m_part = &m_parts[instance.id];
        m_part->first = int(m_tasks.size());
        m_ignoreFailures = false;
        add({});
        addSteps(instance);
        if (order == Order::None && m_tasks.size() == m_part->first + 1)
            m_tasks.removeLast();
    }
    if (order != Order::None) {
        for (const Instance &instance : m_topology.instances()) {
            for (const dsl::InstanceLink &link : instance.links)
                join(instance, link, order);
        }
    }
    return std::move(m_tasks);
}

std::optional<int> GraphBuilder::append(Task task)
{
    task.instanceId = m_instance->id;
    if (task.isOperation()) {
        if (!m_topology.operationOf(task))
            return {};
        task.operation = m_topology.blueprintOf(m_topology.nodeOf(*m_instance)).spelled(task.operation);
    }
    task.id = int(m_tasks.size());
    task.ignoreFailure = m_ignoreFailures;
    for (const int previous : std::as_const(m_part->ends))
        task.waitsFor.append(Wait{previous});
    m_tasks.append(std::move(task));
    return m_tasks.last().id;
}

void GraphBuilder::add(Task task)
{
    static const QString lifecycle = standardOperation("lifecycle.");
    const QString operation = dsl::cloudifyName(task.operation);
    if (const std::optional<int> id = append(std::move(task)))
        m_part->ends = {*id};
    if (operation.startsWith(lifecycle))
        m_part->endsAfter.insert(operation.mid(lifecycle.size()), m_part->ends);
}

void GraphBuilder::runOnRelationships(const char *operation, bool reversed, const IsDue &isDue)
{
    const QString name = standardOperation(operation);
    const auto targetNode = [this](const dsl::InstanceLink &link) {
        return m_topology.relationshipOf(*m_instance, link).target;
    };
    QList<dsl::InstanceLink> links = m_instance->links;
    if (reversed)
        std::ranges::reverse(links);

    QList<int> together;
    for (qsizetype index = 0; index < links.size(); ++index) {
        for (const Task::Side side : {Task::Side::Source, Task::Side::Target}) {
            if (isDue && !isDue(links[index], side))
                continue;
            if (const std::optional<int> id = append({.operation = name, .side = side, .link = links[index]}))
                together.append(*id);
        }
        const bool isLast =
            index + 1 == links.size() || targetNode(links[index + 1]) != targetNode(links[index]);
        if (!isLast || together.isEmpty())
            continue;
        m_part->ends = std::exchange(together, {});
        // Meeting at one point keeps the edges from multiplying.
        if (m_part->ends.size() > 1)
            add({});
    }
}

void GraphBuilder::runOnLink(const char *operation, const dsl::InstanceLink &link, const IsDue &isDue)
{
    for (const Task::Side side : {Task::Side::Source, Task::Side::Target}) {
        if (isDue(link, side))
            add({.operation = standardOperation(operation), .side = side, .link = link});
    }
}

void GraphBuilder::join(const Instance &source, const dsl::InstanceLink &link, Order order)
{
    const dsl::Relationship &relationship = m_topology.relationshipOf(source, link);
    const bool forwards = order == Order::TargetsFirst;
    const Part &earlier = *m_parts.constFind(forwards ? link.targetId : source.id);
    const Part &later = *m_parts.constFind(forwards ? source.id : link.targetId);
    // depends_on_lifecycle_operation waits for only that much of its target.
    const QString operation = forwards ? relationship.properties["operation"].string() : QString();
    for (const int task : earlier.endsAfter.value(operation, earlier.ends))
        m_tasks[later.first].waitsFor.append({task, relationship.type});
}

} // namespace cyano::workflow
