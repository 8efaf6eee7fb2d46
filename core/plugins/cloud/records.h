#pragma once

#include "core/base/value.h"

// The maps that clouds take and give.

namespace cyano::cloud {

/// `object("name", name, "size", 1)`. Unlike a braced list, it may stand within `co_await`.
template <typename... Rest>
Value object(const QString &key, const Value &value, const Rest &...rest)
{
    ValueMap entries;
    entries.insert({key, value});
    if constexpr (sizeof...(rest) > 0) {
        const Value others = object(rest...);
        for (const Entry &entry : others.map())
            entries.insert(entry);
    }
    return entries;
}

/// A scalar as a cloud spells it: `7`, `true`, and nothing for null.
QString text(const Value &value);
QStringList texts(const Value &list);
/// One field of each record.
QStringList column(const ValueList &records, const QString &field);

/// Null, or an empty string, list or map. False and zero are not.
bool isBlank(const Value &value);
/// Always a map, in which the entries of `over` win.
Value merged(const Value &under, const Value &over);
Value without(const Value &map, const QString &key);
Value withoutBlanks(const Value &map);
Value only(const Value &map, const QStringList &keys);
/// The value moves to the other key, unless it is absent or blank.
Value renamed(const Value &map, const QString &from, const QString &to);
/// Every value as text, for APIs that take nothing else.
Value withTextValues(const Value &map);
/// Whether the record has each of the pattern's fields, spelt the same.
bool isLike(const Value &record, const Value &pattern);

} // namespace cyano::cloud
