#include "core/blueprint/dsl/import_lines.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/transform.h"

namespace cyano::dsl {

namespace {

ValueMap readProperties(Context &context, const Entry &import)
{
    const ValueMap properties = namedEntries(context, import);
    for (const Entry &property : properties) {
        context.requireVersion(DslVersion::V1_5, Tr::tr("properties on an import"), property.keyRange);
        if (property.value.isMap() && !asFunctionCall(property.value)) {
            context.reporter.error(
                "wrong-kind", property.keyRange,
                Tr::tr("'%1' must be a plain value, a list or a function.").arg(property.name));
        }
    }
    return properties;
}

std::optional<ImportLine> readLine(Context &context, int importer, const Value &item)
{
    ImportLine line{importer, {}, item.string(), item.range()};
    if (item.map().size() == 1) {
        const Entry &import = item.map().at(0);
        if (import.value.isString()) {
            Diagnostic &error =
                context.reporter.error("invalid-import", item.range(),
                                       Tr::tr("The space after the colon makes this import a mapping."));
            const QString scheme = import.name.section(QStringLiteral("--"), -1);
            const bool isPlain = item.range().text() == QString(import.name + ": " + import.value.string());
            offerText(error, Tr::tr("Remove the space"), item.range(),
                      import.name + u':' + import.value.string(),
                      isPlain && (scheme == u"plugin" || scheme == u"blueprint"));
            return {};
        }
        line = {importer, {}, import.name, import.keyRange, readProperties(context, import)};
    } else if (!item.isString()) {
        context.reporter.error(
            "invalid-import", item.range(),
            Tr::tr("An import is an address, or one address with its properties under it."));
        return {};
    }

    if (const qsizetype delimiter = line.address.lastIndexOf(u"--"); delimiter >= 0) {
        const QString name = line.address.left(delimiter);
        if (name.contains(u"--")) {
            context.reporter.error("invalid-namespace", line.range,
                                   Tr::tr("The namespace '%1' may not contain '--'.").arg(name));
            return {};
        }
        line.prefix = name.isEmpty() ? name : name + "--";
        line.address = line.address.mid(delimiter + 2);
    }
    return line;
}

bool fitsPluginProperty(const Value &value, const QString &type)
{
    if (type == u"string")
        return value.isString() || value.isInteger() || value.isBool();
    return (type == u"integer" && value.isBool())
           || (type != u"dict" && isPrimitiveType(type) && fitsPrimitive(value, type));
}

Value withGivenProperties(Context &context, const ValueMap &given, const Value &plugin)
{
    Value declared = plugin["properties"];
    for (const Entry &property : given) {
        if (!declared.contains(property.name)) {
            offerName(context.reporter.error("unknown-property", property.keyRange,
                                             Tr::tr("The plugin has no property '%1'.").arg(property.name)),
                      property.name,
                      context.reporter.nearest(property.name, [&] { return declared.map().names(); }));
            continue;
        }
        const QString type = declared[property.name]["type"].string();
        if (!property.value.isMap() && !fitsPluginProperty(property.value, type)) {
            context.reporter.error("wrong-type", property.value.range(),
                                   Tr::tr("'%1' has the type %2, but is %3.")
                                       .arg(property.name, type, describe(property.value)));
        }
        declared = declared.with(property.name, declared[property.name].with("value", property.value));
    }
    return plugin.with("properties", declared);
}

} // namespace

QList<ImportLine> readImportLines(Context &context, int importer)
{
    const Value root = context.blueprint.files.at(importer).document->value();
    const Entry *section = root.map().find("imports");
    if (!section)
        return {};
    const Value items = expect(context, *section, Value::Kind::List);
    if (!items.isSharedWith(section->value))
        markImportLost(context, {});

    QList<ImportLine> lines;
    QSet<QString> written;
    for (const Value &item : items.list()) {
        const auto line = readLine(context, importer, item);
        if (!line) {
            markImportLost(context, {});
        } else if (!written.contains(line->prefix + line->address)) {
            written.insert(line->prefix + line->address);
            lines.append(*line);
        } else if (importer == 0) {
            Diagnostic &error = context.reporter.error("duplicate-import", line->range,
                                                       Tr::tr("'%1' is imported twice.").arg(line->address));
            offerRemoval(context, error, Tr::tr("Remove this import"), item.range(),
                         line->properties.isEmpty());
        }
    }
    return lines;
}

Value applyPluginProperties(Context &context, const ImportLine &line, const Value &sections)
{
    if (line.properties.isEmpty() || !sections["plugins"].isMap())
        return sections;
    return sections.with("plugins", transformChildren(sections["plugins"], [&](const Value &plugin) {
                             return plugin["properties"].isMap()
                                        ? withGivenProperties(context, line.properties, plugin)
                                        : plugin;
                         }));
}

void markImportLost(Context &context, const QString &address)
{
    context.typesMayBeMissing = true;
    if (!address.startsWith(u"plugin:"))
        context.templatesMayBeMissing = true;
}

} // namespace cyano::dsl
