#include "core/blueprint/dsl/jmespath_functions.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cyano::dsl::jmespath {

namespace {

using Arguments = const ValueList &;

struct Builtin
{
    QString name;
    /// For each argument, the kinds that it may be: `.` any, `n` number, `s` string, `l` list, `m` mapping,
    /// `N` list of numbers, `S` list of strings. `&` marks an expression, and a last `+` repeats the one
    /// before.
    QString signature;
    Value (*compute)(Arguments);
};

bool isOfKind(const Value &value, QChar kind)
{
    return kind == u'.' || (kind == u'n' && value.isNumber()) || (kind == u's' && value.isString())
           || (kind == u'l' && value.isList()) || (kind == u'm' && value.isMap())
           || (kind.isUpper() && value.isList() && std::ranges::all_of(value.list(), [&](const Value &item) {
                   return isOfKind(item, kind.toLower());
               }));
}

Value wholeIfPossible(double number)
{
    constexpr double mostExact = 9e15;
    return std::abs(number) < mostExact ? Value(qint64(number)) : Value(number);
}

Value sumOf(const ValueList &numbers)
{
    double sum = 0;
    for (const Value &number : numbers)
        sum += number.toDouble();
    return std::ranges::all_of(numbers, &Value::isInteger) ? wholeIfPossible(sum) : Value(sum);
}

ValueList sortedBy(const Value &items, const Value &keys, bool isDescending = false)
{
    QList<qsizetype> places(items.list().size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, [&](qsizetype a, qsizetype b) {
        return std::is_lt(order(keys.list().at(isDescending ? b : a), keys.list().at(isDescending ? a : b)));
    });
    ValueList sorted;
    for (const qsizetype place : std::as_const(places))
        sorted.append(items.list().at(place));
    return sorted;
}

Value reversed(Arguments a)
{
    ValueList items = a[0].list();
    QList<uint> characters = a[0].string().toUcs4();
    std::ranges::reverse(items);
    const std::u32string text(characters.rbegin(), characters.rend());
    return a[0].isList() ? Value(items) : Value(QString::fromStdU32String(text));
}

Value joined(Arguments a)
{
    QStringList parts;
    for (const Value &item : a[1].list())
        parts.append(item.string());
    return parts.join(a[0].string());
}

Value merged(Arguments mappings)
{
    ValueMap all;
    for (const Value &mapping : mappings) {
        for (const Entry &entry : mapping.map())
            all.insert(entry);
    }
    return all;
}

Value valuesOf(Arguments a)
{
    ValueList values;
    for (const Entry &entry : a[0].map())
        values.append(entry.value);
    return values;
}

Value numberFrom(Arguments a)
{
    bool isNumber = false;
    if (const qint64 whole = a[0].string().toLongLong(&isNumber); isNumber)
        return whole;
    const double number = a[0].string().toDouble(&isNumber);
    return isNumber ? Value(number) : a[0].isNumber() ? a[0] : Value();
}

Value kindOf(Arguments a)
{
    // In the order of Value::Kind.
    static const QStringList kinds = {"null",   "boolean", "number", "number",
                                      "string", "string",  "array",  "object"};
    return kinds.at(int(a[0].kind()));
}

const OrderedMap<Builtin> &builtins()
{
    static const OrderedMap<Builtin> all = {
        {"abs", "n",
         [](Arguments a) {
             const double size = std::abs(a[0].toDouble());
             return a[0].isInteger() ? wholeIfPossible(size) : Value(size);
         }},
        {"avg", "N",
         [](Arguments a) {
             const ValueList &items = a[0].list();
             return items.isEmpty() ? Value() : Value(sumOf(items).toDouble() / double(items.size()));
         }},
        {"ceil", "n", [](Arguments a) { return wholeIfPossible(std::ceil(a[0].toDouble())); }},
        {"contains", "ls .",
         [](Arguments a) {
             return Value(a[0].isList() ? a[0].list().contains(a[1])
                                        : a[1].isString() && a[0].string().contains(a[1].string()));
         }},
        {"ends_with", "s s", [](Arguments a) { return Value(a[0].string().endsWith(a[1].string())); }},
        {"floor", "n", [](Arguments a) { return wholeIfPossible(std::floor(a[0].toDouble())); }},
        {"join", "s S", joined},
        {"keys", "m", [](Arguments a) { return Value::fromStrings(a[0].map().names()); }},
        {"length", "slm",
         [](Arguments a) {
             return Value(qint64(a[0].string().toUcs4().size() + a[0].list().size() + a[0].map().size()));
         }},
        {"map", "&l l", [](Arguments a) { return a[0]; }},
        {"max", "NS", [](Arguments a) { return sortedBy(a[0], a[0], true).value(0); }},
        {"max_by", "l &NS", [](Arguments a) { return sortedBy(a[0], a[1], true).value(0); }},
        {"merge", "m+", merged},
        {"min", "NS", [](Arguments a) { return sortedBy(a[0], a[0]).value(0); }},
        {"min_by", "l &NS", [](Arguments a) { return sortedBy(a[0], a[1]).value(0); }},
        {"not_null", ".+",
         [](Arguments a) { return a.value(std::ranges::find_if_not(a, &Value::isNull) - a.begin()); }},
        {"reverse", "ls", reversed},
        {"sort", "NS", [](Arguments a) { return Value(sortedBy(a[0], a[0])); }},
        {"sort_by", "l &NS", [](Arguments a) { return Value(sortedBy(a[0], a[1])); }},
        {"starts_with", "s s", [](Arguments a) { return Value(a[0].string().startsWith(a[1].string())); }},
        {"sum", "N", [](Arguments a) { return sumOf(a[0].list()); }},
        {"to_array", ".", [](Arguments a) { return a[0].isList() ? a[0] : Value(a); }},
        {"to_number", ".", numberFrom},
        {"to_string", ".",
         [](Arguments a) { return a[0].isString() ? a[0] : Value(QString::fromUtf8(toJson(a[0]))); }},
        {"type", ".", kindOf},
        {"values", "m", valuesOf},
    };
    return all;
}

} // namespace

