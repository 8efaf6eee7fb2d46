#include "core/blueprint/edit/typing.h"

#include "core/base/tr.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/scalars.h"

namespace cyano::edit {

namespace {

bool takesOneArgument(dsl::Function function)
{
    using enum dsl::Function;
    return QList{GetInput,    GetSecret,  GetLabel, GetConsumers, GetEnvironmentCapability,
                 StringLower, StringUpper}
        .contains(function);
}

Result<yaml::Fragment> readScalar(const QString &text, const QString &type, const Value &old)
{
    const Value plain = yaml::resolvePlainScalar(text.trimmed());
    if (type == u"integer" && !plain.isInteger())
        return fail(Tr::tr("This must be a whole number."));
    if (type == u"float" && !plain.isNumber())
        return fail(Tr::tr("This must be a number."));
    if (type == u"boolean" && !plain.isBool())
        return fail(Tr::tr("This must be true or false."));
    if (type == u"integer" || type == u"float" || type == u"boolean")
        return yaml::Fragment(plain);
    // `type: string` takes anything, so a number that is there stays one; and quoted digits stay quoted.
    const bool wasQuotedForItsType =
        old.isString() && !old.string().isEmpty() && !yaml::resolvePlainScalar(old.string()).isString();
    const bool mayRetype =
        type.isEmpty() ? !wasQuotedForItsType : !old.isNull() && old.kind() == plain.kind();
    return yaml::Fragment(mayRetype && !plain.isString() && yaml::scalarToYaml(plain) == text ? plain
                                                                                              : Value(text));
}

} // namespace

Result<yaml::Fragment> readLiteral(const QString &text, const dsl::PropertyDefinition &property,
                                   const Value &old, const yaml::Document &document)
{
    if (text.startsWith(u'{') || text.startsWith(u'[') || text.startsWith(u'*')) {
        Result<yaml::Fragment> parsed = yaml::Fragment::parse(text, document);
        if (parsed
            && (property.type != u"string" || text.startsWith(u'*') || dsl::asFunctionCall(parsed->value)))
            return parsed;
        if (!parsed && !property.type.isEmpty() && property.type != u"string")
            return parsed;
    }
    return readScalar(text, property.type, old);
}

QString literalText(const Value &value)
{
    return value.isString() ? value.string() : yaml::toFlowYaml(value);
}

Result<yaml::Fragment> readCall(dsl::Function function, const QString &arguments,
                                const yaml::Document &document)
{
    const Result<yaml::Fragment> list = yaml::Fragment::parse(u'[' + arguments + u']', document);
    if (!list)
        return list;
    const ValueList &items = list->value.list();
    if (dsl::takesNode(function) && items.size() < 2)
        return fail(Tr::tr("Give a node, a comma, and then the name of a property."));
    const Value given = takesOneArgument(function) && items.size() == 1 ? items.first() : list->value;
    return yaml::Fragment(Value().with(dsl::functionName(function), given));
}

QString argumentsText(const dsl::FunctionCall &call)
{
    QStringList parts;
    for (const Value &argument : call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments})
        parts.append(yaml::toFlowYaml(argument));
    return parts.join(u", ");
}

} // namespace cyano::edit
