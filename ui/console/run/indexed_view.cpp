#include "ui/console/run/indexed_view.h"

namespace cyano::ui {

namespace {

template <typename T>
QList<const T *> pickOut(const QList<T> &items, const QList<int> &positions)
{
    QList<const T *> picked;
    picked.reserve(positions.size());
    for (const int position : positions)
        picked.append(&items[position]);
    return picked;
}

} // namespace

IndexedView::IndexedView(const model::DeploymentView &view) : DeploymentView(view)
{
    m_run = model::currentExecution(view.executions);
    // The tasks are read a moment after the run, and Step must work as soon as one of them shows as paused.
    m_run.pausedTasks = int(std::ranges::count_if(view.tasks, &model::TaskRecord::isPaused));
    for (int i = 0; i < view.instances.size(); ++i) {
        m_instances.insert(view.instances[i].id, i);
        m_instancesByNode[view.instances[i].node].append(i);
    }
    for (int i = 0; i < view.tasks.size(); ++i)
        m_tasksByInstance[view.tasks[i].instanceId].append(i);
    findBlocked();
}

void IndexedView::findBlocked()
{
    QList<std::pair<int, int>> reached;
    for (const model::TaskRecord &task : std::as_const(tasks)) {
        if (task.status == model::TaskStatus::Failed)
            reached.append({task.id, task.id});
    }
    if (reached.isEmpty())
        return;
    QMultiHash<int, int> waiters;
    for (const model::TaskRecord &task : std::as_const(tasks)) {
        for (const model::Wait &wait : task.waitsFor)
            waiters.insert(wait.task, task.id);
    }
    while (!reached.isEmpty()) {
        const auto [id, failed] = reached.takeLast();
        for (const int waiter : waiters.values(id)) {
            if (!m_blockers.contains(waiter)) {
                m_blockers.insert(waiter, failed);
                reached.append({waiter, failed});
            }
        }
    }
}

const dsl::Node *IndexedView::node(const QString &name) const
{
    const dsl::Node *found = blueprint ? blueprint->nodes.find(name) : nullptr;
    for (auto older = revisions.cend(); !found && older != revisions.cbegin();)
        found = (*--older)->blueprint->nodes.find(name);
    return found;
}

const model::Instance *IndexedView::instance(const QString &id) const
{
    const int position = m_instances.value(id, -1);
    return position < 0 ? nullptr : &instances[position];
}

QList<const model::Instance *> IndexedView::instancesOf(const QString &node) const
{
    return pickOut(instances, m_instancesByNode.value(node));
}

const model::TaskRecord *IndexedView::task(int id) const
{
    return id < 0 || id >= tasks.size() ? nullptr : &tasks[id];
}

QList<const model::TaskRecord *> IndexedView::tasksOf(const QString &instanceId) const
{
    return pickOut(tasks, m_tasksByInstance.value(instanceId));
}

int IndexedView::indexOf(const QString &source, const dsl::RelationshipKey &key) const
{
    const dsl::Node *found = node(source);
    return found ? found->indexOf(key) : -1;
}

dsl::RelationshipKey IndexedView::keyAt(const QString &source, int index) const
{
    const dsl::Node *found = node(source);
    return found ? found->keyAt(index) : dsl::RelationshipKey();
}

const dsl::Operation *IndexedView::operationOf(const model::TaskRecord &task) const
{
    using Side = model::Task::Side;
    const model::Instance *source = instance(task.instanceId);
    const dsl::Node *owner =
        source ? blueprintOf(*source).nodes.find(source->node) : node(nodeOfInstance(task.instanceId));
    if (!owner)
        return nullptr;
    if (task.side == Side::Node)
        return owner->operations.find(task.operation);
    const dsl::Relationship *relationship = owner->findRelationship(task.link.relationship);
    if (!relationship)
        return nullptr;
    return (task.side == Side::Source ? relationship->sourceOperations : relationship->targetOperations)
        .find(task.operation);
}

const model::TaskRecord *IndexedView::blockerOf(int id) const
{
    return task(m_blockers.value(id, -1));
}

} // namespace cyano::ui
