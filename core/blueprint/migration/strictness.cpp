#include "core/blueprint/migration/strictness.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_rules.h"
#include "core/blueprint/dsl/plan.h"

namespace cyano::migration {

namespace {

/// What a value is when every input that can be left out is. Empty if that is not known.
std::optional<Value> withoutInputs(const dsl::Blueprint &blueprint, const Value &value, const dsl::Site &site,
                                   int depth = 0)
{
    constexpr int deepest = 20;
    const auto call = dsl::asFunctionCall(value);
    if (!call)
        return value;
    if (depth > deepest)
        return {};
    const ValueList path = call->arguments.isList() ? call->arguments.list() : ValueList{call->arguments};
    const Value first = path.value(0);
    std::optional<Value> found;
    dsl::Site home = site;
    if (call->function == dsl::Function::GetInput) {
        const dsl::PropertyDefinition *input = blueprint.inputs.find(first.string());
        if (input && (input->defaultValue || !input->required || !dsl::conditionsOf(*input).isEmpty()))
            found = dsl::followPath(input->defaultValue.value_or(Value()), path.mid(1));
    } else if (call->function == dsl::Function::GetProperty) {
        home = {blueprint.nodes.find(site.nodeNamed(first.string()))};
        if (home.node)
            found = dsl::followPath(home.node->properties, path.mid(1));
    }
    return found ? withoutInputs(blueprint, *found, home, depth + 1) : found;
}

void noteLenientCalls(Work &work, const Value &value, const dsl::Site &site)
{
    const auto isEmptyPart = [&](const Value &part) {
        const std::optional<Value> known = withoutInputs(work.original(), part, site);
        return known && (known->isNull() || (known->isString() && !known->isTruthy()));
    };
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
        if (call.function == dsl::Function::Merge
            && std::ranges::any_of(call.arguments.list(), isEmptyPart)) {
            work.note(Leftover::Kind::Loss, call.call.range(),
                      Tr::tr("A part of this 'merge' can be null or empty text, which Cloudify's language "
                             "refuses. Give that part the default {}, or the next install or update fails."));
        } else if (call.function == dsl::Function::GetSecret) {
            const std::optional<Value> name =
                withoutInputs(work.original(), call.arguments.list().value(0, call.arguments), site);
            if (name && name->isNull()) {
                work.note(Leftover::Kind::Loss, call.call.range(),
                          Tr::tr("The name in this 'get_secret' can be null, which Cloudify's language "
                                 "refuses. Give it a value, or the next install or update fails."));
            }
        }
    });
}

} // namespace

void noteStricterRules(Work &work, const dsl::Blueprint &result)
{
    const dsl::Blueprint &blueprint = work.original();
    const qsizetype notedBefore = work.leftovers.size();
    for (const dsl::PropertyDefinition &input : blueprint.inputs) {
        if (input.required && !input.defaultValue && !dsl::conditionsOf(input).isEmpty()) {
            work.note(Leftover::Kind::Loss, input.origin.range,
                      Tr::tr("The input '%1' loses its condition and has no default, so every install and "
                             "update will need a value for it. To avoid that, add 'required: false'.")
                          .arg(input.name));
        }
        noteLenientCalls(work, input.defaultValue.value_or(Value()), {});
    }
    dsl::visitSites(blueprint,
                    [&](const Value &value, const dsl::Site &site) { noteLenientCalls(work, value, site); });
    if (work.leftovers.size() > notedBefore || !blueprint.isValid() || !result.isValid()
        || !dsl::makePlan(blueprint, {}))
        return;
    // Whatever else works with the defaults today must go on working.
    if (const auto plan = dsl::makePlan(result, {}); !plan) {
        for (const Diagnostic &error : plan.error()) {
            work.note(
                Leftover::Kind::Loss, work.inOriginal(error.range),
                Tr::tr("With the default inputs, an install or update would fail: %1").arg(error.summary));
        }
    }
}

} // namespace cyano::migration
