#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/passes.h"

namespace cyano::dsl {

namespace {

Output readOutput(Context &context, const Entry &entry)
{
    if (asFunctionCall(entry.value)) {
        Diagnostic &error = context.reporter.error(
            "missing-key", entry.keyRange,
            Tr::tr("The function of '%1' belongs under a key 'value'.").arg(entry.name));
        offerEntry(context, error, Tr::tr("Put it under 'value'"), entry.keyRange, {},
                   ValueMap{{"value", entry.value}});
        return {entry.name, {}, entry.value, entry.range()};
    }
    const Fields fields(context, entry, {"value", "description"});
    fields.require("value");
    return {entry.name, fields.string("description").string(), fields.entry("value").value, entry.range()};
}

} // namespace

void readOutputs(Context &context, const Fields &sections)
{
    for (const Entry &entry : sections.entries("outputs"))
        context.blueprint.outputs.insert(readOutput(context, entry));
    for (const Entry &entry : sections.entries("capabilities"))
        context.blueprint.capabilities.insert(readOutput(context, entry));
}

} // namespace cyano::dsl
