#include "core/blueprint/dsl/instance_counts.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/functions.h"

namespace cyano::dsl {

namespace {

/// `which` is default, min or max.
void setCount(Reporter &reporter, InstanceCounts &counts, const QString &which, const Value &value,
              const SourceRange &range)
{
    const bool isMax = which == u"max";
    qint64 &count = isMax ? counts.max : which == u"min" ? counts.min : counts.initial;
    if (isMax && (value == Value("UNBOUNDED") || value.toInteger() == InstanceCounts::unbounded)) {
        count = InstanceCounts::unbounded;
    } else if (value.isInteger() && value.toInteger() >= (isMax ? 1 : 0)) {
        count = value.toInteger();
    } else {
        const QString rule =
            isMax ? Tr::tr("'%1' must be a whole number from 1, UNBOUNDED or a function, but is %2.")
                  : Tr::tr("'%1' must be a whole number from 0 or a function, but is %2.");
        reporter.error("invalid-instance-count", range, rule.arg(which + "_instances", describe(value)));
    }
}

void checkOrder(Reporter &reporter, const InstanceCounts &counts, const SourceRange &range)
{
    const auto exceeds = [&](const char *lowName, qint64 low, const char *highName, qint64 high) {
        const QLatin1StringView lower(lowName);
        const QLatin1StringView higher(highName);
        if (counts.functions.contains(lower) || counts.functions.contains(higher)
            || high == InstanceCounts::unbounded || low <= high)
            return;
        reporter.error("invalid-instance-count", range,
                       Tr::tr("%1_instances (%2) is greater than %3_instances (%4).")
                           .arg(lower, QString::number(low), higher, QString::number(high)));
    };
    exceeds("min", counts.min, "max", counts.max);
    exceeds("min", counts.min, "default", counts.initial);
    exceeds("default", counts.initial, "max", counts.max);
}

} // namespace

InstanceCounts readInstanceCounts(Context &context, const Entry &properties)
{
    const Fields fields(context, properties, {"default_instances", "min_instances", "max_instances"});
    InstanceCounts counts;
    for (const char *key : {"default_instances", "min_instances", "max_instances"}) {
        const Entry &entry = fields.entry(key);
        const QString which = QString(QLatin1StringView(key)).section(u'_', 0, 0);
        if (asFunctionCall(entry.value))
            counts.functions.insert({which, entry.value, entry.keyRange});
        else if (!entry.value.isNull())
            setCount(context.reporter, counts, which, entry.value, entry.value.range());
    }
    checkOrder(context.reporter, counts, properties.keyRange);
    return counts;
}

void settleInstanceCounts(Reporter &reporter, InstanceCounts &counts)
{
    const ValueMap evaluated = std::exchange(counts.functions, {});
    for (const Entry &entry : evaluated) {
        if (asFunctionCall(entry.value) && entry.name != u"default") {
            counts.functions.insert(entry);
        } else if (asFunctionCall(entry.value)) {
            reporter.error("invalid-instance-count", entry.keyRange,
                           Tr::tr("The number of instances must be known before anything runs."));
        } else {
            // An input with no type arrives from the command line as text.
            bool isNumber = false;
            const qint64 number = entry.value.string().toLongLong(&isNumber);
            setCount(reporter, counts, entry.name, isNumber ? Value(number) : entry.value, entry.keyRange);
        }
    }
}

} // namespace cyano::dsl
