#include "core/base/tr.h"
#include "core/dsl/conform.h"
#include "core/dsl/constraints.h"
#include "core/dsl/functions.h"
#include "core/dsl/plan.h"

namespace cyano::dsl {

namespace {

/// Text that was typed, not read from a file, may be a list or a mapping in YAML's brackets.
Value convertText(const Value &value, const QString &type, bool isDataType)
{
    if (!value.isString())
        return value;
    const QString text = value.string().trimmed();
    bool converts = false;
    if (const qint64 number = text.toLongLong(&converts); converts && type == u"integer")
        return {number, value.range()};
    if (const double number = text.toDouble(&converts); converts && type == u"float")
        return {number, value.range()};
    if (type == u"boolean" && (text.toLower() == u"true" || text.toLower() == u"false"))
        return {text.toLower() == u"true", value.range()};
    if (!value.range().isValid() && (type == u"list" || type == u"dict" || isDataType)) {
        const Value parsed =
            yaml::Document::parse(SourceFile::fromText(Tr::tr("(typed value)"), text))->value();
        return parsed.isScalar() ? value : parsed;
    }
    return value;
}

/// A data type whose every required part has a default needs no value.
std::optional<Value> impliedDefault(const Blueprint &blueprint, const PropertyDefinition &definition)
{
    if (definition.defaultValue && !definition.defaultValue->isNull())
        return definition.defaultValue;
    if (!blueprint.dataTypes.contains(definition.type))
        return {};
    Reporter trial({});
    const Value value =
        Conformer(blueprint.dataTypes, trial, {}, Conformer::Missing::Report).value(ValueMap(), definition);
    return trial.hasErrors() || !value.isTruthy() ? std::nullopt : std::optional(value);
}

/// A constraint's argument may be another value of the same schema.
PropertyDefinition withConstraintsEvaluated(PropertyDefinition definition, const ValueMap &values)
{
    const Value &constraints = definition.declaration["constraints"];
    const Result<Value> evaluated = evaluateFunctions(constraints, [&](const FunctionCall &call) {
        const ValueList path = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
        return call.function == Function::GetInput ? followPath(values, path).value_or(call.call) : call.call;
    });
    if (evaluated && !evaluated->isSharedWith(constraints))
        definition.declaration = definition.declaration.with("constraints", *evaluated);
    return definition;
}

} // namespace

Result<ValueMap, Diagnostics> applyParameters(const Blueprint &blueprint, const Schema &schema,
                                              const ValueMap &given, bool allowUndeclared)
{
    const SourceRange top{blueprint.document().file(), 0, 0};
    Diagnostics errors;
    const auto collect = [&](const Reporter &reporter, const QString &subject) {
        for (Diagnostic diagnostic : reporter.finish()) {
            diagnostic.subject = subject;
            if (diagnostic.severity == Severity::Error)
                errors.append(diagnostic);
        }
    };

    ValueMap values;
    QSet<QString> misspelt;
    for (const Entry &entry : given) {
        if (const PropertyDefinition *definition = schema.find(entry.name)) {
            values.insert({entry.name, convertText(entry.value, definition->type,
                                                   blueprint.dataTypes.contains(definition->type))});
        } else if (allowUndeclared) {
            values.insert(entry);
        } else {
            Reporter reporter(top);
            const QString meant = errors.size() < maxDiagnostics
                                      ? reporter.nearest(
                                            entry.name, [&] { return schema.names(); })
                                      : QString();
            offerName(reporter.error(
                          "unknown-input", entry.keyRange,
                          Tr::tr("A value is given for '%1', which is not declared.").arg(entry.name),
                          schema.isEmpty() ? QString()
                                           : Tr::tr("The names are %1.").arg(quotedList(schema.names()))),
                      entry.name, meant);
            misspelt.insert(meant);
            collect(reporter, entry.name);
        }
    }
    for (const PropertyDefinition &definition : schema) {
        if (const auto implied =
                values.contains(definition.name) ? std::nullopt : impliedDefault(blueprint, definition))
            values.insert({definition.name, *implied});
    }

    ValueMap result;
    for (const PropertyDefinition &definition : schema) {
        Reporter reporter(definition.origin.range.isValid() ? definition.origin.range : top);
        Value value;
        if (const Entry *entry = values.find(definition.name)) {
            value = Conformer(blueprint.dataTypes, reporter, {definition.name, entry->value.range()},
                              Conformer::Missing::Report)
                        .value(entry->value, definition);
            if (!reporter.hasErrors())
                applyConstraints(reporter, withConstraintsEvaluated(definition, values), value);
        } else if (definition.required && !misspelt.contains(definition.name)) {
            reporter.error("missing-input", {}, Tr::tr("'%1' needs a value.").arg(definition.name),
                           definition.description.simplified());
        }
        collect(reporter, definition.name);
        result.insert({definition.name, value, definition.origin.range});
    }
    for (const Entry &entry : values) {
        if (!result.contains(entry.name))
            result.insert(entry);
    }
    if (!errors.isEmpty())
        return Failure{errors};
    return result;
}

} // namespace cyano::dsl
