#pragma once

#include "core/deployment/workflow/topology.h"

namespace cyano::workflow {

/// `lifecycle.create` gives `cloudify.interfaces.lifecycle.create`.
QString standardOperation(const char *name);

/// Lays out each instance's part as a sequence of steps, then joins the parts along the relationships.
/// An operation that is not implemented adds nothing, and changes no state.
class GraphBuilder
{
public:
    enum class Order { None, TargetsFirst, SourcesFirst };

    /// Whether an operation is due on one side of a link. With none, it always is.
    using IsDue = std::function<bool(const dsl::InstanceLink &, model::Task::Side)>;

    explicit GraphBuilder(const Topology &topology) : m_topology(topology) {}

    /// Calls `addSteps` for every instance. Even one that adds nothing passes the order on.
    model::Tasks build(Order order, const std::function<void(const model::Instance &)> &addSteps);

    /// Applies to the rest of the current instance's steps.
    void ignoreFailures(bool ignore) { m_ignoreFailures = ignore; }
    /// The state that the instance takes as soon as its turn comes.
    void beginWith(model::State state) { m_tasks[m_part->first].stateBefore = state; }
    void add(model::Task task);
    void run(const char *operation) { add({.operation = standardOperation(operation)}); }
    void reach(model::State state) { add({.stateAfter = state}); }
    /// One relationship after another; within each, every link and both sides at once.
    void runOnRelationships(const char *operation, bool reversed = false, const IsDue &isDue = {});
    /// The source's side, then the target's.
    void runOnLink(const char *operation, const dsl::InstanceLink &link, const IsDue &isDue);

private:
    struct Part
    {
        int first = 0;
        /// What the next step waits for.
        QList<int> ends;
        /// The same, as it was after each lifecycle operation.
        QHash<QString, QList<int>> endsAfter;
    };

    /// Returns its id, or nothing if there is nothing to run.
    std::optional<int> append(model::Task task);
    void join(const model::Instance &source, const dsl::InstanceLink &link, Order order);

    const Topology &m_topology;
    model::Tasks m_tasks;
    QHash<QString, Part> m_parts;
    const model::Instance *m_instance = nullptr;
    Part *m_part = nullptr;
    bool m_ignoreFailures = false;
};

} // namespace cyano::workflow
