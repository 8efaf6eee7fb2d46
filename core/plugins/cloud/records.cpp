#include "core/plugins/cloud/records.h"

namespace cyano::cloud {

QString text(const Value &value)
{
    if (value.isBool())
        return value.toPythonString().toLower();
    return value.isNull() ? QString() : value.toPythonString();
}

QStringList texts(const Value &list)
{
    if (list.isScalar())
        return isBlank(list) ? QStringList() : QStringList(text(list));
    QStringList all;
    all.reserve(list.list().size());
    for (const Value &item : list.list())
        all.append(text(item));
    return all;
}

QStringList column(const ValueList &records, const QString &field)
{
    QStringList all;
    all.reserve(records.size());
    for (const Value &record : records)
        all.append(text(record[field]));
    return all;
}

bool isBlank(const Value &value)
{
    return !value.isTruthy() && !value.isBool() && !value.isNumber();
}

Value merged(const Value &under, const Value &over)
{
    ValueMap entries = under.map();
    for (const Entry &entry : over.map())
        entries.insert(entry);
    return entries;
}

Value without(const Value &map, const QString &key)
{
    ValueMap entries = map.map();
    entries.remove(key);
    return entries;
}

Value withoutBlanks(const Value &map)
{
    ValueMap entries;
    for (const Entry &entry : map.map()) {
        if (!isBlank(entry.value))
            entries.insert(entry);
    }
    return entries;
}

Value only(const Value &map, const QStringList &keys)
{
    ValueMap entries;
    for (const Entry &entry : map.map()) {
        if (keys.contains(entry.name))
            entries.insert(entry);
    }
    return entries;
}

Value renamed(const Value &map, const QString &from, const QString &to)
{
    const Value rest = without(map, from);
    return isBlank(map[from]) ? rest : rest.with(to, map[from]);
}

Value withTextValues(const Value &map)
{
    ValueMap entries;
    for (const Entry &entry : map.map())
        entries.insert({entry.name, entry.value.isNull() ? Value() : Value(entry.value.toPythonString())});
    return entries;
}

bool isLike(const Value &record, const Value &pattern)
{
    return std::ranges::all_of(
        pattern.map(), [&](const Entry &entry) { return text(record[entry.name]) == text(entry.value); });
}

} // namespace cyano::cloud
