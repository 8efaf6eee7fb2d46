#include "core/blueprint/dsl/function_arguments.h"

#include "core/base/tr.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

bool isCall(const Value &value)
{
    return asFunctionCall(value).has_value();
}

bool isText(const Value &value)
{
    return value.isString() || isCall(value);
}

bool isIndex(const Value &value)
{
    return value.isInteger() || value.isBool() || isCall(value);
}

bool isStep(const Value &value)
{
    return value.isString() || isIndex(value);
}

bool isPath(const Value &value, qsizetype shortest)
{
    return value.list().size() >= shortest && std::ranges::all_of(value.list(), isStep);
}

/// So many texts, and then at most one number if `withIndex`.
bool isTexts(const ValueList &items, qsizetype count, bool withIndex)
{
    if (items.size() == count + 1 && withIndex && (items.last().isNull() || isIndex(items.last())))
        return isTexts(items.first(count), count, false);
    return items.size() == count && std::ranges::all_of(items, isText);
}

bool isAttributeSelection(const ValueList &items)
{
    QStringList keys;
    for (const Value &item : items.mid(1)) {
        if (!isStep(item) && !isPath(item, 1))
            return false;
        QStringList steps;
        for (const Value &step : item.isList() ? item.list() : ValueList{item})
            steps.append(step.toPythonString());
        keys.append(steps.join(u'.'));
    }
    return !items.isEmpty() && isStep(items.first()) && keys.removeDuplicates() == 0;
}

bool isSystemProperty(const ValueList &items)
{
    const QStringList known = items[0] == Value("tenant") ? QStringList{"name"}
                              : items[0] == Value("deployment")
                                  ? QStringList{"id", "name", "blueprint", "owner"}
                                  : QStringList();
    return isCall(items[0]) || (!known.isEmpty() && (isCall(items[1]) || known.contains(items[1].string())));
}

bool isLabelIndex(const Value &value)
{
    const QString &text = value.string();
    return value.isInteger()
           || (!text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }));
}

/// Empty if the arguments fit.
QString expectedForm(Function function, const Value &arguments)
{
    const ValueList &items = arguments.list();
    switch (function) {
    case Function::GetInput:
        return isText(arguments) || isPath(arguments, 1) ? QString()
                                                         : Tr::tr("an input's name, or [input, key, ...]");
    case Function::GetProperty:
        return isPath(arguments, 2) ? QString() : Tr::tr("[node, property, ...]");
    case Function::GetAttribute:
    case Function::GetAttributesList:
        return isPath(arguments, 2) ? QString() : Tr::tr("[node, attribute, ...]");
    case Function::GetAttributesDict:
        return isAttributeSelection(items) ? QString()
                                           : Tr::tr("[node, attribute or [path], ...], each once");
    case Function::GetSecret:
        return isText(arguments) || items.size() >= 2 ? QString()
                                                      : Tr::tr("a secret's name, or [secret, key, ...]");
    case Function::GetCapability:
        return isPath(arguments, 2) ? QString() : Tr::tr("[deployment, capability, ...]");
    case Function::GetEnvironmentCapability:
        return arguments.isString() || isPath(arguments, 2)
                   ? QString()
                   : Tr::tr("a capability's name, or [capability, key, ...]");
    case Function::GetGroupCapability:
        return items.size() >= 2 && isStep(items[0]) && (isStep(items[1]) || items[1].isList())
                       && isPath(items.mid(2), 0)
                   ? QString()
                   : Tr::tr("[group, capability or [capabilities], ...]");
    case Function::GetLabel:
        return isText(arguments) || (items.size() == 2 && isText(items[0]) && isLabelIndex(items[1]))
                   ? QString()
                   : Tr::tr("a label's key, or [key, index]");
    case Function::GetSys:
        return isPath(arguments, 2) && isSystemProperty(items)
                   ? QString()
                   : Tr::tr("[tenant, name], or [deployment, id, name, blueprint or owner]");
    case Function::GetConsumers:
        return QStringList{"ids", "names", "count"}.contains(arguments.string())
                   ? QString()
                   : Tr::tr("ids, names or count");
    case Function::GetInventory:
        return isText(arguments) || isPath(arguments, 1) ? QString() : Tr::tr("an endpoint's service tag");
    case Function::Jmespath:
        return items.size() == 2 && isText(items[0]) ? QString() : Tr::tr("[expression, data]");
    case Function::Concat:
        return arguments.isList() ? QString() : Tr::tr("a list");
    case Function::Merge:
        return arguments.isList() && std::ranges::all_of(items, &Value::isMap) ? QString()
                                                                               : Tr::tr("a list of mappings");
    case Function::StringFind:
        return isTexts(items, 2, false) ? QString() : Tr::tr("[text, text to find]");
    case Function::StringReplace:
        return isTexts(items, 3, true) ? QString()
                                       : Tr::tr("[text, old text, new text], and perhaps a count");
    case Function::StringSplit:
        return isTexts(items, 2, true) ? QString() : Tr::tr("[text, separator], and perhaps an index");
    case Function::StringLower:
    case Function::StringUpper:
        break;
    }
    return isText(arguments) ? QString() : Tr::tr("one text");
}

} // namespace

Result<> checkArguments(const FunctionCall &call)
{
    const QString form = expectedForm(call.function, call.arguments);
    if (form.isEmpty())
        return {};
    return fail(Tr::tr("%1 takes %2.").arg(functionName(call.function), form));
}

} // namespace cyano::dsl
