#include "core/blueprint/dsl/constraints.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/yaml/scalars.h"

#include <QRegularExpression>

#include <compare>

namespace cyano::dsl {

namespace {

enum class Argument { Number, Range, List, Pattern, Text, Mapping };

struct Operator
{
    QString name;
    Argument argument;
    /// Completes "must ...", with the argument as %1.
    const char *requirement = nullptr;
    bool (*holds)(const Value &value, const Value &argument) = nullptr;
};

// NaN stands for "has none", and fails every comparison.

double numberOf(const Value &value)
{
    return value.isBool() ? double(value.toBool()) : value.toDouble(qQNaN());
}

/// Exact, also where two integers are the same as doubles.
std::partial_ordering compare(const Value &left, const Value &right)
{
    const std::partial_ordering roughly = numberOf(left) <=> numberOf(right);
    if (std::is_neq(roughly) || numberOf(left) == 0 || (!left.isInteger() && !right.isInteger()))
        return roughly;
    if (!left.isInteger())
        return 0 <=> compare(right, left);
    const bool isNegative = numberOf(left) < 0;
    if (!right.isInteger() && !qIsFinite(numberOf(right)))
        return isNegative ? std::partial_ordering::greater : std::partial_ordering::less;
    const QString a = left.toPythonString();
    const QString b = right.isInteger() ? right.toPythonString() : QString::number(numberOf(right), 'f', 0);
    const auto magnitude = a.size() != b.size() ? a.size() <=> b.size() : a.compare(b) <=> 0;
    return isNegative ? 0 <=> magnitude : magnitude;
}

double lengthOf(const Value &value)
{
    if (value.isString())
        return double(value.string().toUcs4().size());
    return value.isScalar() ? qQNaN() : double(value.list().size() + value.map().size());
}

bool matches(const Value &value, const Value &pattern)
{
    return value.isString()
           && QRegularExpression(pattern.string())
                  .match(value.string(), 0, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption)
                  .hasMatch();
}

const OrderedMap<Operator> &operators()
{
    using V = const Value &;
    static const OrderedMap<Operator> all = {
        {"equal", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "It must equal %1."),
         [](V v, V a) { return std::is_eq(compare(v, a)); }},
        {"greater_than", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "It must be greater than %1."),
         [](V v, V a) { return std::is_gt(compare(v, a)); }},
        {"greater_or_equal", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "It must be at least %1."),
         [](V v, V a) { return std::is_gteq(compare(v, a)); }},
        {"less_than", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "It must be less than %1."),
         [](V v, V a) { return std::is_lt(compare(v, a)); }},
        {"less_or_equal", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "It must be at most %1."),
         [](V v, V a) { return std::is_lteq(compare(v, a)); }},
        {"in_range", Argument::Range, QT_TRANSLATE_NOOP("Cyanotype", "It must be in the range %1."),
         [](V v, V a) {
             return std::is_gteq(compare(v, a.list().value(0)))
                    && std::is_lteq(compare(v, a.list().value(1)));
         }},
        {"valid_values", Argument::List, QT_TRANSLATE_NOOP("Cyanotype", "It must be one of %1."),
         [](V v, V a) { return a.list().contains(v); }},
        {"length", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "Its length must be %1."),
         [](V v, V a) { return lengthOf(v) == numberOf(a); }},
        {"min_length", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "Its length must be at least %1."),
         [](V v, V a) { return lengthOf(v) >= numberOf(a); }},
        {"max_length", Argument::Number, QT_TRANSLATE_NOOP("Cyanotype", "Its length must be at most %1."),
         [](V v, V a) { return lengthOf(v) <= numberOf(a); }},
        {"pattern", Argument::Pattern, QT_TRANSLATE_NOOP("Cyanotype", "It must be text that matches %1."),
         matches},
        {"filter_id", Argument::Text},
        {"deployment_id", Argument::Text},
        {"blueprint_id", Argument::Text},
        {"labels", Argument::List},
        {"tenants", Argument::List},
        {"name_pattern", Argument::Mapping},
    };
    return all;
}

/// Empty if the argument fits, or else what it should be.
QString argumentProblem(Argument kind, const Value &argument)
{
    const ValueList &items = argument.list();
    switch (kind) {
    case Argument::Number:
        return argument.isNumber() ? QString() : describe(Value::Kind::Float);
    case Argument::Range:
        return items.size() == 2 && items[0].isNumber() && items[1].isNumber()
                   ? QString()
                   : Tr::tr("a list of two numbers");
    case Argument::List:
        return argument.isList() ? QString() : describe(Value::Kind::List);
    case Argument::Pattern:
        return fitsPrimitive(argument, "regex") ? QString() : Tr::tr("a regular expression");
    case Argument::Text:
        return argument.isString() ? QString() : describe(Value::Kind::String);
    case Argument::Mapping:
        break;
    }
    return argument.isMap() ? QString() : describe(Value::Kind::Map);
}

const Entry *operatorEntry(const Value &constraint)
{
    for (const Entry &entry : constraint.map()) {
        if (entry.name != u"error_message")
            return &entry;
    }
    return nullptr;
}

