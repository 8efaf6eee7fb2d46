#include "core/hosts/scripts/ctx_words.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/hosts/scripts/property_path.h"

namespace cyano::scripts {

QString verbOf(const ValueList &words)
{
    return words.isEmpty() ? QString() : words.first().toPythonString().replace(u'-', u'_');
}

Result<Value> selectAttribute(Value value, const ValueList &words)
{
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString name = verbOf(words.mid(index));
        if (!value.contains(name))
            return fail(Tr::tr("'%1' means nothing here.").arg(words[index].toPythonString()));
        value = Value(value[name]);
    }
    return value;
}

Result<Value> readProperties(const Value &properties, const ValueList &words)
{
    if (words.isEmpty())
        return properties;
    const QString path = words.first().toPythonString();
    if (words.size() > 1 && path == u"get") {
        const QString name = words[1].toPythonString();
        return properties.contains(name) ? properties[name] : words.value(2);
    }
    if (words.size() > 1)
        return fail(Tr::tr(
            "These properties cannot be written that way. To store a value, use 'ctx instance runtime-properties NAME VALUE'."));
    if (const std::optional<Value> found = dsl::followPath(properties, parsePath(path, properties)))
        return *found;
    if (path == u"values" || path == u"items") {
        ValueList items;
        for (const Entry &entry : properties.map())
            items.append(path == u"values" ? entry.value : Value(ValueList{entry.name, entry.value}));
        return Value(items);
    }
    if (path == u"keys")
        return Value::fromStrings(properties.map().names());
    if (verbOf(words) == u"get_all" || path == u"copy")
        return properties;
    return fail(Tr::tr("There is no property '%1'.").arg(path));
}

Value nameArguments(ValueList arguments, const QStringList &names)
{
    Value named = !arguments.isEmpty() && arguments.last().isMap() ? arguments.takeLast() : Value(ValueMap());
    for (qsizetype index = 0; index < std::min(arguments.size(), names.size()); ++index)
        named = named.with(names[index], arguments[index]);
    return named;
}

} // namespace cyano::scripts
