#include "core/workflow/lifecycle.h"

#include "core/workflow/graph_builder.h"

namespace cyano::workflow {

namespace {

using Order = GraphBuilder::Order;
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

void addInstall(GraphBuilder &graph, const dsl::Node &node, State state)
{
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
    graph.runOnRelationships("relationship_lifecycle.establish");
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

void addDelete(GraphBuilder &graph)
{
    graph.runOnRelationships("relationship_lifecycle.unlink", true);
    runBetween(graph, "lifecycle.delete", Deleting);
    graph.run("lifecycle.postdelete");
}

void addUninstall(GraphBuilder &graph, const dsl::Node &node, State state)
{
    if (!isAmong(state, {Uninitialized, Configured, Stopped, Deleting}))
        addStop(graph, node);
    if (!isAmong(state, {Uninitialized, Stopped, Deleting}))
        graph.reach(Stopped);
    if (state != Uninitialized)
        addDelete(graph);
    graph.add({.stateAfter = Deleted, .purpose = Task::Purpose::ForgetStatus});
}

void addUnlink(GraphBuilder &graph, const Topology &topology, const Instance &source,
               const InstanceIds &leaving)
{
    graph.ignoreFailures(true);
    for (auto link = source.links.crbegin(); link != source.links.crend(); ++link) {
        if (leaving.contains(link->targetId) && topology.find(link->targetId)->state != Deleted)
            graph.runOnLink("relationship_lifecycle.unlink", *link);
    }
}

} // namespace

Tasks installTasks(const Topology &topology, const InstanceIds &chosen)
{
    GraphBuilder graph(topology);
    return graph.build(Order::TargetsFirst, [&](const Instance &instance) {
        if (chosen.contains(instance.id) && instance.state != Started) {
            addInstall(graph, topology.nodeOf(instance), instance.state);
        } else if (!chosen.contains(instance.id) && instance.state == Started) {
            for (const dsl::InstanceLink &link : instance.links) {
                if (chosen.contains(link.targetId) && topology.find(link.targetId)->state != Started)
                    graph.runOnLink("relationship_lifecycle.establish", link);
            }
        }
    });
}

Tasks uninstallTasks(const Topology &topology, const InstanceIds &chosen, bool ignoreFailure)
{
    GraphBuilder graph(topology);
    return graph.build(Order::SourcesFirst, [&](const Instance &instance) {
        graph.ignoreFailures(ignoreFailure);
        if (chosen.contains(instance.id) && instance.state != Deleted)
            addUninstall(graph, topology.nodeOf(instance), instance.state);
        else if (instance.state == Started)
            addUnlink(graph, topology, instance, chosen);
    });
}

Tasks rollbackTasks(const Topology &topology, const InstanceIds &chosen)
{
    InstanceIds stuck = chosen;
    stuck.removeIf([&](const QString &id) {
        return !isAmong(topology.find(id)->state, {Creating, Configuring, Starting});
    });
    GraphBuilder graph(topology);
    return graph.build(Order::SourcesFirst, [&](const Instance &instance) {
        graph.ignoreFailures(true);
        if (stuck.contains(instance.id) && instance.state == Starting) {
            addStop(graph, topology.nodeOf(instance));
            graph.reach(Configured);
        } else if (stuck.contains(instance.id)) {
            addDelete(graph);
            graph.reach(Uninitialized);
        } else if (instance.state == Started) {
            addUnlink(graph, topology, instance, stuck);
        }
    });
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
        for (const dsl::InstanceLink &link : instance.links) {
            const Value &kind = topology.relationshipOf(instance, link).properties["connection_type"];
            if (kind.string() == u"all_to_one" && !earlier.links.contains(link))
                graph.runOnLink("relationship_lifecycle.establish", link);
        }
    });
}

} // namespace cyano::workflow
