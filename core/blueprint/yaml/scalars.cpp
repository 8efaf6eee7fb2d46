#include "core/blueprint/yaml/scalars.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace cyano::yaml {

namespace {

bool isOneOf(QStringView text, std::initializer_list<QStringView> words)
{
    return std::ranges::find(words, text) != words.end();
}

bool isDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

QRegularExpression whole(const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1StringView(pattern)));
}

double fromBaseSixty(QStringView digits)
{
    double number = 0;
    for (const QStringView part : digits.split(u':'))
        number = number * 60 + part.toDouble();
    return number;
}

/// A natural number of any size, which can only grow.
class Natural
{
public:
    /// Appends a digit of that base.
    void append(quint64 base, quint64 digit)
    {
        for (quint64 &part : m_parts) {
            digit += part * base;
            part = digit % partBase;
            digit /= partBase;
        }
        if (digit != 0)
            m_parts.push_back(digit);
    }

    void append(QStringView digits, int base)
    {
        constexpr qsizetype atOnce = 7;
        for (qsizetype at = 0; at < digits.size(); at += atOnce) {
            const QStringView some = digits.mid(at, atOnce);
            append(quint64(std::llround(std::pow(base, some.size()))), some.toULongLong(nullptr, base));
        }
    }

    QString toDecimal() const
    {
        QString text = QString::number(m_parts.back());
        for (auto part = m_parts.rbegin() + 1; part != m_parts.rend(); ++part)
            text += QString::number(*part).rightJustified(9, u'0');
        return text;
    }

private:
    static constexpr quint64 partBase = 1'000'000'000;
    /// The least significant first.
    std::vector<quint64> m_parts = {0};
};

/// Python's integers have no bound.
std::optional<Value> integerFrom(QStringView digits, int sign, SourceRange range)
{
    const QString minus = sign < 0 ? QStringLiteral("-") : QString();
    const bool isHexOrBinary = digits.startsWith(u"0x") || digits.startsWith(u"0b");
    const int base = isHexOrBinary ? (digits[1] == u'x' ? 16 : 2) : digits.startsWith(u'0') ? 8 : 10;
    if (base == 10 && !digits.contains(u':'))
        return Value::fromDigits(minus + digits.toString(), std::move(range));
    // Changing the base takes quadratic time. A longer one stays text, so that no digit is lost.
    constexpr qsizetype longest = 4300;
    digits = digits.mid(isHexOrBinary ? 2 : 0);
    if (digits.isEmpty() || digits.size() > longest)
        return {};
    const QList<QStringView> parts = digits.split(u':');
    Natural number;
    number.append(parts.first(), base);
    for (const QStringView part : parts.mid(1))
        number.append(60, part.toULongLong());
    return Value::fromDigits(minus + number.toDecimal(), std::move(range));
}

std::optional<Value> resolveNumber(const QString &text, const SourceRange &range)
{
    // Compiling the patterns takes longer than reading a small blueprint, so the usual cases come first.
    const int sign = text.startsWith(u'-') ? -1 : 1;
    const QStringView bare = QStringView(text).mid(sign < 0 ? 1 : 0);
    const qsizetype others = std::ranges::count_if(bare, std::not_fn(isDigit));
    if (others == 0 && (bare == u"0" || (!bare.isEmpty() && bare[0] != u'0')))
        return integerFrom(bare, sign, range);
    if (others == 1 && bare.indexOf(u'.') > 0)
        return Value(sign * fromBaseSixty(bare), range);
    const auto mayBeInNumber = [](QChar c) {
        return isDigit(c) || QStringView(u"+-._:abcdefxinABCDEFIN").contains(c);
    };
    if (text.count(u'.') > 1 || !std::ranges::all_of(text, mayBeInNumber))
        return {};

    const QString digits = text.mid(text.startsWith(u'-') || text.startsWith(u'+') ? 1 : 0).remove(u'_');
    if (!text.contains(u'.')) {
        static const auto integer =
            whole("[-+]?(0b[01_]+|0[0-7_]+|0|[1-9][0-9_]*(:[0-5]?[0-9])*|0x[0-9a-fA-F_]+)");
        return integer.match(text).hasMatch() ? integerFrom(digits, sign, range) : std::nullopt;
    }
    if (isOneOf(digits, {u".inf", u".Inf", u".INF"}))
        return Value(sign * std::numeric_limits<double>::infinity(), range);
    if (isOneOf(text, {u".nan", u".NaN", u".NAN"}))
        return Value(std::numeric_limits<double>::quiet_NaN(), range);
    static const auto real = whole("([-+]?[0-9][0-9_]*\\.|\\.[0-9])[0-9_]*([eE][-+][0-9]+)?"
                                   "|[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\\.[0-9_]*");
    if (real.match(text).hasMatch())
        return Value(sign * fromBaseSixty(digits), range);
    return {};
}

bool isTimestamp(const QString &text)
{
    if (text.size() < 10 || text[4] != u'-')
        return false;
    static const auto timestamp =
        whole("\\d{4}-\\d\\d-\\d\\d|\\d{4}-\\d\\d?-\\d\\d?([Tt]|[ \\t]+)\\d\\d?:\\d\\d:\\d\\d"
              "(\\.\\d*)?([ \\t]*(Z|[-+]\\d\\d?(:\\d\\d)?))?");
    return timestamp.match(text).hasMatch();
}

} // namespace

Value resolvePlainScalar(const QString &text, SourceRange range)
{
    if (text.size() <= 5) {
        if (isOneOf(text, {u"", u"~", u"null", u"Null", u"NULL"}))
            return {nullptr, std::move(range)};
        if (isOneOf(text, {u"true", u"True", u"TRUE", u"yes", u"Yes", u"YES", u"on", u"On", u"ON"}))
            return {true, std::move(range)};
        if (isOneOf(text, {u"false", u"False", u"FALSE", u"no", u"No", u"NO", u"off", u"Off", u"OFF"}))
            return {false, std::move(range)};
    }
    if (isDigit(text[0]) || text[0] == u'-' || text[0] == u'+' || text[0] == u'.') {
        if (isTimestamp(text))
            return Value::timestamp(text, std::move(range));
        if (std::optional<Value> number = resolveNumber(text, range))
            return *number;
    }
    return {text, std::move(range)};
}

} // namespace cyano::yaml
