#include "core/blueprint/dsl/schemas.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/constraints.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/unknown_names.h"

namespace cyano::dsl {

namespace {

Fields fieldsOf(Context &context, const Entry &entry, Declares declares)
{
    if (declares == Declares::Properties)
        return {context,
                entry,
                {"type", "description", "default", "required"},
                {"item_type", "constraints", "display_label", "hidden", "display", "allow_update",
                 "only_with", "exclusive_with"},
                {}};
    if (declares == Declares::Parameters)
        return {context,
                entry,
                {"type", "description", "default", "required", "item_type", "constraints"},
                {"display_label", "hidden"},
                {}};
    return {context,
            entry,
            {"type", "description", "default", "required", "item_type", "constraints", "display_label",
             "hidden", "display"},
            {"allow_update", "only_with", "exclusive_with"},
            {}};
}

void reportBareValue(Context &context, const Entry &entry)
{
    Diagnostic &error = context.reporter.error(
        "wrong-kind", entry.keyRange,
        Tr::tr("'%1' is being declared here, but is given %2.").arg(entry.name, describe(entry.value)),
        Tr::tr("A declaration is a mapping; a value goes under its 'default'."));
    const QString written = entry.value.range().text().toString();
    if (!written.contains(u'\n') && !written.contains(u',') && !written.startsWith(u"- "))
        offerText(error, Tr::tr("Make it the default"), entry.value.range(), "{ default: " + written + " }");
}

QString readItemType(Context &context, const Fields &fields)
{
    const Value itemType = fields.string("item_type");
    if (itemType.string().isEmpty())
        return {};
    fields.since("item_type", DslVersion::V1_4);
    if (fields.entry("type").value.string() != u"list") {
        context.reporter.error("invalid-declaration", fields.entry("item_type").keyRange,
                               Tr::tr("'item_type' applies only to the type list."));
    } else if (context.blueprint.dialect != Dialect::Cloudify) {
        return checkValueType(context, itemType) ? itemType.string() : QString();
    } else if (!isPrimitiveType(itemType.string())) {
        context.reporter.error(
            "invalid-declaration", itemType.range(),
            Tr::tr("An item type must be a primitive type, and '%1' is not.").arg(itemType.string()));
    } else {
        return itemType.string();
    }
    return {};
}

void checkPresentation(Context &context, const Fields &fields, const PropertyDefinition &definition)
{
    fields.string("display_label");
    fields.since("display_label", DslVersion::V1_3);
    fields.since("hidden", DslVersion::V1_3);
    if (fields.boolean("hidden").toBool() && definition.required && !fields.isWritten("default")) {
        context.reporter.report(
            context.severityOfUnknown(), "invalid-declaration", definition.origin.range,
            Tr::tr("'%1' is hidden and required, so it needs a default.").arg(definition.name));
    }
    fields.boolean("allow_update");
    if (!fields.has("display"))
        return;
    const Fields display(context, fields.entry("display"), {"rows"}, {"group", "index"}, {});
    display.get("rows", Value::Kind::Integer);
    display.get("index", Value::Kind::Integer);
    display.string("group");
    if (definition.type != u"textarea" && context.blueprint.dialect == Dialect::Cloudify) {
        context.reporter.error("invalid-declaration", fields.entry("display").keyRange,
                               Tr::tr("'display' applies only to the type textarea."));
    }
}

std::optional<Value> readDefault(Context &context, const Fields &fields, const PropertyDefinition &definition,
                                 Declares declares)
{
    const bool isProperty = declares == Declares::Properties;
    Value written = fields.entry("default").value;
    // A property of a data type always has a default: that of its parts.
    if (written.isNull() && isProperty && context.blueprint.dataTypes.contains(definition.type))
        written = ValueMap();
    if (written.isNull())
        return (isProperty || declares == Declares::OperationInputs) && fields.isWritten("default")
                   ? std::optional(written)
                   : std::nullopt;
    const QString &owner = isProperty ? definition.origin.type : definition.name;
    return Conformer(context.blueprint.dataTypes, context.reporter, {owner, definition.origin.range},
                     isProperty ? Conformer::Missing::Allow : Conformer::Missing::Report)
        .value(written, definition);
}

PropertyDefinition readDefinition(Context &context, const Entry &entry, Declares declares,
                                  const QString &type)
{
    PropertyDefinition definition{
        .name = entry.name, .declaration = entry.value, .origin = {type, entry.keyRange}};
    if (!entry.value.isMap() && !entry.value.isNull()) {
        reportBareValue(context, entry);
        definition.defaultValue = entry.value;
        return definition;
    }
    const Fields fields = fieldsOf(context, entry, declares);
    fields.since("required", DslVersion::V1_2);
    definition.required = fields.boolean("required").toBool(true);
    definition.description = fields.string("description").string();
    if (const Value name = fields.string("type"); !name.string().isEmpty()) {
        if (checkValueType(context, name))
            definition.type = name.string();
        else
            definition.required = false;
    }
    definition.itemType = readItemType(context, fields);
    definition.defaultValue = readDefault(context, fields, definition, declares);
    if (declares == Declares::Properties)
        return definition;

    checkPresentation(context, fields, definition);
    if (readConstraints(context, fields.entry("constraints")) && declares == Declares::Inputs
        && definition.defaultValue)
        applyConstraints(context.reporter, definition, *definition.defaultValue);
    return definition;
}

} // namespace

bool checkValueType(Context &context, const Value &name)
{
    const QString &type = name.string();
    if (isObjectType(type))
        context.requireVersion(type == u"operation_name" ? DslVersion::V1_5 : DslVersion::V1_4, type,
                               name.range());
    if (isPrimitiveType(type) || context.blueprint.dataTypes.contains(type))
        return true;
    // One that is declared but not read yet is part of a cycle, which is reported as such.
    const ValueMap &declared = context.sections["data_types"].map();
    if (!declared.contains(type))
        reportUnknownType(context, name, TypeKind::Value,
                          [&] { return primitiveTypes() + declared.names(); });
    return false;
}

Schema readSchema(Context &context, const Entry &section, Declares declares, const QString &type)
{
    Schema schema;
    const ValueMap entries = namedEntries(context, section);
    if (!context.reporter.spend(cost::definition * entries.size(), section.keyRange))
        return schema;
    schema.reserve(entries.size());
    for (const Entry &entry : entries)
        schema.insert(readDefinition(context, entry, declares, type));
    return schema;
}

Schema inheritSchema(Context &context, const Schema &inherited, const Schema &own)
{
    if (own.isEmpty() || !context.reporter.spend(cost::definition * inherited.size(), own.at(0).origin.range))
        return inherited;
    Schema merged = inherited;
    for (PropertyDefinition definition : own) {
        if (const PropertyDefinition *base = inherited.find(definition.name)) {
            if (definition.description.isEmpty())
                definition.description = base->description;
            if (base->type == definition.type && context.blueprint.dataTypes.contains(base->type)
                && base->defaultValue) {
                const Value &written = definition.declaration["default"];
                definition.defaultValue =
                    Conformer(context.blueprint.dataTypes, context.reporter,
                              {definition.origin.type, definition.origin.range}, Conformer::Missing::Allow)
                        .value(written.isNull() ? Value(ValueMap()) : written, definition,
                               *base->defaultValue);
            }
        }
        merged.insert(std::move(definition));
    }
    return merged;
}

ValueMap defaultsOf(const Schema &schema)
{
    ValueMap defaults;
    for (const PropertyDefinition &definition : schema) {
        if (definition.defaultValue)
            defaults.insert({definition.name, *definition.defaultValue, definition.origin.range});
    }
    return defaults;
}

void readInputs(Context &context, const Entry &section)
{
    context.blueprint.inputs = readSchema(context, section, Declares::Inputs);
}

} // namespace cyano::dsl
