#include "app/cyano/blueprints.h"
#include "app/cyano/commands.h"
#include "app/cyano/fixing.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/reports.h"
#include "app/cyano/targets.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/report.h"
#include "core/blueprint/dsl/child_checks.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/origins.h"
#include "core/blueprint/dsl/summary.h"
#include "core/blueprint/library/child_compiler.h"
#include "core/blueprint/yaml/emitter.h"

#include <algorithm>
#include <cstdlib>

namespace cyano::cli {

namespace {

using Reading = std::function<Exit(const QCommandLineParser &, dsl::ImportResolver &)>;

/// Adds `--format`, whose first choice is the default, and makes the resolver.
Command readingCommand(Command command, const QStringList &formats, const Reading &run)
{
    command.options.append(
        {"format", Tr::tr("One of: %1.").arg(formats.join(u", ")), "FORMAT", formats.first()});
    command.run = [formats, run](const QCommandLineParser &arguments) {
        if (!formats.contains(arguments.value("format")))
            return usageError(Tr::tr("--format must be one of: %1.").arg(formats.join(u", ")));
        const auto imports = importResolverFor(arguments);
        return imports ? run(arguments, **imports) : usageError(imports.error());
    };
    return command;
}

QString verdict(const QString &path, const Diagnostics &diagnostics)
{
    const int errors = int(std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity));
    const int warnings = int(std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity));
    QStringList parts{errors > 0 ? Tr::tr("errors: %1").arg(errors) : Tr::tr("valid")};
    if (warnings > 0)
        parts.append(Tr::tr("warnings: %1").arg(warnings));
    return path + ": " + parts.join(u", ");
}

/// A child that is not on this machine is left unchecked, so that no server can hold up a validation.
dsl::BlueprintPtr withLocalChildren(const dsl::BlueprintPtr &blueprint, const QCommandLineParser &arguments)
{
    if (std::ranges::none_of(blueprint->nodes, dsl::isComponent))
        return blueprint;
    Result<library::ImportOptions> options = importOptionsFor(arguments);
    if (!options)
        return blueprint;
    options->offline = true;
    return dsl::withCheckedChildren(blueprint, library::ChildCompiler().compile(*blueprint, *options));
}

Exit validate(const QCommandLineParser &arguments, dsl::ImportResolver &imports)
{
    const QString format = arguments.value("format");
    yaml::DocumentCache cache;
    const dsl::CompileOptions options{arguments.isSet("strict"), &cache};
    Diagnostics all;
    dsl::BlueprintPtr last;
    for (const QString &path : arguments.positionalArguments()) {
        const auto blueprint =
            arguments.isSet("fix") ? fixFile(path, imports, options) : compileFile(path, imports, options);
        if (!blueprint)
            return failed(blueprint.error());
        last = withLocalChildren(*blueprint, arguments);
        const Diagnostics &diagnostics = last->diagnostics;
        all += diagnostics;
        if (format != u"text")
            continue;
        if (!diagnostics.isEmpty())
            printResult(textReport(diagnostics, wantsColour(stdout)));
        printResult(verdict(path, diagnostics));
    }
    if (format != u"text")
        printJson(format == u"json" ? jsonReport(all) : sarifReport(all));
    // All is printed and flushed, and freeing the blueprint would add a fifth to the time.
    std::_Exit(int(hasErrors(all) ? Exit::Failed : Exit::Success));
}

Result<Value, Diagnostics> summaryOf(const dsl::Blueprint &blueprint, const QCommandLineParser &arguments)
{
    if (!blueprint.isValid())
        return Failure{blueprint.diagnostics};
    if (!arguments.isSet("expand") && !arguments.isSet("inputs"))
        return dsl::summarize(blueprint);
    const auto inputs = readValues(arguments.values("inputs"));
    if (!inputs)
        return inputs.failure();
    const dsl::TypedValues typed = dsl::typeValues(blueprint, blueprint.inputs, *inputs);
    printDiagnostics(typed.warnings);
    const auto plan = dsl::makePlan(blueprint, typed.values);
    if (!plan)
        return plan.failure();
    return arguments.isSet("expand") ? dsl::summarize(*plan) : dsl::summarize(blueprint);
}

