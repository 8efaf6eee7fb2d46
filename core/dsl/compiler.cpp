#include "core/dsl/compiler.h"

#include "core/base/tr.h"
#include "core/dsl/fields.h"
#include "core/dsl/passes.h"

#include <QFileInfo>

namespace cyano::dsl {

namespace {

void readSections(Context &context)
{
    const Entry root{QFileInfo(context.blueprint.document().file()->path()).fileName(), context.sections};
    const Fields sections(context, root,
                          {"tosca_definitions_version",
                           "description",
                           "imports",
                           "dsl_definitions",
                           "metadata",
                           "inputs",
                           "plugins",
                           "data_types",
                           "node_types",
                           "relationships",
                           "node_templates",
                           "policy_types",
                           "policy_triggers",
                           "groups",
                           "policies",
                           "workflows",
                           "outputs",
                           "capabilities",
                           "labels",
                           "blueprint_labels",
                           "resource_tags",
                           "deployment_settings"});
    sections.since("description", DslVersion::V1_2);
    sections.since("data_types", DslVersion::V1_2);
    sections.since("policies", DslVersion::V1_3);
    sections.since("resource_tags", DslVersion::V1_3);
    sections.get("metadata", Value::Kind::Map);
    context.blueprint.description = sections.string("description").string();

    readDataTypes(context, sections.entry("data_types"));
    readPlugins(context, sections.entry("plugins"));
    readInputs(context, sections.entry("inputs"));
    readNodeTypes(context, sections.entry("node_types"));
    readRelationshipTypes(context, sections.entry("relationships"));
    readNodes(context, sections.entry("node_templates"));
    linkNodes(context);
    readGroups(context, sections);
    readScalingGroups(context, sections.entry("policies"));
    readWorkflows(context, sections.entry("workflows"));
    readOutputs(context, sections);
    readSettings(context, sections);
}

} // namespace

BlueprintPtr compile(const SourceFilePtr &main, ImportResolver &imports, const CompileOptions &options)
{
    const yaml::DocumentPtr document =
        options.cache ? options.cache->parse(main) : yaml::Document::parse(main);
    Context context(document->file(), imports, options);
    context.blueprint.files.append({.document = document, .isOwn = true});
    for (const Diagnostic &diagnostic : document->diagnostics())
        context.reporter.add(diagnostic);

    if (const Value root = document->value(); !root.isMap() && !root.isNull()) {
        context.reporter.error(
            "wrong-kind", {document->file(), root.range().begin, root.range().begin},
            Tr::tr("A blueprint is a mapping of sections, but this file holds %1.").arg(describe(root)));
    } else if (document->isValid()) {
        readVersion(context);
        loadImports(context, options.cache);
        readSections(context);
        checkFunctions(context);
        lintText(context);
        lintNodes(context);
        lintOrdering(context);
    }
    context.blueprint.diagnostics = context.reporter.finish();
    return std::make_shared<const Blueprint>(std::move(context.blueprint));
}

} // namespace cyano::dsl
