#include "core/blueprint/dsl/input_typing.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_rules.h"
#include "core/blueprint/dsl/reporter.h"
#include "core/blueprint/dsl/transform.h"

#include <QRegularExpression>

namespace cyano::dsl {

namespace {

/// `0755` and `NO` are changed by being read; `8080` and `False` are not.
bool isChangedByReading(const Value &scalar)
{
    const Value written = asWritten(scalar);
    return written.kind() != scalar.kind()
           && written.string().compare(scalar.toPythonString(), Qt::CaseInsensitive) != 0;
}

/// Cloudify lets `type: string` hold anything, and blueprints declare switches and ports that way. As text,
/// `false` would count as true.
class NonTextInputs
{
public:
    explicit NonTextInputs(const Blueprint &blueprint) : m_blueprint(blueprint)
    {
        for (const Node &node : blueprint.nodes) {
            if (const NodeType *type = blueprint.nodeTypes.find(node.type))
                collect(type->properties, node.properties);
            for (const Operation &operation : node.operations)
                collect(operation.inputSchema, operation.inputs);
        }
    }

    QSet<QString> names;

private:
    void collect(const Schema &schema, const Value &values)
    {
        for (const PropertyDefinition &definition : schema) {
            const Value &value = values[definition.name];
            if (const auto call = asFunctionCall(value)) {
                if (call->function == Function::GetInput && isNumberOrSwitch(definition))
                    names.insert(call->arguments.string());
            } else if (const DataType *type =
                           value.isMap() ? m_blueprint.dataTypes.find(definition.type) : nullptr) {
                collect(type->properties, value);
            }
        }
    }

    static bool isNumberOrSwitch(const PropertyDefinition &definition)
    {
        return definition.type == u"boolean" || definition.type == u"integer" || definition.type == u"float"
               || (definition.type.isEmpty() && definition.defaultValue.value_or(Value()).isBool());
    }

    const Blueprint &m_blueprint;
};

bool isInput(const Blueprint &blueprint, const PropertyDefinition &definition)
{
    const PropertyDefinition *input = blueprint.inputs.find(definition.name);
    return input && input->declaration.isSharedWith(definition.declaration);
}

class Typist
{
public:
    Typist(const Blueprint &blueprint, const Schema &schema)
        : m_blueprint(blueprint), m_isInputs(!schema.isEmpty() && isInput(blueprint, schema.at(0)))
    {
    }

    Value given(const PropertyDefinition &definition, const Value &value)
    {
        m_name = definition.name;
        m_isDefault = false;
        return typed(definition, convertText(m_blueprint, value, definition.type));
    }

    /// The written default itself, unless YAML has changed some text in it.
    Value fallback(const PropertyDefinition &definition)
    {
        m_name = definition.name;
        m_isDefault = true;
        return typed(definition, *definition.defaultValue);
    }

    Value concealed(const Value &value)
    {
        ValueMap entries;
        for (const Entry &entry : value.map()) {
            entries.insert(
                {entry.name, concealed(entry.value), concealed(entry.keyRange), entry.keyIsString});
        }
        const Value inner =
            value.isMap() ? Value(std::move(entries))
                          : transformChildren(value, [&](const Value &item) { return concealed(item); });
        return inner.withRange(concealed(value.range()));
    }

    SourceRange concealed(const SourceRange &range)
    {
        if (!range.isValid())
            return range;
        auto &[original, blank] = m_blanks[range.file.get()];
        if (!blank) {
            original = range.file;
            blank = withoutText(*range.file);
        }
        return {blank, range.begin, range.end};
    }

    Diagnostics warnings;

private:
    Value typed(const PropertyDefinition &definition, const Value &value)
    {
        if (asFunctionCall(value))
            return value;
        if (value.isScalar() && isTextType(definition.type))
            return staysText(definition, value) ? asWritten(value) : value;
        if (value.isList() && !definition.itemType.isEmpty()) {
            const PropertyDefinition item{.type = definition.itemType};
            return transformChildren(value, [&](const Value &child) { return typed(item, child); });
        }
        if (const DataType *type = value.isMap() ? m_blueprint.dataTypes.find(definition.type) : nullptr)
            return typedParts(type->properties, value);
        if (definition.type.isEmpty() || !value.isScalar())
            warnOfChanges(value);
        return value;
    }

    Value typedParts(const Schema &schema, const Value &whole)
    {
        Value result = whole;
        for (const PropertyDefinition &part : schema) {
            const Value &old = whole[part.name];
            if (const Value value = typed(part, old); !value.isSharedWith(old))
                result = result.with(part.name, value);
        }
        return result;
    }

    bool staysText(const PropertyDefinition &definition, const Value &scalar)
    {
        if (scalar.isString() || scalar.isNull() || (m_isDefault && !isChangedByReading(scalar)))
            return false;
        const Value usual = definition.defaultValue.value_or(Value());
        if (scalar.isBool() && usual.isBool() && !isChangedByReading(usual))
            return false;
        if (m_isInputs && !m_nonText)
            m_nonText = NonTextInputs(m_blueprint).names;
        if (!m_isInputs || !m_nonText->contains(m_name))
            return true;
        warnOfChanges(scalar);
        return false;
    }

