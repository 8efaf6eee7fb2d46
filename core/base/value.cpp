#include "core/base/value.h"

#include <QLocale>

#include <cmath>
#include <limits>
#include <variant>

namespace cyano {

namespace {

struct Timestamp
{
    QString text;
};

struct Placeholder
{
    QString text;
};

/// One that does not fit in 64 bits.
struct HugeInteger
{
    QString digits;
};

QString pythonQuoted(const QString &text)
{
    const QChar quote = text.contains(u'\'') && !text.contains(u'"') ? u'"' : u'\'';
    QString result = quote;
    for (const QChar c : text) {
        if (c == quote || c == u'\\')
            result += u'\\' + QString(c);
        else if (c == u'\n')
            result += u"\\n";
        else if (c == u'\r')
            result += u"\\r";
        else if (c == u'\t')
            result += u"\\t";
        else if (c.unicode() < 0x20 || c.unicode() == 0x7F)
            result += QStringLiteral("\\x%1").arg(int(c.unicode()), 2, 16, QChar(u'0'));
        else
            result += c;
    }
    return result + quote;
}

QString pythonRepr(const Value &value)
{
    return value.isString() ? pythonQuoted(value.string()) : value.toPythonString();
}

} // namespace

struct Value::Data
{
    // In the order of Kind, but for the last two.
    std::variant<std::monostate, bool, qint64, double, QString, Timestamp, ValueList, ValueMap, HugeInteger,
                 Placeholder>
        content;
    SourceRange range;

    template <typename T>
    static std::shared_ptr<const Data> make(T content, SourceRange range)
    {
        return std::make_shared<const Data>(std::move(content), std::move(range));
    }

    template <typename T>
    static const T *get(const Value &value)
    {
        return value.m_data ? std::get_if<T>(&value.m_data->content) : nullptr;
    }

