#pragma once

#include "core/targets/target.h"

namespace cyano::ui {

/// True also of an instance that scaling has removed.
inline QString nodeOfInstance(const QString &id)
{
    return id.left(id.lastIndexOf(u'_'));
}

/// A view of a deployment in which things can be looked up quickly. A pointer is null for what is not there.
class IndexedView : public model::DeploymentView
{
public:
    IndexedView() = default;
    explicit IndexedView(const model::DeploymentView &view);

    /// The execution that the tasks belong to; without an id if there has been none.
    const model::Execution &run() const { return m_run; }
    bool isRunning() const { return !m_run.id.isEmpty() && m_run.isActive(); }

    /// Of the revision in force, or else of the newest that has it.
    const dsl::Node *node(const QString &name) const;
    /// Between a relationship's key and its place in the picture: -1 or the null key if there is none.
    int indexOf(const QString &source, const dsl::RelationshipKey &key) const;
    dsl::RelationshipKey keyAt(const QString &source, int index) const;
    const model::Instance *instance(const QString &id) const;
    QList<const model::Instance *> instancesOf(const QString &node) const;
    const model::TaskRecord *task(int id) const;
    /// Its own operations and those of its relationships, in order.
    QList<const model::TaskRecord *> tasksOf(const QString &instanceId) const;
    const dsl::Operation *operationOf(const model::TaskRecord &task) const;
    /// The failed task that keeps this one from ever starting.
    const model::TaskRecord *blockerOf(int task) const;

private:
    void findBlocked();

    model::Execution m_run;
    QHash<QString, int> m_instances;
    QHash<QString, QList<int>> m_instancesByNode;
    QHash<QString, QList<int>> m_tasksByInstance;
    QHash<int, int> m_blockers;
};

} // namespace cyano::ui
