#include "tests/core/deployment/workflow/topologies.h"

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/import_chain.h"

namespace cyano::test {

using namespace model;
using namespace workflow;

Result<dsl::Plan, Diagnostics> planOf(const QString &nodes)
{
    const QString text = R"(tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
dsl_definitions:
  run: &run {implementation: script.script_runner.tasks.run, executor: central_deployment_agent}
node_types:
  Part:
    derived_from: cloudify.nodes.Root
    properties: {size: {default: 1}}
    interfaces: {cloudify.interfaces.lifecycle: {create: *run, start: *run, delete: *run}}
  Tunable:
    derived_from: Part
    interfaces: {cloudify.interfaces.lifecycle: {update: *run}}
relationships:
  in: {derived_from: cloudify.relationships.contained_in}
  to:
    derived_from: cloudify.relationships.connected_to
    properties: {port: {default: 80}}
    source_interfaces: {cloudify.interfaces.relationship_lifecycle: {establish: *run, unlink: *run}}
node_templates:)";
    library::ImportChain imports({.offline = true});
    const dsl::BlueprintPtr blueprint =
        dsl::compile(SourceFile::fromText("/blueprint.yaml", text + nodes + u'\n'), imports);
    return blueprint->isValid() ? dsl::makePlan(*blueprint, {})
                                : Failure<Diagnostics>{blueprint->diagnostics};
}

Topology topologyOf(const QString &nodes, State state)
{
    const Result<dsl::Plan, Diagnostics> plan = planOf(nodes);
    if (!plan)
        qFatal("%s", qPrintable(plan.error().first().message()));
    Topology topology(std::make_shared<const dsl::Blueprint>(plan->blueprint), {});
    topology.reshape(plan->instances, {});
    for (const dsl::NodeInstance &instance : plan->instances)
        topology.edit(instance.id).state = state;
    return topology;
}

Result<Tasks> play(Topology &topology, const QString &name, const QString &parameters)
{
    const dsl::Workflow &definition = *topology.blueprint()->workflows.find(name);
    const auto complete =
        completeParameters(*topology.blueprint(), definition, test::yamlValue(parameters).map(), false);
    if (!complete)
        return fail(complete.error().first().message());
    Tasks tasks;
    const Result<> done =
        forecast(topology, definition, *complete, {}, [&](const Stage &stage) { tasks += stage.tasks; });
    if (!done)
        return done.failure();
    return tasks;
}

QStringList operations(const Tasks &tasks)
{
    QStringList names;
    for (const Task &task : tasks) {
        if (task.isOperation())
            names.append(task.instanceId.section(u'_', 0, -2) + u' ' + task.operation.section(u'.', -1));
    }
    return names;
}

} // namespace cyano::test