    template <typename T>
    Data(T content, SourceRange range) : content(std::move(content)), range(std::move(range))
    {
    }
};

Value::Value(std::nullptr_t, SourceRange range) : m_data(Data::make(std::monostate(), std::move(range))) {}
Value::Value(bool value, SourceRange range) : m_data(Data::make(value, std::move(range))) {}
Value::Value(qint64 value, SourceRange range) : m_data(Data::make(value, std::move(range))) {}
Value::Value(double value, SourceRange range) : m_data(Data::make(value, std::move(range))) {}
Value::Value(QString value, SourceRange range) : m_data(Data::make(std::move(value), std::move(range))) {}
Value::Value(ValueList items, SourceRange range) : m_data(Data::make(std::move(items), std::move(range))) {}
Value::Value(ValueMap entries, SourceRange range) : m_data(Data::make(std::move(entries), std::move(range)))
{
}

Value Value::timestamp(QString text, SourceRange range)
{
    Value value;
    value.m_data = Data::make(Timestamp{std::move(text)}, std::move(range));
    return value;
}

Value Value::placeholder(QString text)
{
    Value value;
    value.m_data = Data::make(Placeholder{std::move(text)}, {});
    return value;
}

Value Value::fromDigits(const QString &digits, SourceRange range)
{
    bool fits = false;
    const qint64 number = digits.toLongLong(&fits);
    Value value;
    value.m_data =
        fits ? Data::make(number, std::move(range)) : Data::make(HugeInteger{digits}, std::move(range));
    return value;
}

Value Value::fromStrings(const QStringList &strings)
{
    return ValueList(strings.begin(), strings.end());
}

Value::Kind Value::kind() const
{
    const size_t index = m_data ? m_data->content.index() : 0;
    if (index <= size_t(Kind::Map))
        return Kind(index);
    return isPlaceholder() ? Kind::String : Kind::Integer;
}

bool Value::isPlaceholder() const
{
    return Data::get<Placeholder>(*this) != nullptr;
}

bool Value::toBool(bool otherwise) const
{
    const auto *value = Data::get<bool>(*this);
    return value ? *value : otherwise;
}

qint64 Value::toInteger(qint64 otherwise) const
{
    using Limits = std::numeric_limits<qint64>;
    if (const auto *huge = Data::get<HugeInteger>(*this))
        return huge->digits.startsWith(u'-') ? Limits::min() : Limits::max();
    const auto *value = Data::get<qint64>(*this);
    return value ? *value : otherwise;
}

double Value::toDouble(double otherwise) const
{
    if (const auto *value = Data::get<double>(*this))
        return *value;
    if (const auto *huge = Data::get<HugeInteger>(*this))
        return huge->digits.toDouble();
    return isInteger() ? double(toInteger()) : otherwise;
}

const QString &Value::string() const
{
    static const QString none;
    if (const auto *text = Data::get<QString>(*this))
        return *text;
    if (const auto *placeholder = Data::get<Placeholder>(*this))
        return placeholder->text;
    const auto *time = Data::get<Timestamp>(*this);
    return time ? time->text : none;
}

const ValueList &Value::list() const
{
    static const ValueList none;
    const auto *items = Data::get<ValueList>(*this);
    return items ? *items : none;
}

const ValueMap &Value::map() const
{
    static const ValueMap none;
    const auto *entries = Data::get<ValueMap>(*this);
    return entries ? *entries : none;
}

bool Value::isTruthy() const
{
    return toBool() || toDouble() != 0 || !string().isEmpty() || !list().isEmpty() || !map().isEmpty();
}

QString Value::toPythonString() const
{
    QStringList parts;
    switch (kind()) {
    case Kind::Null:
        return QStringLiteral("None");
    case Kind::Boolean:
        return toBool() ? QStringLiteral("True") : QStringLiteral("False");
    case Kind::Integer:
        if (const auto *huge = Data::get<HugeInteger>(*this))
            return huge->digits;
        return QString::number(toInteger());
    case Kind::Float:
        return floatToString(toDouble());
    case Kind::String:
    case Kind::Timestamp:
        return string();
    case Kind::List:
        for (const Value &item : list())
            parts.append(pythonRepr(item));
        return u'[' + parts.join(u", ") + u']';
    case Kind::Map:
        break;
    }
    for (const Entry &entry : map())
        parts.append((entry.keyIsString ? pythonQuoted(entry.name) : entry.name) + ": "
                     + pythonRepr(entry.value));
    return u'{' + parts.join(u", ") + u'}';
}

bool Value::contains(const QString &key) const
{
    return map().contains(key);
}

const Value &Value::operator[](const QString &key) const
{
    static const Value none;
    const Entry *entry = map().find(key);
    return entry ? entry->value : none;
}

Value Value::with(const QString &key, const Value &value) const
{
    ValueMap entries = map();
    const Entry *old = entries.find(key);
    entries.insert({key, value, old ? old->keyRange : SourceRange(), true, old && old->isDialectCall});
    return {std::move(entries), range()};
}

const SourceRange &Value::range() const
{
    static const SourceRange none;
    return m_data ? m_data->range : none;
}

Value Value::withRange(SourceRange range) const
{
    if (!m_data)
        return {nullptr, std::move(range)};
    Value value;
    value.m_data = Data::make(m_data->content, std::move(range));
    return value;
}

bool Value::operator==(const Value &other) const
{
    if (isSharedWith(other))
        return true;
    if (kind() != other.kind()) {
        if (!isNumber() || !other.isNumber() || toDouble() != other.toDouble())
            return false;
        // Many large integers round to one double.
        return toDouble() == 0
               || (isInteger() ? *this : other).toPythonString() == QString::number(toDouble(), 'f', 0);
    }
    if (Data::get<HugeInteger>(*this) || Data::get<HugeInteger>(other))
        return toPythonString() == other.toPythonString();
    if (isList())
        return list() == other.list();
    if (isMap()) {
        return map().size() == other.map().size() && std::ranges::all_of(map(), [&](const Entry &entry) {
                   const Entry *twin = other.map().find(entry.name);
                   return twin && twin->value == entry.value;
               });
    }
    return toBool() == other.toBool() && toInteger() == other.toInteger() && toDouble() == other.toDouble()
           && string() == other.string();
}

SourceRange Entry::range() const
{
    const SourceRange &written = value.range();
    const bool follows = written.file == keyRange.file && written.begin >= keyRange.end;
    return {keyRange.file, keyRange.begin, follows ? written.end : keyRange.end};
}

QString floatToString(double number)
{
    const double size = std::abs(number);
    if (!std::isfinite(number) || size >= 1e16 || (size != 0 && size < 1e-4))
        return QString::number(number, 'e', QLocale::FloatingPointShortest);
    const QString text = QString::number(number, 'f', QLocale::FloatingPointShortest);
    return text.contains(u'.') ? text : text + ".0";
}

} // namespace cyano
