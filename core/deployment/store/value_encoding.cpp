// How a Value is spelt in a column.

#include "core/deployment/store/encoding.h"

#include "core/base/json.h"

#include <cmath>

namespace cyano::store {

using namespace model;

namespace {

// A key that begins with `tag` and a letter is one of these. `{TAGt: text}` is a date and `{TAGf: text}` a
// float that is not finite. `TAGk...` is a key that is not a string, and `TAGs...` one that began with the
// tag. `TAGc...` is the key of a dialect's function.
constexpr QChar tag(0xE002);

QString tagged(char16_t letter, const QString &rest = {})
{
    return QString(tag) + QChar(letter) + rest;
}

bool isPlain(const Value &value)
{
    const auto isPlainEntry = [](const Entry &entry) {
        return entry.keyIsString && !entry.isDialectCall && !entry.name.startsWith(tag)
               && isPlain(entry.value);
    };
    return value.kind() != Value::Kind::Timestamp && (value.isInteger() || std::isfinite(value.toDouble()))
           && std::ranges::all_of(value.list(), isPlain) && std::ranges::all_of(value.map(), isPlainEntry);
}

Value withTags(const Value &value)
{
    if (value.isScalar()) {
        const QString key = tagged(value.isNumber() ? u'f' : u't');
        return isPlain(value) ? value : ValueMap{{key, value.toPythonString()}};
    }
    ValueList items;
    for (const Value &item : value.list())
        items.append(withTags(item));
    ValueMap entries;
    for (const Entry &entry : value.map()) {
        const bool isAsItIs = entry.keyIsString && !entry.isDialectCall && !entry.name.startsWith(tag);
        const char16_t letter = entry.isDialectCall ? u'c' : entry.keyIsString ? u's' : u'k';
        entries.insert({isAsItIs ? entry.name : tagged(letter, entry.name), withTags(entry.value)});
    }
    return value.isList() ? Value(items) : Value(entries);
}

Value withoutTags(const Value &value)
{
    if (value.isScalar())
        return value;
    if (value.contains(tagged(u't')))
        return Value::timestamp(value[tagged(u't')].string());
    if (value.contains(tagged(u'f')))
        return value[tagged(u'f')].string().toDouble();
    ValueList items;
    for (const Value &item : value.list())
        items.append(withoutTags(item));
    ValueMap entries;
    for (const Entry &entry : value.map()) {
        const bool isString = !entry.name.startsWith(tagged(u'k'));
        const bool isCall = entry.name.startsWith(tagged(u'c'));
        const bool isTagged = !isString || isCall || entry.name.startsWith(tagged(u's'));
        entries.insert({entry.name.mid(isTagged ? 2 : 0), withoutTags(entry.value), {}, isString, isCall});
    }
    return value.isList() ? Value(items) : Value(entries);
}

} // namespace

QString encode(const Value &value)
{
    return QString::fromUtf8(toJson(isPlain(value) ? value : withTags(value)));
}

std::optional<Value> decode(const QVariant &column)
{
    if (column.isNull())
        return Value();
    const QString text = column.toString();
    const Result<Value> value = fromJson(text.toUtf8());
    if (!value)
        return {};
    return text.contains(tag) ? withoutTags(*value) : *value;
}

} // namespace cyano::store
