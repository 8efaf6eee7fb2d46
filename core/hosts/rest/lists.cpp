#include "core/hosts/rest/lists.h"

#include "core/base/tr.h"

#include <set>

namespace cyano::rest {

namespace {

/// A manager's, unless the caller asks for another.
constexpr qsizetype usualPageSize = 1000;

Value included(const Request &request, const Value &fields)
{
    const QStringList names = request.parameters("_include").join(u',').split(u',', Qt::SkipEmptyParts);
    if (names.isEmpty())
        return fields;
    ValueMap chosen;
    for (const QString &name : names)
        chosen.insert({name, fields[name]});
    return chosen;
}

bool isAmong(const Value &value, const QStringList &wanted)
{
    return wanted.contains(value.toPythonString(), value.isBool() ? Qt::CaseInsensitive : Qt::CaseSensitive);
}

void sortBy(ValueList &items, QString order)
{
    const bool descends = order.startsWith(u'-');
    const QString field = order.remove(QRegularExpression("^[-+ @]+"));
    const auto isBefore = [&](const Value &one, const Value &other) {
        const Value &first = (descends ? other : one)[field];
        const Value &second = (descends ? one : other)[field];
        return first.isNumber() ? first.toDouble() < second.toDouble() : first.string() < second.string();
    };
    // Equal items keep their order.
    const std::multiset<Value, decltype(isBefore)> sorted(items.cbegin(), items.cend(), isBefore);
    items = ValueList(sorted.begin(), sorted.end());
}

Result<qsizetype, Refusal> countIn(const Request &request, const QString &name, qsizetype otherwise)
{
    if (!request.query.hasQueryItem(name))
        return otherwise;
    bool isNumber = false;
    const int count = request.parameter(name).toInt(&isNumber);
    if (!isNumber || count < 0)
        return Failure<Refusal>{Tr::tr("%1 must be a whole number that is not negative.").arg(name)};
    return qsizetype(count);
}

} // namespace

bool passes(const Request &request, const QString &field, const QString &value)
{
    return !request.query.hasQueryItem(field) || request.parameters(field).contains(value);
}

Response item(const Request &request, const Value &fields)
{
    return json(included(request, fields));
}

Result<Response, Refusal> list(const Request &request, ValueList items)
{
    for (const auto &filter : request.query.queryItems(QUrl::FullyDecoded)) {
        const QString &field = filter.first;
        const bool isUnknown = field.startsWith(u'_') ? field == u"_filter_id" || field == u"_range"
                                                      : !items.isEmpty() && !items.first().contains(field);
        if (isUnknown)
            return Failure<Refusal>{Tr::tr("%1 cannot be filtered by '%2'.").arg(request.name(), field)};
        if (field.startsWith(u'_'))
            continue;
        const QStringList wanted = request.parameters(field);
        items.removeIf([&](const Value &each) { return !isAmong(each[field], wanted); });
    }
    if (const QString part = request.parameter("_search"); !part.isEmpty()) {
        items.removeIf([&](const Value &each) {
            return !(each.contains("id") ? each["id"] : each["key"])
                        .string()
                        .contains(part, Qt::CaseInsensitive);
        });
    }
    const QStringList orders = request.parameters("_sort");
    for (auto order = orders.crbegin(); order != orders.crend(); ++order)
        sortBy(items, *order);

    const auto offset = countIn(request, "_offset", 0);
    const auto size =
        countIn(request, "_size", request.flag("_get_all_results") ? items.size() : usualPageSize);
    if (!offset || !size)
        return offset ? size.failure() : offset.failure();
    ValueList page;
    for (const Value &each : items.mid(*offset, *size))
        page.append(included(request, each));
    const Value pagination =
        ValueMap{{"total", qint64(items.size())}, {"size", qint64(*size)}, {"offset", qint64(*offset)}};
    return json(ValueMap{{"items", page}, {"metadata", ValueMap{{"pagination", pagination}}}});
}

} // namespace cyano::rest
