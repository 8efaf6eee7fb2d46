#include "core/blueprint/dsl/input_rules.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/secret_names.h"

namespace cyano::dsl {

namespace {

Value givenOrDefault(const PropertyDefinition &input, const ValueMap &given)
{
    const Entry *entry = given.find(input.name);
    return entry ? entry->value : input.defaultValue.value_or(Value());
}

/// Text keeps its spelling, so `2` in a condition stands for the text "2" as well.
bool isSameChoice(const Value &value, const Value &choice)
{
    return value == choice || (value.isString() && value == asWritten(choice))
           || (choice.isString() && value.isNumber() && value.toPythonString() == choice.string());
}

bool isMet(const InputCondition &condition, const PropertyDefinition &named, const Value &value)
{
    if (const auto call = asFunctionCall(value)) {
        // A typed password becomes a secret, and must go on counting as a value.
        const bool isSet =
            call->function == Function::GetSecret && named.type != u"boolean" && condition.values.isEmpty();
        return !isSet || !condition.excludes;
    }
    const bool isTypedSwitch = named.type == u"boolean" && value.isString();
    const Value meant = isTypedSwitch ? Value(value.string().trimmed().toLower() == u"true") : value;
    const auto isChosen = [&](const Value &choice) {
        return isSameChoice(meant, choice) || meant.list().contains(choice);
    };
    const bool counts =
        condition.values.isEmpty() ? meant.isTruthy() : std::ranges::any_of(condition.values, isChosen);
    return counts != condition.excludes;
}

/// The condition by which `input` gives way to `other`, if it has one.
std::optional<InputCondition> exclusionOf(const PropertyDefinition &input, const QString &other)
{
    for (const InputCondition &condition : conditionsOf(input)) {
        if (condition.excludes && condition.input == other)
            return condition;
    }
    return {};
}

} // namespace

QList<InputCondition> conditionsOf(const PropertyDefinition &input)
{
    QList<InputCondition> conditions;
    for (const bool excludes : {false, true}) {
        const Value &written =
            input.declaration[excludes ? QStringLiteral("exclusive_with") : QStringLiteral("only_with")];
        if (written.isNull())
            continue;
        for (const Value &item : written.isList() ? written.list() : ValueList{written}) {
            if (item.isString())
                conditions.append({item.string(), {}, excludes});
            for (const Entry &entry : item.map()) {
                conditions.append({entry.name,
                                   entry.value.isList() ? entry.value.list() : ValueList{entry.value},
                                   excludes});
            }
        }
    }
    return conditions;
}

QString describe(const InputCondition &condition)
{
    if (condition.values.isEmpty()) {
        return (condition.excludes ? Tr::tr("It applies only when '%1' is false or has no value.")
                                   : Tr::tr("It applies only when '%1' is true or has a value."))
            .arg(condition.input);
    }
    QStringList values;
    for (const Value &value : condition.values)
        values.append(isNamedLikePassword(condition.input) ? QStringLiteral("…")
                                                           : asWritten(value).toPythonString());
    const QString sentence = condition.excludes ? Tr::tr("It does not apply when '%1' is %2.")
                                                : Tr::tr("It applies only when '%1' is %2.");
    return sentence.arg(condition.input,
                        values.size() == 1 ? values.first() : Tr::tr("one of %1").arg(values.join(u", ")));
}

QHash<QString, InputCondition> inapplicableInputs(const Schema &schema, const ValueMap &given)
{
    const auto precedence = [&](const QString &name) {
        return std::pair(!given.contains(name), schema.indexOf(name));
    };
    const auto lacksPremise = [&](const PropertyDefinition &input) {
        return std::ranges::any_of(conditionsOf(input), [&](const InputCondition &condition) {
            const PropertyDefinition *named = condition.excludes ? nullptr : schema.find(condition.input);
            return named && !isMet(condition, *named, givenOrDefault(*named, given));
        });
    };
    QHash<QString, InputCondition> blamed;
    QHash<QString, QStringList> dependants;
    QStringList pending;
    for (const PropertyDefinition &input : schema) {
        for (const InputCondition &condition : conditionsOf(input)) {
            const PropertyDefinition *named = schema.find(condition.input);
            if (!named || named == &input)
                continue;
            const std::optional<InputCondition> reverse =
                condition.excludes ? exclusionOf(*named, input.name) : std::nullopt;
            // A rival that is out of use for another reason excludes nothing.
            if (reverse && lacksPremise(*named))
                continue;
            if (!reverse)
                dependants[named->name].append(input.name);
            const bool prevails = reverse && !isMet(*reverse, input, givenOrDefault(input, given))
                                  && precedence(input.name) < precedence(named->name);
            if (!prevails && !blamed.contains(input.name)
                && !isMet(condition, *named, givenOrDefault(*named, given))) {
                blamed.insert(input.name, condition);
                pending.append(input.name);
            }
        }
    }
    while (!pending.isEmpty()) {
        const QString name = pending.takeFirst();
        const InputCondition cause = blamed.value(name);
        for (const QString &dependant : dependants.value(name)) {
            if (!blamed.contains(dependant)) {
                blamed.insert(dependant, cause);
                pending.append(dependant);
            }
        }
    }
    return blamed;
}

bool allowsUpdate(const PropertyDefinition &input)
{
    return input.declaration["allow_update"].toBool(true);
}

Diagnostics checkLockedInputs(const Schema &before, const ValueMap &givenBefore, const Schema &after,
                              const ValueMap &givenAfter)
{
    if (std::ranges::all_of(after, allowsUpdate))
        return {};
    const QHash<QString, InputCondition> unusedBefore = inapplicableInputs(before, givenBefore);
    const QHash<QString, InputCondition> unusedAfter = inapplicableInputs(after, givenAfter);
    Diagnostics errors;
    for (const PropertyDefinition &input : after) {
        const PropertyDefinition *old = before.find(input.name);
        if (allowsUpdate(input) || !old)
            continue;
        // An input that does not apply has its default, whatever it was given.
        const bool wasUsed = !unusedBefore.contains(input.name);
        const bool isUsed = !unusedAfter.contains(input.name);
        const Value was = givenOrDefault(*old, wasUsed ? givenBefore : ValueMap());
        const Value is = givenOrDefault(input, isUsed ? givenAfter : ValueMap());
        if (was == is
            || (!was.isList() && !is.isList() && was.isString() != is.isString()
                && was.toPythonString() == is.toPythonString()))
            continue;
        const bool followsDefault = !givenBefore.contains(input.name) && !givenAfter.contains(input.name);
        errors.append(
            {.code = "input-locked",
             .range = input.origin.range,
             .summary = Tr::tr("An update cannot change the input '%1', which has allow_update: false.")
                            .arg(input.name),
             .detail =
                 wasUsed && !isUsed && givenBefore.contains(input.name)
                     ? Tr::tr("The update would drop its value, since the input would no longer apply.")
                           + u' ' + describe(unusedAfter.value(input.name))
                 : !wasUsed && isUsed && givenAfter.contains(input.name)
                     ? Tr::tr("It has not applied so far, and only a new deployment can give it a value.")
                 : followsDefault ? Tr::tr("Its default has changed. Put the old default back, or give the "
                                           "input its old value.")
                                  : Tr::tr("Keep its value, or make a new deployment."),
             .subject = input.name});
    }
    return errors;
}

} // namespace cyano::dsl
