#include "core/blueprint/dsl/conform.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/dsl/transform.h"
#include "core/blueprint/yaml/scalars.h"

#include <QRegularExpression>

namespace cyano::dsl {

namespace {

const QStringList objectTypes = {"blueprint_id",  "deployment_id", "capability_value",
                                 "scaling_group", "node_id",       "node_type",
                                 "node_instance", "secret_key",    "operation_name"};
const QStringList plainTypes = {"string", "integer", "float", "boolean", "list", "dict", "regex", "textarea"};

/// Whether it is of a type of Dell's, for which the built-in definitions only follow public documents.
bool mayLackProperties(const Schema &schema)
{
    return !schema.isEmpty() && std::ranges::all_of(schema, [](const PropertyDefinition &definition) {
        return definition.origin.range.path().startsWith(u":/")
               && dialectOf(definition.origin.type).value_or(Dialect::Cloudify) != Dialect::Cloudify;
    });
}

} // namespace

QStringList primitiveTypes()
{
    return plainTypes + objectTypes;
}

bool isPrimitiveType(const QString &type)
{
    return plainTypes.contains(type) || isObjectType(type);
}

bool isObjectType(const QString &type)
{
    return objectTypes.contains(type);
}

bool isTextType(const QString &type)
{
    return type == u"string" || type == u"textarea" || type == u"regex"
           || (isObjectType(type) && type != u"capability_value");
}

bool fitsPrimitive(const Value &value, const QString &type)
{
    if (type == u"integer")
        return value.isInteger();
    if (type == u"float")
        return value.isNumber();
    if (type == u"boolean")
        return value.isBool();
    if (type == u"list")
        return value.isList();
    if (type == u"dict")
        return value.isMap();
    return type != u"regex" || (value.isString() && QRegularExpression(value.string()).isValid());
}

Conformer::Conformer(const OrderedMap<DataType> &dataTypes, Reporter &reporter, Owner owner, Missing missing)
    : m_dataTypes(dataTypes), m_reporter(reporter), m_owner(std::move(owner)), m_missingPolicy(missing)
{
}

Conformer::~Conformer()
{
    if (m_missing.isEmpty())
        return;
    const QString summary = m_missing.size() == 1 ? Tr::tr("'%1' is missing the required property %2.")
                                                  : Tr::tr("'%1' is missing the required properties %2.");
    m_reporter.error("missing-property", m_owner.range, summary.arg(m_owner.name, quotedList(m_missing)))
        .subject = m_missing.first();
}

Value Conformer::properties(const Value &given, const Schema &schema, const Value &inherited)
{
    if (!m_reporter.spend(cost::definition + cost::entry * schema.size(), m_owner.range))
        return ValueMap();
    QList<Entry> undeclared;
    const ValueMap own = knownEntries(given, schema, undeclared);
    const bool borrowed = isBorrowed(own, schema);
    ValueMap result;
    result.reserve(schema.size());
    for (const PropertyDefinition &definition : schema) {
        const Entry *written = own.find(definition.name);
        const Entry *base = inherited.map().find(definition.name);
        const Value fallback = base ? base->value : definition.defaultValue.value_or(Value());
        if (written || base || definition.defaultValue) {
            const Value conformed = value(written ? written->value : fallback, definition, fallback);
            result.insert({definition.name, conformed,
                           written ? written->keyRange
                           : base  ? base->keyRange
                                   : SourceRange()});
        } else if (definition.required && !borrowed && m_missingPolicy == Missing::Report) {
            m_missing.append(pathTo(definition.name));
        }
    }
    for (const Entry &entry : std::as_const(undeclared))
        result.insert(entry);
    return {std::move(result), given.range()};
}

Value Conformer::value(const Value &given, const PropertyDefinition &definition, const Value &inherited)
{
    if (definition.type.isEmpty() || asFunctionCall(given))
        return given;
    const DataType *dataType = m_dataTypes.find(definition.type);
    if (dataType ? !given.isMap() : !fitsPrimitive(given, definition.type)) {
        reportMismatch(given, definition);
        return given;
    }
    if (!dataType && !definition.itemType.isEmpty() && m_dataTypes.contains(definition.itemType)) {
        const PropertyDefinition item{.name = definition.name, .type = definition.itemType};
        return transformChildren(given, [&](const Value &each) { return value(each, item); });
    }
    if (!dataType)
        return given;
    m_path.append(definition.name);
    Value result = properties(given, dataType->properties, inherited);
    m_path.removeLast();
    return result;
}

/// Reports unknown keys. One that is a slip for an absent property then stands in for it.
/// `undeclared` gets those that are kept all the same.
ValueMap Conformer::knownEntries(const Value &given, const Schema &schema, QList<Entry> &undeclared)
{
    ValueMap known = given.map();
    for (const Entry &entry : given.map()) {
        if (schema.contains(entry.name))
            continue;
        const QString meant = m_reporter.nearest(entry.name, [&] { return schema.names(); });
        const bool isSlip = !meant.isEmpty() && !known.contains(meant);
        if (!isSlip && mayLackProperties(schema)) {
            m_reporter.warning("unknown-property", entry.keyRange,
                               Tr::tr("Cyanotype does not know the property '%1' of '%2'.")
                                   .arg(pathTo(entry.name), m_owner.name),
                               Tr::tr("Dell's platform may have it. The known ones are %1.")
                                   .arg(quotedList(schema.names())));
            undeclared.append(entry);
            continue;
        }
        Diagnostic &error =
            m_reporter.error("unknown-property", entry.keyRange,
                             Tr::tr("'%1' has no property '%2'.").arg(m_owner.name, pathTo(entry.name)),
                             schema.isEmpty() ? Tr::tr("Its type declares none.")
                                              : Tr::tr("Its type has %1.").arg(quotedList(schema.names())));
        if (isSlip) {
            offerName(error, entry.name, meant);
            known.insert({meant, entry.value, entry.keyRange});
        }
    }
    return known;
}

/// A resource that already exists needs none of the properties that would create it. As in Cloudify, that
/// does not reach into their data types.
bool Conformer::isBorrowed(const ValueMap &given, const Schema &schema)
{
    static const QString key = QStringLiteral("use_external_resource");
    const PropertyDefinition *definition = schema.find(key);
    if (!definition)
        return false;
    const Entry *written = given.find(key);
    const Value flag = written ? written->value : definition->defaultValue.value_or(Value());
    if (asFunctionCall(flag)) {
        m_reporter.portability("external-resource-function", flag.range(),
                               Tr::tr("A Cloudify Manager accepts only true or false for '%1'.").arg(key),
                               Tr::tr("A function here works in Cyanotype alone."));
    }
    return flag.isTruthy();
}

void Conformer::reportMismatch(const Value &given, const PropertyDefinition &definition)
{
    const QString path = pathTo(definition.name);
    const bool isPrivate = m_owner.isPrivate || isNamedLikePassword(definition.name);
    const QString found = isPrivate ? describe(given.kind()) : describe(given);
    const QString summary = path == m_owner.name
                                ? Tr::tr("'%1' has the type %2, but is %3.").arg(path, definition.type, found)
                                : Tr::tr("'%1' of '%2' has the type %3, but is %4.")
                                      .arg(path, m_owner.name, definition.type, found);
    Diagnostic &error =
        m_reporter.error("wrong-type", given.range().isValid() ? given.range() : m_owner.range, summary);
    const Value unquoted = yaml::resolvePlainScalar(given.string());
    if (!isPrivate && given.isString() && (unquoted.isNumber() || unquoted.isBool())
        && isPrimitiveType(definition.type) && fitsPrimitive(unquoted, definition.type))
        offerText(error, Tr::tr("Remove the quotes"), given.range(), given.string(),
                  unquoted.toPythonString().compare(given.string(), Qt::CaseInsensitive) == 0);
}

QString Conformer::pathTo(const QString &name) const
{
    return (m_path + QStringList{name}).join(u'.');
}

} // namespace cyano::dsl
