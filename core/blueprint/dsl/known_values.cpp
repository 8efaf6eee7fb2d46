#include "core/blueprint/dsl/known_values.h"

#include "core/blueprint/dsl/function_sites.h"

namespace cyano::dsl {

QStringList namesGivenTo(Function function, const Blueprint &blueprint)
{
    QStringList names;
    visitSites(blueprint, [&](const Value &value, const Site &) {
        forEachFunctionCall(value, [&](const FunctionCall &call) {
            const Value first = call.arguments.list().value(0, call.arguments);
            if (call.function == function && first.isString())
                names.append(first.string());
        });
    });
    names.removeDuplicates();
    return names;
}

Blueprint withKnownInputs(const Blueprint &blueprint, ValueMap inputs)
{
    for (const PropertyDefinition &input : blueprint.inputs) {
        if (input.defaultValue && !inputs.contains(input.name))
            inputs.insert({input.name, *input.defaultValue});
    }
    const auto lookUp = [&](const FunctionCall &call) -> Result<Value> {
        const ValueList path = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
        return call.function == Function::GetInput ? followPath(inputs, path).value_or(call.call) : call.call;
    };
    return rewriteSites(blueprint, [&](const Value &value, const Site &) {
        const Result<Value> applied = evaluateFunctions(value, lookUp);
        return applied ? *applied : value;
    });
}

} // namespace cyano::dsl
