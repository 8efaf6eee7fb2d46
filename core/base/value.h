#pragma once

#include "core/base/ordered_map.h"
#include "core/base/source_file.h"

#include <QList>
#include <QString>

#include <memory>

namespace cyano {

class Value;
struct Entry;
using ValueList = QList<Value>;
using ValueMap = OrderedMap<Entry>;

/// Immutable YAML or JSON data that remembers where it was written. Cheap to copy, and safe to share
/// between threads. Asking for the wrong kind gives an empty result, so lookups can be chained.
class Value
{
public:
    enum class Kind { Null, Boolean, Integer, Float, String, Timestamp, List, Map };

    Value() = default;
    Value(std::nullptr_t, SourceRange range);
    Value(bool value, SourceRange range = {});
    Value(int value, SourceRange range = {}) : Value(qint64(value), std::move(range)) {}
    Value(qint64 value, SourceRange range = {});
    Value(double value, SourceRange range = {});
    Value(QString value, SourceRange range = {});
    Value(const char *utf8) : Value(QString::fromUtf8(utf8)) {}
    Value(ValueList items, SourceRange range = {});
    Value(ValueMap entries, SourceRange range = {});
    /// Other pointers would quietly become booleans.
    Value(const void *) = delete;
    static Value timestamp(QString text, SourceRange range = {});
    /// A string that stands for a value which cannot be had. No text from a file or a user is one.
    static Value placeholder(QString text);
    /// An integer of any size, from decimal digits with an optional minus sign and no leading zero.
    static Value fromDigits(const QString &digits, SourceRange range = {});
    static Value fromStrings(const QStringList &strings);

    Kind kind() const;
    bool isNull() const { return kind() == Kind::Null; }
    bool isBool() const { return kind() == Kind::Boolean; }
    bool isInteger() const { return kind() == Kind::Integer; }
    bool isNumber() const { return isInteger() || kind() == Kind::Float; }
    bool isString() const { return kind() == Kind::String; }
    bool isPlaceholder() const;
    bool isList() const { return kind() == Kind::List; }
    bool isMap() const { return kind() == Kind::Map; }
    bool isScalar() const { return !isList() && !isMap(); }

    bool toBool(bool otherwise = false) const;
    /// The nearest that fits in 64 bits. `toPythonString` gives every digit.
    qint64 toInteger(qint64 otherwise = 0) const;
    /// Of an integer too.
    double toDouble(double otherwise = 0) const;
    /// Of a string or a timestamp.
    const QString &string() const;
    const ValueList &list() const;
    const ValueMap &map() const;

    /// False for null, false, zero and anything empty, as in Python.
    bool isTruthy() const;
    /// What Python's `str` gives, which is how Cloudify turns values into text: `True`, `None`, `{'k': 1}`.
    QString toPythonString() const;

    bool contains(const QString &key) const;
    /// Null if absent.
    const Value &operator[](const QString &key) const;
    /// A map like this one, with one entry replaced or added.
    Value with(const QString &key, const Value &value) const;

    /// Invalid for a value that no file holds. An alias has the range of its anchor's value.
    const SourceRange &range() const;
    Value withRange(SourceRange range) const;
    /// Whether both are one object, as the uses of an anchor are.
    bool isSharedWith(const Value &other) const { return m_data == other.m_data; }

    /// Ignores ranges and the order of keys. 1 equals 1.0, but not true.
    bool operator==(const Value &other) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

struct Entry
{
    /// A key that is not a string is spelt as in JSON.
    QString name;
    Value value;
    SourceRange keyRange;
    bool keyIsString = true;
    /// The key is that of a function which only some dialects have, and the compiler found it in one of them.
    bool isDialectCall = false;

    /// From the key to the end of the value, or just the key if the value is written elsewhere.
    SourceRange range() const;
};

/// As Python prints it: `1.0`, `1e+20`, `inf`.
QString floatToString(double number);

} // namespace cyano