bool readConstraint(Context &context, const Value &constraint)
{
    Reporter &reporter = context.reporter;
    const Entry *entry = operatorEntry(constraint);
    if (!entry) {
        reporter.error("invalid-constraint", constraint.range(),
                       Tr::tr("A constraint is an operator with its argument, such as 'min_length: 3'."));
        return false;
    }
    if (constraint.map().size() > 1)
        context.requireVersion(DslVersion::V1_5, constraint.map().at(1).name,
                               constraint.map().at(1).keyRange);
    const Operator *known = operators().find(entry->name);
    const bool isDialect = context.blueprint.dialect != Dialect::Cloudify;
    // The kind of secret that Dell's form offers for a secret_key.
    if (isDialect && entry->name == u"type")
        return expect(context, *entry, Value::Kind::String).isString();
    if (!known) {
        const QString meant = reporter.nearest(entry->name, [] { return operators().names(); });
        if (isDialect && meant.isEmpty()) {
            reporter.warning("invalid-constraint", entry->keyRange,
                             Tr::tr("Cyanotype does not know the constraint '%1', and does not check it.")
                                 .arg(entry->name));
            return true;
        }
        offerName(reporter.error("invalid-constraint", entry->keyRange,
                                 Tr::tr("There is no constraint '%1'.").arg(entry->name)),
                  entry->name, meant, true);
        return false;
    }
    const QString wanted =
        asFunctionCall(entry->value) ? QString() : argumentProblem(known->argument, entry->value);
    if (!wanted.isEmpty()) {
        reporter.error(
            "invalid-constraint", entry->range(),
            Tr::tr("'%1' must be %2, but is %3.").arg(entry->name, wanted, describe(entry->value)));
    }
    return wanted.isEmpty();
}

/// Text keeps its spelling, so `3.10` must meet `valid_values: [3.10]`, and `8` must meet `greater_than: 5`.
bool holds(const Operator &known, const PropertyDefinition &definition, const Value &value,
           const Value &argument)
{
    if (known.holds(value, argument))
        return true;
    if (!isTextType(definition.itemType.isEmpty() ? definition.type : definition.itemType))
        return false;
    if (!value.isString())
        return known.holds(asWritten(value), argument);
    if (known.argument != Argument::List)
        return known.holds(yaml::resolvePlainScalar(value.string()), argument);
    return std::ranges::any_of(argument.list(),
                               [&](const Value &choice) { return asWritten(choice) == value; });
}

void applyToOne(Reporter &reporter, const PropertyDefinition &definition, const Value &value)
{
    const SourceRange &range = value.range().isValid() ? value.range() : definition.origin.range;
    const ValueList &constraints = definition.declaration["constraints"].list();
    // A typed password is checked, and then stored as such a call, which is written in no file.
    if (value.contains("get_secret") && asFunctionCall(value) && !value.range().isValid())
        return;
    if (!constraints.isEmpty() && asFunctionCall(value)) {
        reporter.error(
            "constraint-violated", range,
            Tr::tr("'%1' has constraints, so its value cannot be a function.").arg(definition.name));
        return;
    }
    for (const Value &constraint : constraints) {
        const Entry *entry = operatorEntry(constraint);
        const Operator *known = entry ? operators().find(entry->name) : nullptr;
        if (!known || !known->holds || asFunctionCall(entry->value)
            || holds(*known, definition, value, entry->value))
            continue;
        Value explanation = constraint["error_message"];
        const bool namesPassword = isNamedLikePassword(definition.name)
                                   && (entry->name == u"equal" || entry->name == u"valid_values");
        if (namesPassword && !explanation.isString())
            explanation = "";
        // The value itself is left out, since an input may be a password.
        reporter
            .error("constraint-violated", range,
                   Tr::tr("The value of '%1' breaks its constraint '%2'.").arg(definition.name, entry->name),
                   explanation.isString() ? explanation.string()
                                          : Tr::tr(known->requirement).arg(entry->value.toPythonString()))
            .subject = definition.name;
    }
}

} // namespace

bool readConstraints(Context &context, const Entry &constraints)
{
    const Value list = expect(context, constraints, Value::Kind::List);
    bool usable = true;
    for (const Value &constraint : list.list())
        usable = readConstraint(context, constraint) && usable;
    return usable;
}

void applyConstraints(Reporter &reporter, const PropertyDefinition &definition, const Value &value)
{
    if (definition.type != u"list" || definition.itemType.isEmpty())
        return applyToOne(reporter, definition, value);
    for (const Value &item : value.list()) {
        if (fitsPrimitive(item, definition.itemType)) {
            applyToOne(reporter, definition, item);
        } else {
            reporter.error("wrong-type", item.range().isValid() ? item.range() : definition.origin.range,
                           Tr::tr("The items of '%1' have the type %2, but one is %3.")
                               .arg(definition.name, definition.itemType, describe(item.kind())));
        }
    }
}

} // namespace cyano::dsl
