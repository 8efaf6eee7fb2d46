#include "core/deployment/model/scaling.h"

#include "core/deployment/model/names.h"

namespace cyano::model {

namespace {

const QStringList removalReasons = {"scale", "rollback", "abort"};

} // namespace

Value Removal::toValue() const
{
    QStringList sorted = ids.values();
    sorted.sort();
    return ValueMap{{"name", name},
                    {"count", count},
                    {"ids", Value::fromStrings(sorted)},
                    {"reason", removalReasons[int(reason)]}};
}

Removal Removal::fromValue(const Value &stored)
{
    Removal removal{.name = stored["name"].string(),
                    .count = stored["count"].toInteger(),
                    .reason = named<Reason>(removalReasons, stored["reason"].string())};
    for (const Value &id : stored["ids"].list())
        removal.ids.insert(id.string());
    return removal;
}

Value Scaling::toValue() const
{
    if (*this == Scaling())
        return {};
    ValueMap byName;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        byName.insert({count.key(), *count});
    const Value stored = ValueMap{{"counts", byName}};
    return unfinished ? stored.with("unfinished", unfinished->toValue()) : stored;
}

Scaling Scaling::fromValue(const Value &stored)
{
    Scaling scaling;
    for (const Entry &count : stored["counts"].map())
        scaling.counts.insert(count.name, count.value.toInteger());
    if (stored["unfinished"].isMap())
        scaling.unfinished = Removal::fromValue(stored["unfinished"]);
    return scaling;
}

} // namespace cyano::model
