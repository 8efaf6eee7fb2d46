#include "core/blueprint/dsl/functions.h"

#include "core/blueprint/dsl/transform.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

// In the order of Function.
constexpr QStringView spellings[] = {
    u"get_input",
    u"get_property",
    u"get_attribute",
    u"get_attributes_list",
    u"get_attributes_dict",
    u"get_secret",
    u"get_capability",
    u"get_environment_capability",
    u"get_group_capability",
    u"get_label",
    u"get_sys",
    u"get_consumers",
    u"get_inventory",
    u"concat",
    u"merge",
    u"string_find",
    u"string_replace",
    u"string_split",
    u"string_lower",
    u"string_upper",
    u"jmespath",
};

bool isDialectFunction(QStringView name)
{
    return name == spellings[int(Function::GetInventory)] || name == spellings[int(Function::Jmespath)];
}

} // namespace

QString functionName(Function function)
{
    return spellings[int(function)].toString();
}

QStringList functionNames(Dialect dialect)
{
    QStringList names;
    for (const QStringView name : spellings) {
        if (dialect != Dialect::Cloudify || !isDialectFunction(name))
            names.append(name.toString());
    }
    return names;
}

bool takesNode(Function function)
{
    return function >= Function::GetProperty && function <= Function::GetAttributesDict;
}

bool isPure(Function function)
{
    return function >= Function::Concat;
}

bool isNodeKeyword(const QString &name)
{
    return name == u"SELF" || name == u"SOURCE" || name == u"TARGET";
}

std::optional<FunctionCall> asFunctionCall(const Value &value)
{
    const ValueMap &entries = value.map();
    if (entries.isEmpty() || entries.size() > 2)
        return {};
    const qsizetype index = entries.size() == 2 && entries.at(0).name == u"type" ? 1 : 0;
    if (entries.size() == 2 && entries.at(1 - index).name != u"type")
        return {};
    const Entry &entry = entries.at(index);
    const auto *name = std::ranges::find(spellings, QStringView(entry.name));
    if (name == std::end(spellings) || (!entry.isDialectCall && isDialectFunction(*name)))
        return {};
    return FunctionCall{Function(name - spellings), entry.value, value};
}

Value withDialectCalls(const Value &value)
{
    if (value.isScalar())
        return value;
    Value inner = transformChildren(value, withDialectCalls);
    if (inner.map().size() != 1 || !isDialectFunction(inner.map().at(0).name))
        return inner;
    Entry call = inner.map().at(0);
    call.isDialectCall = true;
    return {ValueMap{call}, value.range()};
}

bool containsFunction(const Value &value)
{
    return asFunctionCall(value) || std::ranges::any_of(value.list(), containsFunction)
           || std::ranges::any_of(value.map(), containsFunction, &Entry::value);
}

void forEachFunctionCall(const Value &value, const std::function<void(const FunctionCall &)> &visit)
{
    for (const Value &item : value.list())
        forEachFunctionCall(item, visit);
    for (const Entry &entry : value.map())
        forEachFunctionCall(entry.value, visit);
    if (const auto call = asFunctionCall(value))
        visit(*call);
}

Result<Value> evaluateFunctions(const Value &value, const Lookup &lookup)
{
    if (value.isScalar())
        return value;
    std::optional<QString> error;
    const Value inner = transformChildren(value, [&](const Value &child) {
        const Result<Value> result = error ? child : evaluateFunctions(child, lookup);
        if (!result)
            error = result.error();
        return result ? *result : child;
    });
    if (error)
        return fail(*error);
    const auto call = asFunctionCall(inner);
    if (!call)
        return inner;
    return isPure(call->function) ? computePure(*call) : lookup(*call);
}

std::optional<Value> followPath(const Value &value, const ValueList &path)
{
    Value current = value;
    for (const Value &step : path) {
        const qint64 size = current.list().size();
        if (const Entry *entry = current.map().find(step.toPythonString()))
            current = Value(entry->value);
        else if (step.isInteger() && step.toInteger() >= -size && step.toInteger() < size)
            current = Value(current.list().at((step.toInteger() + size) % size));
        else
            return {};
    }
    return current;
}

} // namespace cyano::dsl
