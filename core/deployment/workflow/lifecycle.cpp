#include "core/deployment/workflow/lifecycle.h"

#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/links.h"

namespace cyano::workflow {

using namespace model;

namespace {

using Order = GraphBuilder::Order;
using IsDue = GraphBuilder::IsDue;
using enum State;

bool isAmong(State state, std::initializer_list<State> states)
{
    return std::ranges::find(states, state) != states.end();
}

void runBetween(GraphBuilder &graph, const char *operation, State before, std::optional<State> after = {})
{
    graph.add({.operation = standardOperation(operation), .stateBefore = before, .stateAfter = after});
}

bool hasOldInstaller(const dsl::Node &host)
{
    const dsl::Operation *operation = host.operations.find(standardOperation("worker_installer.install"));
    return operation && operation->isImplemented();
}

void startAgent(GraphBuilder &graph, const dsl::Node &host)
{
    const QString method = agentInstallMethod(host);
    graph.add({.operation = standardOperation("host.get_state"), .purpose = Task::Purpose::AwaitHost});
    if (method != u"none" && hasOldInstaller(host)) {
        graph.run("worker_installer.install");
        graph.run("worker_installer.start");
    } else if (method != u"none") {
        graph.run("cloudify_agent.create");
        if (method == u"plugin" || method == u"init_script")
            graph.run("cloudify_agent.start");
    }
    graph.run("monitoring_agent.install");
    graph.run("monitoring_agent.start");
}

void stopAgent(GraphBuilder &graph, const dsl::Node &host)
{
    const QString method = agentInstallMethod(host);
    graph.run("monitoring_agent.stop");
    graph.run("monitoring_agent.uninstall");
    if (method == u"none")
        return;
    const bool dialsBack = method == u"plugin" || method == u"init_script" || method == u"provided";
    if (!dialsBack && hasOldInstaller(host)) {
        graph.run("worker_installer.stop");
        graph.run("worker_installer.uninstall");
    } else {
        graph.run(dialsBack ? "cloudify_agent.stop_amqp" : "cloudify_agent.stop");
        graph.run("cloudify_agent.delete");
    }
}

/// A link to a target that is neither started nor about to be is left for the install of that target.
IsDue needsEstablish(const Topology &topology, const Instance &source, const InstanceIds &chosen)
{
    return [&](const dsl::InstanceLink &link, Task::Side side) {
        return (chosen.contains(link.targetId)
                || (chosen.contains(source.id) && topology.find(link.targetId)->state == Started))
               && linkState(topology, source, link, side) != LinkState::Established;
    };
}

IsDue needsUnlink(const Topology &topology, const Instance &source)
{
    return [&](const dsl::InstanceLink &link, Task::Side side) {
        if (linkState(topology, source, link, side) != LinkState::Unlinked)
            return true;
        // With no establish to say so, a target that was made again may have been linked again.
        const Instance &target = *topology.find(link.targetId);
        const LinkRecord record =
            source.linkRecords.value({link.relationship, link.targetId, side == Task::Side::Target});
        return !hasEstablish(topology, source, link, side) && target.isLive()
               && target.generation != record.targetGeneration;
    };
}

void addInstall(GraphBuilder &graph, const dsl::Node &node, const Instance &instance, const IsDue &isUnmade)
{
    // An uninstall that ended before delete has left what create made.
    const State state =
        isAmong(instance.state, {Stopping, Stopped}) && instance.isCreated ? Created : instance.state;
    if (!isAmong(state, {Creating, Created, Configuring, Configured, Starting})) {
        graph.beginWith(Initializing);
        graph.run("validation.create");
        graph.run("lifecycle.precreate");
    }
    if (!isAmong(state, {Created, Configuring, Configured, Starting}))
        runBetween(graph, "lifecycle.create", Creating, Created);
    if (!isAmong(state, {Configured, Starting})) {
        graph.runOnRelationships("relationship_lifecycle.preconfigure");
        runBetween(graph, "lifecycle.configure", Configuring, Configured);
    }
    graph.runOnRelationships("relationship_lifecycle.postconfigure");
    runBetween(graph, "lifecycle.start", Starting);
    if (node.derivesFrom(dsl::names::compute))
        startAgent(graph, node);
    graph.run("lifecycle.poststart");
    graph.run("monitoring.start");
    graph.runOnRelationships("relationship_lifecycle.establish", false, isUnmade);
    graph.reach(Started);
}

void addStop(GraphBuilder &graph, const dsl::Node &node)
{
    graph.beginWith(Stopping);
    graph.run("validation.delete");
    graph.run("monitoring.stop");
    graph.run("lifecycle.prestop");
    if (node.derivesFrom(dsl::names::compute))
        stopAgent(graph, node);
    graph.run("lifecycle.stop");
}

void addDelete(GraphBuilder &graph, const IsDue &isLinked)
{
    graph.runOnRelationships("relationship_lifecycle.unlink", true, isLinked);
    runBetween(graph, "lifecycle.delete", Deleting);
    graph.run("lifecycle.postdelete");
}

void addUninstall(GraphBuilder &graph, const dsl::Node &node, State state, const IsDue &isLinked)
{
    if (!isAmong(state, {Uninitialized, Configured, Stopped, Deleting}))
        addStop(graph, node);
    if (!isAmong(state, {Uninitialized, Stopped, Deleting}))
        graph.reach(Stopped);
    if (state != Uninitialized)
        addDelete(graph, isLinked);
    graph.add({.stateAfter = Deleted, .purpose = Task::Purpose::ForgetStatus});
}

/// For a source that stays.
IsDue needsUnlinkAlone(const Topology &topology, const Instance &source)
{
    return [&](const dsl::InstanceLink &link, Task::Side side) {
        return topology.find(link.targetId)->isLive()
               && (source.state == Started || linkState(topology, source, link, side))
               && needsUnlink(topology, source)(link, side);
    };
}

void addUnlink(GraphBuilder &graph, const Topology &topology, const Instance &source,
               const InstanceIds &leaving, const QList<dsl::InstanceLink> &dropped = {})
{
    const IsDue isDue = needsUnlinkAlone(topology, source);
    for (auto link = source.links.crbegin(); link != source.links.crend(); ++link) {
        if (leaving.contains(link->targetId) || dropped.contains(*link))
            graph.runOnLink("relationship_lifecycle.unlink", *link, isDue);
    }
}

void addLink(GraphBuilder &graph, const Topology &topology, const Instance &source,
             const dsl::InstanceLink &link, const IsDue &isDue)
{
    if (needsConfiguring(topology, source, link)) {
        graph.runOnLink("relationship_lifecycle.preconfigure", link, isDue);
        graph.runOnLink("relationship_lifecycle.postconfigure", link, isDue);
    }
    graph.runOnLink("relationship_lifecycle.establish", link, isDue);
}

void addUpdate(GraphBuilder &graph)
{
    for (const char *name :
         {"lifecycle.preupdate", "lifecycle.update", "lifecycle.postupdate", "lifecycle.update_config",
          "lifecycle.update_apply", "lifecycle.update_postapply"})
        graph.add({.operation = standardOperation(name), .purpose = Task::Purpose::Update});
    graph.add({.purpose = Task::Purpose::FinishUpdate});
}

} // namespace

Tasks installTasks(const Topology &topology, const InstanceIds &chosen)
{
    GraphBuilder graph(topology);
    return graph.build(Order::TargetsFirst, [&](const Instance &instance) {
        const IsDue isDue = needsEstablish(topology, instance, chosen);
        if (chosen.contains(instance.id) && instance.state != Started) {
            addInstall(graph, topology.nodeOf(instance), instance, isDue);
        } else if (instance.state == Started) {
            for (const dsl::InstanceLink &link : instance.links)
                addLink(graph, topology, instance, link, isDue);
        }
    });
}

Tasks riseTasks(const Topology &topology, const Rise &rise)
{
    GraphBuilder graph(topology);
    return graph.build(Order::TargetsFirst, [&](const Instance &instance) {
        if (rise.installed.contains(instance.id))
            addInstall(graph, topology.nodeOf(instance), instance,
                       needsEstablish(topology, instance, rise.installed));
        if (rise.updated.contains(instance.id))
            addUpdate(graph);
        const IsDue isDue = [&](const dsl::InstanceLink &link, Task::Side side) {
            return linkState(topology, instance, link, side) != LinkState::Established;
        };
        for (const dsl::InstanceLink &link : rise.linked.value(instance.id))
            addLink(graph, topology, instance, link, isDue);
        for (const dsl::InstanceLink &link : rise.updatedLinks.value(instance.id))
            graph.runOnLink("relationship_lifecycle.update", link,
                            [](const dsl::InstanceLink &, Task::Side) { return true; });
    });
}

bool needsUnlinking(const Topology &topology, const Instance &source, const dsl::InstanceLink &link)
{
    static const QString unlink = standardOperation("relationship_lifecycle.unlink");
    return std::ranges::any_of(std::array{Task::Side::Source, Task::Side::Target}, [&](Task::Side side) {
        return topology.operationOf(
                   {.instanceId = source.id, .operation = unlink, .side = side, .link = link})
               && needsUnlinkAlone(topology, source)(link, side);
    });
}

Tasks uninstallTasks(const Topology &topology, const InstanceIds &chosen, bool ignoreFailure,
                     const LinksBySource &alsoUnlinked)
{
    GraphBuilder graph(topology);
    return graph.build(Order::SourcesFirst, [&](const Instance &instance) {
        graph.ignoreFailures(ignoreFailure);
        if (chosen.contains(instance.id) && instance.state != Deleted)
            addUninstall(graph, topology.nodeOf(instance), instance.state, needsUnlink(topology, instance));
        else if (instance.isLive())
            addUnlink(graph, topology, instance, chosen, alsoUnlinked.value(instance.id));
    });
}

Tasks withDeletesThatMustSucceed(const Topology &topology, Tasks tasks, const InstanceIds &deleted)
{
    for (Task &task : tasks) {
        const Instance *container = topology.containerOf(*topology.find(task.instanceId));
        if (task.stateBefore == Deleting && !(container && deleted.contains(container->id)))
            task.ignoreFailure = false;
    }
    return tasks;
}

Tasks rollbackTasks(const Topology &topology, const InstanceIds &chosen)
{
    InstanceIds stuck = chosen;
    stuck.removeIf([&](const QString &id) {
        return !isAmong(topology.find(id)->state, {Creating, Configuring, Starting});
    });
    GraphBuilder graph(topology);
    const Tasks tasks = graph.build(Order::SourcesFirst, [&](const Instance &instance) {
        graph.ignoreFailures(true);
        if (stuck.contains(instance.id) && instance.state == Starting) {
            addStop(graph, topology.nodeOf(instance));
            graph.reach(Configured);
        } else if (stuck.contains(instance.id)) {
            addDelete(graph, needsUnlink(topology, instance));
            graph.reach(Uninitialized);
        } else if (instance.isLive()) {
            addUnlink(graph, topology, instance, stuck);
        }
    });
    return withDeletesThatMustSucceed(topology, tasks, {});
}

Tasks healTasks(const Topology &topology, const InstanceIds &chosen)
{
    GraphBuilder graph(topology);
    return graph.build(Order::TargetsFirst, [&](const Instance &instance) {
        if (!chosen.contains(instance.id))
            return;
        graph.run("lifecycle.preheal");
        graph.run("lifecycle.heal");
        graph.run("lifecycle.postheal");
        graph.add({.purpose = Task::Purpose::ForgetStatus});
    });
}

Tasks relinkTasks(const Topology &topology, const Topology &before)
{
    GraphBuilder graph(topology);
    return graph.build(Order::None, [&](const Instance &instance) {
        if (instance.state != Started)
            return;
        const Instance &earlier = *before.find(instance.id);
        const InstanceIds source = {instance.id};
        for (const dsl::InstanceLink &link : instance.links) {
            const Value &kind = topology.relationshipOf(instance, link).properties["connection_type"];
            if (kind.string() == u"all_to_one" && !earlier.links.contains(link))
                graph.runOnLink("relationship_lifecycle.establish", link,
                                needsEstablish(topology, instance, source));
        }
    });
}

} // namespace cyano::workflow
