#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/constraints.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_rules.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/dsl/transform.h"

#include <QRegularExpression>

namespace cyano::dsl {

namespace {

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

/// The usual explanation quotes the argument, which may be another input.
Value withoutPasswords(const Value &constraint)
{
    bool readsPassword = false;
    forEachFunctionCall(constraint, [&](const FunctionCall &call) {
        const ValueList path = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
        readsPassword |= std::ranges::any_of(path, isNamedLikePassword, &Value::string);
    });
    return readsPassword && !constraint.contains("error_message") ? constraint.with("error_message", "")
                                                                  : constraint;
}

/// In `{password:x9}`, which lacks a space, the value is a part of the name.
QString harmlessName(const QString &name)
{
    static const QRegularExpression value("(?<=[:=]).+", QRegularExpression::DotMatchesEverythingOption);
    return QString(name).replace(value, QStringLiteral("…"));
}

/// A constraint's argument may be another value of the same schema.
PropertyDefinition withConstraintsEvaluated(PropertyDefinition definition, const ValueMap &values)
{
    const Value constraints = transformChildren(definition.declaration["constraints"], withoutPasswords);
    const Result<Value> evaluated = evaluateFunctions(constraints, [&](const FunctionCall &call) {
        const ValueList path = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
        return call.function == Function::GetInput ? followPath(values, path).value_or(call.call) : call.call;
    });
    if (evaluated && !evaluated->isSharedWith(definition.declaration["constraints"]))
        definition.declaration = definition.declaration.with("constraints", *evaluated);
    return definition;
}

} // namespace

Result<ValueMap, Diagnostics> applyParameters(const Blueprint &blueprint, const Schema &schema,
                                              const ValueMap &given, bool allowUndeclared)
{
    return completeValues(blueprint, schema, typeValues(blueprint, schema, given).values, allowUndeclared);
}

Result<ValueMap, Diagnostics> completeValues(const Blueprint &blueprint, const Schema &schema,
                                             const ValueMap &given, bool allowUndeclared)
{
    Diagnostics errors;
    ValueMap values = completeValuesAnyway(blueprint, schema, given, allowUndeclared, errors);
    if (!errors.isEmpty())
        return Failure{errors};
    return values;
}

ValueMap completeValuesAnyway(const Blueprint &blueprint, const Schema &schema, const ValueMap &given,
                              bool allowUndeclared, Diagnostics &errors)
{
    const SourceRange top{blueprint.document().file(), 0, 0};
    const auto collect = [&](const Reporter &reporter, const QString &subject) {
        for (Diagnostic diagnostic : reporter.finish()) {
            diagnostic.subject = subject;
            if (isNamedLikePassword(subject) && diagnostic.code != u"missing-input" && diagnostic.range.file)
                diagnostic.range.file = withoutText(*diagnostic.range.file);
            if (diagnostic.severity == Severity::Error)
                errors.append(diagnostic);
        }
    };

    ValueMap values;
    QSet<QString> misspelt;
    for (const Entry &entry : given) {
        if (const PropertyDefinition *definition = schema.find(entry.name)) {
            values.insert({entry.name, convertText(blueprint, entry.value, definition->type)});
        } else if (allowUndeclared) {
            values.insert(entry);
        } else {
            Reporter reporter(top);
            const QString meant = errors.size() < maxDiagnostics
                                      ? reporter.nearest(
                                            entry.name, [&] { return schema.names(); })
                                      : QString();
            offerName(
                reporter.error(
                    "unknown-input", entry.keyRange,
                    Tr::tr("A value is given for '%1', which is not declared.").arg(harmlessName(entry.name)),
                    schema.isEmpty() ? QString()
                                     : Tr::tr("The names are %1.").arg(quotedList(schema.names()))),
                entry.name, meant);
            misspelt.insert(meant);
            collect(reporter, harmlessName(entry.name));
        }
    }
    const QHash<QString, InputCondition> inapplicable = inapplicableInputs(schema, values);
    for (auto each = inapplicable.keyBegin(); each != inapplicable.keyEnd(); ++each)
        values.remove(*each);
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
            value = Conformer(blueprint.dataTypes, reporter, {definition.name, entry->value.range(), true},
                              Conformer::Missing::Report)
                        .value(entry->value, definition);
            if (!reporter.hasErrors())
                applyConstraints(reporter, withConstraintsEvaluated(definition, values), value);
        } else if (definition.required && !misspelt.contains(definition.name)
                   && !inapplicable.contains(definition.name)) {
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
    return result;
}

} // namespace cyano::dsl
