#include "core/blueprint/dsl/compiler.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"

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
                           "deployment_settings"},
                          {"input_groups"}, {});
    sections.since("description", DslVersion::V1_2);
    sections.since("data_types", DslVersion::V1_2);
    sections.since("policies", DslVersion::V1_3);
    sections.since("resource_tags", DslVersion::V1_3);
    sections.get("metadata", Value::Kind::Map);
    context.blueprint.description = sections.string("description").string();

    readDataTypes(context, sections.entry("data_types"));
    readPlugins(context, sections.entry("plugins"));
    readInputs(context, sections.entry("inputs"));
    readInputGroups(context, sections.entry("input_groups"));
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

/// A compile with one choice between added and built-in plugins.
struct Attempt
{
    BlueprintPtr blueprint;
    QMap<QString, QString> hidingPlugins;
    QMap<QString, QString> passedOverPlugins;

    /// Unknown types weigh most, since they keep further errors from showing.
    std::pair<qsizetype, qsizetype> faults() const
    {
        const Diagnostics &all = blueprint->diagnostics;
        return {std::ranges::count(all, QStringLiteral("unknown-type"), &Diagnostic::code),
                std::ranges::count(all, Severity::Error, &Diagnostic::severity)};
    }
};

Attempt attempt(const yaml::DocumentPtr &document, ImportResolver &imports, const CompileOptions &options,
                const QMap<QString, QString> &passedOverPlugins)
{
    Context context(document->file(), imports, options);
    context.passedOverPlugins = passedOverPlugins;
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
        applyDialect(context);
        readSections(context);
        checkFunctions(context);
        lintText(context);
        lintNodes(context);
        lintOrdering(context);
    }
    context.blueprint.diagnostics = context.reporter.finish();
    distrustSharedFixes(context.blueprint);
    Q_ASSERT(std::ranges::none_of(context.blueprint.diagnostics, &QString::isEmpty, &Diagnostic::code));
    return {std::make_shared<const Blueprint>(std::move(context.blueprint)), context.hidingPlugins,
            passedOverPlugins};
}

} // namespace

BlueprintPtr compile(const SourceFilePtr &main, ImportResolver &imports, const CompileOptions &options)
{
    Q_ASSERT(main);
    const yaml::DocumentPtr document =
        options.cache ? options.cache->parse(main) : yaml::Document::parse(main);
    Attempt best = attempt(document, imports, options, {});
    const QMap<QString, QString> hiding = best.hidingPlugins;
    // A valid result is always of the last attempt, so a resolver that records its answers has the right
    // ones.
    for (auto plugin = hiding.begin(); plugin != hiding.end() && !best.blueprint->isValid(); ++plugin) {
        QMap<QString, QString> passedOver = best.passedOverPlugins;
        passedOver.insert(plugin.key(), plugin.value());
        if (const Attempt other = attempt(document, imports, options, passedOver);
            other.faults() < best.faults())
            best = other;
    }
    return best.blueprint;
}

} // namespace cyano::dsl
