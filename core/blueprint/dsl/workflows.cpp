#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/mappings.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/schemas.h"

namespace cyano::dsl {

namespace {

void checkAvailabilityRules(Context &context, const Entry &entry)
{
    const Fields rules(context, entry, {"available", "node_instances_active", "node_types_required"});
    rules.boolean("available");
    nameList(context, rules.entry("node_types_required"));
    const QStringList states = {"all", "partial", "none"};
    for (const Value &state : nameList(context, rules.entry("node_instances_active"))) {
        if (!states.contains(state.string())) {
            context.reporter.error("invalid-declaration", state.range(),
                                   Tr::tr("'%1' is not one of %2.").arg(state.string(), quotedList(states)));
        }
    }
}

void resolve(Context &context, Workflow &workflow, const Value &written)
{
    const auto mapping = resolveMapping(context, written);
    if (!mapping) {
        if (written.isString())
            reportUnresolvedMapping(context, written, workflow.name, written.range());
        return;
    }
    workflow.plugin = mapping->plugin;
    workflow.implementation = mapping->task;
    if (mapping->scriptInput.isEmpty())
        return;
    checkScriptInputs(context, written, [&](const QString &name) {
        const PropertyDefinition *parameter = workflow.parameters.find(name);
        return parameter ? parameter->origin.range : SourceRange();
    });
    workflow.implementation = QStringLiteral("script_runner.tasks.execute_workflow");
    workflow.parameters.insert(
        {.name = mapping->scriptInput, .defaultValue = written, .origin = {{}, written.range()}});
}

Workflow readWorkflow(Context &context, const Entry &entry)
{
    Workflow workflow{.name = entry.name, .range = entry.keyRange};
    if (entry.value.isString()) {
        resolve(context, workflow, entry.value);
        return workflow;
    }
    const Fields fields(context, entry, {"mapping", "parameters", "is_cascading", "availability_rules"},
                        allowBuiltInDescription(context));
    fields.require("mapping");
    fields.since("availability_rules", DslVersion::V1_4);
    checkAvailabilityRules(context, fields.entry("availability_rules"));
    workflow.description = entry.value["description"].string();
    workflow.parameters = readSchema(context, fields.entry("parameters"), Declares::Parameters);
    workflow.isCascading = fields.boolean("is_cascading").toBool();
    workflow.availabilityRules = fields.entry("availability_rules").value;
    resolve(context, workflow, fields.string("mapping"));
    return workflow;
}

} // namespace

void readWorkflows(Context &context, const Entry &section)
{
    for (const Entry &entry : namedEntries(context, section))
        context.blueprint.workflows.insert(readWorkflow(context, entry));
}

} // namespace cyano::dsl