    void warnOfChanges(const Value &value)
    {
        if (warnings.size() >= maxDiagnostics || asFunctionCall(value))
            return;
        for (const Value &item : value.list())
            warnOfChanges(item);
        for (const Entry &entry : value.map())
            warnOfChanges(entry.value);
        if (!isChangedByReading(value))
            return;
        if (const BlueprintFile *file = m_blueprint.fileOf(value.range()); file && !file->isOwn)
            return;
        warnings.append({.severity = Severity::Warning,
                         .code = "retyped-scalar",
                         .range = concealed(value.range()),
                         .summary = Tr::tr("In '%1', a value is read as %2, and so loses its spelling.")
                                        .arg(m_name, describe(value.kind())),
                         .detail = Tr::tr("Quotes keep it as it is written."),
                         .subject = m_name});
    }

    const Blueprint &m_blueprint;
    bool m_isInputs;
    std::optional<QSet<QString>> m_nonText;
    /// The original is held, so that no other file takes its address.
    QHash<const SourceFile *, std::pair<SourceFilePtr, SourceFilePtr>> m_blanks;
    QString m_name;
    bool m_isDefault = false;
};

/// In decimal, whatever zeros it starts with, as Python's `int` reads it.
std::optional<Value> integerIn(const QString &text, const SourceRange &range)
{
    static const QRegularExpression integer(R"(\A(?:\+|(-))?0*([0-9]+)\z)");
    const QRegularExpressionMatch match = integer.match(text);
    if (!match.hasMatch())
        return {};
    return Value::fromDigits(match.captured(1) + match.captured(2), range);
}

} // namespace

TypedValues typeValues(const Blueprint &blueprint, const Schema &schema, const ValueMap &given)
{
    Typist typist(blueprint, schema);
    ValueMap values;
    for (const Entry &entry : given) {
        const PropertyDefinition *definition = schema.find(entry.name);
        values.insert({entry.name,
                       typist.concealed(definition ? typist.given(*definition, entry.value) : entry.value),
                       typist.concealed(entry.keyRange), entry.keyIsString});
    }
    const QHash<QString, InputCondition> inapplicable = inapplicableInputs(schema, values);
    for (const PropertyDefinition &definition : schema) {
        if (const Entry *entry =
                inapplicable.contains(definition.name) ? values.find(definition.name) : nullptr) {
            typist.warnings.append(
                {.severity = Severity::Warning,
                 .code = "input-not-used",
                 .range = entry->keyRange,
                 .summary = Tr::tr("The value given for '%1' is not used.").arg(definition.name),
                 .detail = describe(inapplicable.value(definition.name)),
                 .subject = definition.name});
            values.remove(definition.name);
        }
        if (inapplicable.contains(definition.name) || given.contains(definition.name)
            || !definition.defaultValue)
            continue;
        if (const Value value = typist.fallback(definition); !value.isSharedWith(*definition.defaultValue))
            values.insert({definition.name, typist.concealed(value)});
    }
    return {values, typist.warnings};
}

Value convertText(const Blueprint &blueprint, const Value &value, const QString &type)
{
    if (!value.isString())
        return value;
    const QString text = value.string().trimmed();
    if (type == u"integer")
        return integerIn(text, value.range()).value_or(value);
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber && type == u"float") {
        const Value real(number, value.range());
        const Value exact = integerIn(text, value.range()).value_or(real);
        return exact == real ? real : exact;
    }
    if (type == u"boolean" && (text.toLower() == u"true" || text.toLower() == u"false"))
        return {text.toLower() == u"true", value.range()};
    // Text that was typed, not read from a file, may be a list or a mapping in YAML's brackets.
    if (!value.range().isValid()
        && (type == u"list" || type == u"dict" || blueprint.dataTypes.contains(type))) {
        const Value parsed =
            yaml::Document::parse(SourceFile::fromText(Tr::tr("(typed value)"), text))->value();
        return parsed.isScalar() ? value : parsed;
    }
    return value;
}

Value asWritten(const Value &scalar)
{
    if (scalar.kind() == Value::Kind::Timestamp)
        return {scalar.string(), scalar.range()};
    if (!scalar.isNumber() && !scalar.isBool())
        return scalar;
    // An anchor may stand before it. With a tag, its type is meant.
    static const QRegularExpression bare(R"(\A(?:&\S+\s+)?([-+.:\w]+)\z)");
    const QString text = bare.match(scalar.range().text().toString()).captured(1);
    return text.isEmpty() ? scalar : Value(text, scalar.range());
}

SourceFilePtr withoutText(const SourceFile &file)
{
    QString blank = file.text();
    for (QChar &character : blank) {
        if (character != u'\n' && character != u'\r')
            character = u' ';
    }
    return SourceFile::fromText(file.path(), blank);
}

} // namespace cyano::dsl
