#include "core/base/json.h"

#include "core/base/tr.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include <cmath>

namespace cyano {

namespace {

using Json = nlohmann::json;

class Writer
{
public:
    explicit Writer(JsonStyle style) : m_indented(style == JsonStyle::Indented) {}

    void write(const Value &value, int depth)
    {
        switch (value.kind()) {
        case Value::Kind::Null:
            out += "null";
            break;
        case Value::Kind::Boolean:
            out += value.toBool() ? "true" : "false";
            break;
        case Value::Kind::Integer:
            out += value.toPythonString().toLatin1();
            break;
        case Value::Kind::Float:
            out += std::isfinite(value.toDouble()) ? floatToString(value.toDouble()).toLatin1() : "null";
            break;
        case Value::Kind::String:
        case Value::Kind::Timestamp:
            writeString(value.string());
            break;
        case Value::Kind::List:
            writeEach(value.list(), "[]", depth, [&](const Value &item) { write(item, depth + 1); });
            break;
        case Value::Kind::Map:
            writeEach(value.map(), "{}", depth, [&](const Entry &entry) {
                writeString(entry.name);
                out += ": ";
                write(entry.value, depth + 1);
            });
            break;
        }
    }

    QByteArray out;

private:
    void writeString(const QString &text)
    {
        out += Json(text.toStdString()).dump(-1, ' ', false, Json::error_handler_t::replace).c_str();
    }

    template <typename Items, typename WriteItem>
    void writeEach(const Items &items, const char *brackets, int depth, WriteItem writeItem)
    {
        out += brackets[0];
        bool first = true;
        for (const auto &item : items) {
            if (!std::exchange(first, false))
                out += m_indented ? "," : ", ";
            newLine(depth + 1);
            writeItem(item);
        }
        if (!first)
            newLine(depth);
        out += brackets[1];
    }

    void newLine(int depth)
    {
        if (m_indented)
            out.append('\n').append(2 * depth, ' ');
    }

    bool m_indented;
};

constexpr std::string_view standIn = "-0.000E-000000000";

class Reader : public nlohmann::json_sax<Json>
{
public:
    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(qint64(value)); }
    bool number_unsigned(number_unsigned_t value) override
    {
        return add(std::in_range<qint64>(value) ? Value(qint64(value))
                                                : Value::fromDigits(QString::number(value)));
    }
    bool number_float(number_float_t value, const string_t &text) override
    {
        if (!longIntegers.isEmpty() && text.starts_with(standIn))
            return add(Value::fromDigits(
                longIntegers.value(QByteArray::fromStdString(text.substr(standIn.size())).toInt())));
        const bool isInteger = text.find_first_of(".eE") == string_t::npos;
        return add(isInteger ? Value::fromDigits(QString::fromStdString(text)) : Value(value));
    }
    bool string(string_t &value) override
    {
        // Qt drops a BOM at the start, but inside JSON it is part of the string.
        const QString text = QString::fromStdString(value);
        return add(value.starts_with("\xEF\xBB\xBF") ? QString(QChar(QChar::ByteOrderMark) + text) : text);
    }
    bool binary(binary_t &) override { return false; }
    bool key(string_t &name) override
    {
        m_open.last().key = QString::fromStdString(name);
        return true;
    }
    bool start_object(std::size_t) override { return open(true); }
    bool start_array(std::size_t) override { return open(false); }
    bool end_object() override { return add(m_open.takeLast().entries); }
    bool end_array() override { return add(m_open.takeLast().items); }
    bool parse_error(std::size_t, const std::string &, const Json::exception &exception) override
    {
        constexpr int numberOverflow = 406;
        hasOverflowed = exception.id == numberOverflow;
        error = QString::fromUtf8(exception.what()).section(QStringLiteral("] "), 1);
        return false;
    }

    Value result;
    QString error;
    bool hasOverflowed = false;
    /// Each is written as `standIn` and its index.
    QStringList longIntegers;

private:
    struct Collection
    {
        bool isMap = false;
        QString key;
        ValueMap entries;
        ValueList items;
    };

    bool open(bool isMap)
    {
        constexpr int maxDepth = 512;
        m_open.append(Collection{isMap});
        if (m_open.size() > maxDepth)
            error = Tr::tr("it is nested more than %1 deep").arg(maxDepth);
        return error.isEmpty();
    }

    bool add(const Value &value)
    {
        if (m_open.isEmpty())
            result = value;
        else if (Collection &parent = m_open.last(); parent.isMap)
            parent.entries.insert({parent.key, value});
        else
            parent.items.append(value);
        return true;
    }

    QList<Collection> m_open;
};

/// The library refuses an integer that no double can hold, so those are taken out of the text.
QByteArray withStandIns(const QByteArray &json, QStringList &longIntegers)
{
    static const QRegularExpression token(R"("(?:[^"\\]++|\\.)*+"|(-?[1-9]\d{300,}+)(?![.eE])|[-+.\w]+)");
    QByteArray result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(QString::fromLatin1(json))) {
        if (match.capturedLength(1) == 0)
            continue;
        result.append(json.mid(done, match.capturedStart() - done))
            .append(QByteArrayView(standIn))
            .append(QByteArray::number(longIntegers.size()));
        longIntegers.append(match.captured());
        done = match.capturedEnd();
    }
    return result + json.mid(done);
}

} // namespace

QByteArray toJson(const Value &value, JsonStyle style)
{
    Writer writer(style);
    writer.write(value, 0);
    return writer.out;
}

Result<Value> fromJson(const QByteArray &json)
{
    Reader reader;
    bool isValid = Json::sax_parse(json.begin(), json.end(), &reader);
    if (reader.hasOverflowed) {
        reader = {};
        const QByteArray shorter = withStandIns(json, reader.longIntegers);
        isValid = Json::sax_parse(shorter.begin(), shorter.end(), &reader);
    }
    if (!isValid)
        return fail(Tr::tr("This is not valid JSON: %1.").arg(reader.error));
    return reader.result;
}

} // namespace cyano
