#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/operations.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/schemas.h"

namespace cyano::dsl {

namespace {

Value readPropertyValues(Context &context, const Fields &plugin)
{
    ValueMap values;
    for (const Entry &property : plugin.entries("properties")) {
        const Fields fields(context, property, {"type", "description", "display_label", "value"});
        fields.string("description");
        fields.string("display_label");
        if (const Value type = fields.string("type"); type.isTruthy())
            checkValueType(context, type);
        if (fields.has("value"))
            values.insert({property.name, fields.entry("value").value, property.keyRange});
    }
    return values;
}

Plugin readPlugin(Context &context, const Entry &entry)
{
    const Fields fields(context, entry,
                        {"executor", "source", "install", "install_arguments", "package_name",
                         "package_version", "supported_platform", "distribution", "distribution_version",
                         "distribution_release", "properties_description", "properties"});
    fields.require("executor");
    fields.since("install_arguments", DslVersion::V1_1);
    for (const char *key : {"package_name", "package_version", "supported_platform", "distribution",
                            "distribution_version", "distribution_release"}) {
        fields.since(key, DslVersion::V1_2);
        fields.string(key);
    }
    fields.since("properties_description", DslVersion::V1_5);
    fields.since("properties", DslVersion::V1_5);
    fields.string("install_arguments");
    fields.string("properties_description");

    const auto isGiven = [&](const char *key) { return fields.entry(key).value.isTruthy(); };
    if (fields.boolean("install").toBool(true) && !isGiven("source") && !isGiven("package_name")
        && entry.value.isMap()) {
        Diagnostic &error = context.reporter.error(
            "invalid-declaration", entry.keyRange,
            Tr::tr("The plugin '%1' is to be installed, but has no 'source' or 'package_name'.")
                .arg(entry.name));
        offerEntry(context, error, Tr::tr("Set 'install: false'"), entry.keyRange, {"install"}, false);
    }
    return {.name = entry.name,
            .executor = readExecutor(context, fields.string("executor")),
            .packageName = fields.entry("package_name").value.string(),
            .packageVersion = fields.entry("package_version").value.string(),
            .source = fields.string("source").string(),
            .properties = readPropertyValues(context, fields),
            .range = entry.keyRange};
}

} // namespace

void readPlugins(Context &context, const Entry &section)
{
    for (const Entry &entry : namedEntries(context, section))
        context.blueprint.plugins.insert(readPlugin(context, entry));
}

} // namespace cyano::dsl
