#include "core/base/tr.h"
#include "core/blueprint/dsl/function_arguments.h"
#include "core/blueprint/dsl/jmespath.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

Failure<QString> tooLong()
{
    return fail(Tr::tr("The result is longer than the limit of %1 MB.").arg(maxFileBytes >> 20));
}

Result<Value> concat(const ValueList &parts)
{
    QString text;
    for (const Value &part : parts) {
        text += part.toPythonString();
        if (text.size() > maxFileBytes)
            return tooLong();
    }
    return Value(text);
}

Value merge(const ValueList &mappings)
{
    ValueMap merged;
    for (const Value &mapping : mappings) {
        for (const Entry &entry : mapping.map())
            merged.insert(entry);
    }
    return merged;
}

/// A negative count means all.
Result<Value> replace(const QString &text, const QString &before, const QString &after, qint64 count)
{
    QString result;
    qsizetype copied = 0;
    for (qsizetype at = text.indexOf(before); at >= 0 && count-- != 0;
         at = text.indexOf(before, at + std::max<qsizetype>(before.size(), 1))) {
        result.append(QStringView(text).mid(copied, at - copied)).append(after);
        copied = at + before.size();
        if (result.size() > maxFileBytes)
            return tooLong();
    }
    return Value(result + text.mid(copied));
}

Result<Value> split(const QString &text, const QString &separator, const Value &index)
{
    constexpr qsizetype mostParts = 100'000;
    if (separator.isEmpty())
        return fail(Tr::tr("string_split needs a separator that is not empty."));
    if (text.count(separator) >= mostParts)
        return fail(Tr::tr("string_split gives more parts than the limit of %L1.").arg(mostParts));
    const Value parts = Value::fromStrings(text.split(separator));
    if (index.isNull())
        return parts;
    if (const auto part = followPath(parts, {index}))
        return *part;
    return fail(
        Tr::tr("string_split gave %n parts, so there is none at index %1.", nullptr, int(parts.list().size()))
            .arg(index.toPythonString()));
}

} // namespace

Result<Value> computePure(const FunctionCall &call)
{
    const ValueList &items = call.arguments.list();
    // A merge only moves values about, so those inside its mappings may still be calls.
    const bool mustWait =
        call.function == Function::Merge
            ? std::ranges::any_of(items, [](const Value &item) { return asFunctionCall(item).has_value(); })
            : containsFunction(call.arguments);
    if (mustWait)
        return call.call;
    if (const Result<> form = checkArguments(call); !form)
        return form.failure();

    switch (call.function) {
    case Function::Concat:
        return concat(items);
    case Function::Merge:
        return merge(items);
    case Function::StringFind: {
        const qsizetype at = items[0].string().indexOf(items[1].string());
        return Value(qint64(at < 0 ? at : items[0].string().left(at).toUcs4().size()));
    }
    case Function::StringReplace:
        return replace(items[0].string(), items[1].string(), items[2].string(), items.value(3).toInteger(-1));
    case Function::StringSplit:
        return split(items[0].string(), items[1].string(), items.value(2));
    case Function::StringLower:
        return Value(call.arguments.string().toLower());
    case Function::StringUpper:
        return Value(call.arguments.string().toUpper());
    case Function::Jmespath:
        return searchJmespath(items[0].string(), items[1]);
    default:
        return call.call;
    }
}

} // namespace cyano::dsl
