#include "core/yaml/scalars.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>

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

/// Python's integers have no bound. Past 64 bits ours stay text, so that no digit is lost.
std::optional<Value> integerFrom(QStringView digits, int sign, SourceRange range)
{
    int base = 10;
    if (digits.contains(u':')) {
        const double number = sign * fromBaseSixty(digits);
        return std::abs(number) < 1e18 ? Value(qint64(number), std::move(range))
                                       : Value(number, std::move(range));
    }
    if (digits.startsWith(u"0x") || digits.startsWith(u"0b")) {
        base = digits[1] == u'x' ? 16 : 2;
        digits = digits.mid(2);
    } else if (digits.startsWith(u'0')) {
        base = 8;
    }
    bool fits = false;
    if (const qint64 number = digits.toLongLong(&fits, base); fits)
        return Value(sign * number, std::move(range));
    return {};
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