Result<> checkCall(const QString &function, qsizetype arguments)
{
    const Builtin *builtin = builtins().find(function);
    if (!builtin)
        return fail(Tr::tr("JMESPath has no function '%1'.").arg(function));
    const qsizetype wanted = builtin->signature.count(u' ') + 1;
    if (arguments < wanted || (arguments > wanted && !builtin->signature.endsWith(u'+')))
        return fail(Tr::tr("JMESPath's function '%1' is given the wrong number of arguments.").arg(function));
    return {};
}

qsizetype referenceIn(const QString &function)
{
    const QString &signature = builtins().find(function)->signature;
    const qsizetype at = signature.indexOf(u'&');
    return at < 0 ? at : signature.left(at).count(u' ');
}

Result<Value> callFunction(const QString &function, const ValueList &arguments)
{
    const Builtin &builtin = *builtins().find(function);
    const QStringList kinds = builtin.signature.split(u' ');
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString allowed = kinds.value(i, kinds.last());
        // The value is left out, since it may be a secret.
        if (std::ranges::none_of(allowed, [&](QChar kind) { return isOfKind(arguments.at(i), kind); }))
            return fail(Tr::tr("Argument %1 of JMESPath's function '%2' is of the wrong type.")
                            .arg(i + 1)
                            .arg(function));
    }
    if (function == u"join" && arguments[0].string().size() * arguments[1].list().size() > maxFileBytes)
        return fail(Tr::tr("The result is longer than the limit of %1 MB.").arg(maxFileBytes >> 20));
    return builtin.compute(arguments);
}

std::partial_ordering order(const Value &left, const Value &right)
{
    if (left.isString() && right.isString())
        return left.string().compare(right.string()) <=> 0;
    return left.toDouble(qQNaN()) <=> right.toDouble(qQNaN());
}

} // namespace cyano::dsl::jmespath