Exit plan(const QCommandLineParser &arguments, dsl::ImportResolver &imports)
{
    const bool asJson = arguments.value("format") == u"json";
    const auto blueprint =
        compileFile(arguments.positionalArguments().first(), imports, {arguments.isSet("strict")});
    const auto summary = summaryOf(*blueprint, arguments);
    if (asJson) {
        printJson(summary ? *summary : jsonReport(summary.error()));
    } else {
        printDiagnostics(summary ? blueprint->diagnostics : summary.error());
        if (summary)
            printResult(yaml::toYaml(*summary).trimmed());
    }
    return summary ? Exit::Success : Exit::Failed;
}

Value explanationsAsJson(const QList<dsl::Explanation> &explanations)
{
    ValueList items;
    for (const dsl::Explanation &explanation : explanations) {
        ValueList steps;
        for (const auto &[text, range] : explanation.steps) {
            steps.append(ValueMap{{"text", text},
                                  {"file", range.isValid() ? Value(range.path()) : Value()},
                                  {"line", range.isValid() ? Value(range.start().line) : Value()}});
        }
        items.append(ValueMap{{"kind", explanation.kind}, {"name", explanation.name}, {"steps", steps}});
    }
    return ValueMap{{"explanations", items}};
}

QString explanationsAsText(const QList<dsl::Explanation> &explanations)
{
    QStringList blocks;
    for (const dsl::Explanation &explanation : explanations) {
        QStringList lines;
        for (const auto &[text, range] : explanation.steps)
            lines.append(range.isValid() ? text + "  (" + locationOf(range) + u')' : text);
        blocks.append(lines.join(u"\n  "));
    }
    return blocks.join(u"\n\n");
}

Exit explain(const QCommandLineParser &arguments, dsl::ImportResolver &imports)
{
    const QString name = arguments.positionalArguments().last();
    const auto blueprint = compileFile(arguments.positionalArguments().first(), imports);
    const QList<dsl::Explanation> explanations = dsl::explain(*blueprint, name);
    if (arguments.value("format") == u"json")
        printJson(explanationsAsJson(explanations));
    else if (!explanations.isEmpty())
        printResult(explanationsAsText(explanations));
    if (!explanations.isEmpty())
        return Exit::Success;
    if (!blueprint->isValid())
        printDiagnostics(blueprint->diagnostics);
    return failed(withSuggestion(Tr::tr("Nothing in the blueprint or its imports is called '%1'.").arg(name),
                                 name, dsl::explainableNames(*blueprint)));
}

Exit compareBlueprints(const QCommandLineParser &arguments, dsl::ImportResolver &imports)
{
    QList<dsl::BlueprintPtr> blueprints;
    for (const QString &path : arguments.positionalArguments()) {
        blueprints.append(compileFile(path, imports));
        if (!blueprints.last()->isValid()) {
            printDiagnostics(blueprints.last()->diagnostics);
            return failed(
                Tr::tr("%1 has errors, so it cannot be compared. Correct the errors first.").arg(path));
        }
    }
    const diff::Difference difference = diff::compare(*blueprints.first(), *blueprints.last());
    const QString format = arguments.value("format");
    if (arguments.isSet("json") || format == u"json")
        printJson(diff::toValue(difference));
    else
        printResult(printable(format == u"text" ? diff::toText(difference) : diff::toMarkdown(difference)));
    return Exit::Success;
}

} // namespace

Commands blueprintCommands()
{
    const QCommandLineOption strict(
        "strict", Tr::tr("Also report as errors the things that only a Cloudify Manager refuses."));
    return {
        readingCommand({"validate",
                        Tr::tr("Check blueprints, and explain each mistake."),
                        {"FILE..."},
                        {strict, {"fix", Tr::tr("Apply the fixes that are safe, in place.")}}},
                       {"text", "json", "sarif"}, validate),
        readingCommand({"plan",
                        Tr::tr("Print a blueprint with its imports and types applied."),
                        {"FILE"},
                        {strict,
                         {{"i", "inputs"},
                          Tr::tr("A file or folder of inputs, or NAME=VALUE. May be repeated."),
                          "INPUTS"},
                         {"expand", Tr::tr("Apply the inputs, evaluate functions and count instances.")}}},
                       {"yaml", "json"}, plan),
        readingCommand({"explain",
                        Tr::tr("Say where a type, property, operation or plugin comes from."),
                        {"FILE", "NAME"}},
                       {"text", "json"}, explain),
        readingCommand({"diff",
                        Tr::tr("Show how two blueprints differ in meaning."),
                        {"OLD", "NEW"},
                        {{"json", Tr::tr("The same as --format json.")}}},
                       {"text", "markdown", "json"}, compareBlueprints),
    };
}

} // namespace cyano::cli
