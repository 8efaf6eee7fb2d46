#include "core/blueprint/dsl/jmespath.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/jmespath_functions.h"
#include "core/blueprint/dsl/jmespath_syntax.h"

namespace cyano::dsl {

namespace jmespath {
namespace {

Result<> checkCalls(const Expression &expression, bool mustBeReference = false)
{
    if ((expression.kind == Expression::Kind::Reference) != mustBeReference)
        return fail(Tr::tr(
            "In JMESPath, map, sort_by, min_by and max_by take one '&expression', and nothing else does."));
    qsizetype reference = -1;
    if (expression.kind == Expression::Kind::Call) {
        if (Result<> usable = checkCall(expression.value.string(), qsizetype(expression.operands.size()));
            !usable)
            return usable;
        reference = referenceIn(expression.value.string());
    }
    qsizetype place = 0;
    for (const Expression &operand : expression.operands) {
        if (Result<> usable = checkCalls(operand, place++ == reference); !usable)
            return usable;
    }
    return {};
}

/// Unlike in Python, zero is true.
bool isTrue(const Value &value)
{
    return value.isNumber() || value.isTruthy();
}

Value compared(const QString &sign, const Value &left, const Value &right)
{
    if (sign == u"==" || sign == u"!=")
        return (left == right) == (sign == u"==");
    const std::partial_ordering found = order(left, right);
    if (found == std::partial_ordering::unordered)
        return {};
    return std::is_eq(found) ? sign.endsWith(u'=') : std::is_lt(found) == sign.startsWith(u'<');
}

ValueList sliceOf(const ValueList &items, const ValueList &parts)
{
    const qint64 size = items.size();
    const qint64 step = parts.value(2).toInteger(1);
    const qint64 low = step < 0 ? -1 : 0;
    const qint64 high = size + low;
    const auto bound = [&](const Value &given, qint64 otherwise) {
        const qint64 at = given.toInteger();
        return given.isNull() ? otherwise : std::clamp(at < 0 ? at + size : at, low, high);
    };
    const qint64 stop = bound(parts.at(1), step < 0 ? low : high);
    ValueList slice;
    for (qint64 at = bound(parts.at(0), step < 0 ? high : low); step < 0 ? at > stop : at < stop; at += step)
        slice.append(items.at(at));
    return slice;
}

/// After a fault every result is null.
class Search
{
public:
    using Kind = Expression::Kind;

    Result<Value> run(const Expression &expression, const Value &data)
    {
        const Value found = evaluate(expression, data);
        return m_fault.isEmpty() ? Result<Value>(found) : fail(m_fault);
    }

private:
    Value evaluate(const Expression &expression, const Value &data)
    {
        if (!spend(1))
            return {};
        const std::vector<Expression> &operands = expression.operands;
        switch (expression.kind) {
        case Kind::Current:
            return data;
        case Kind::Literal:
            return expression.value;
        case Kind::Field:
            return data[expression.value.string()];
        case Kind::Index:
            return data.isList() ? followPath(data, {expression.value}).value_or(Value()) : Value();
        case Kind::Slice:
        case Kind::Flatten:
        case Kind::Filter:
            return data.isList() ? Value(select(expression, data.list())) : Value();
        case Kind::Values:
            return data.isMap() ? *callFunction("values", {data}) : Value();
        case Kind::Pipe:
            return evaluate(operands[1], evaluate(operands[0], data));
        case Kind::Projection:
            return project(operands[1], evaluate(operands[0], data));
        case Kind::Or:
        case Kind::And: {
            const Value left = evaluate(operands[0], data);
            return isTrue(left) == (expression.kind == Kind::Or) ? left : evaluate(operands[1], data);
        }
        case Kind::Not:
            return !isTrue(evaluate(operands[0], data));
        case Kind::Comparison:
            return compared(expression.value.string(), evaluate(operands[0], data),
                            evaluate(operands[1], data));
        case Kind::List:
        case Kind::Mapping:
            return data.isNull() ? data : paidFor(collect(expression, data));
        case Kind::Call:
            return paidFor(call(expression, data));
        case Kind::Reference:
            break;
        }
        return {};
    }

    ValueList select(const Expression &selection, const ValueList &items)
    {
        if (selection.kind == Kind::Slice)
            return sliceOf(items, selection.value.list());
        ValueList selected;
        for (const Value &item : items) {
            if (selection.kind == Kind::Flatten && item.isList())
                selected += item.list();
            else if (selection.kind == Kind::Flatten || isTrue(evaluate(selection.operands[0], item)))
                selected.append(item);
        }
        return selected;
    }

    ValueList applyToEach(const Expression &expression, const ValueList &items)
    {
        ValueList results;
        for (const Value &item : items)
            results.append(evaluate(expression, item));
        return results;
    }

    Value project(const Expression &each, const Value &items)
    {
        ValueList results = applyToEach(each, items.list());
        results.removeIf([](const Value &result) { return result.isNull(); });
        return items.isList() ? paidFor(results) : Value();
    }

    Value collect(const Expression &expression, const Value &data)
    {
        ValueList items;
        ValueMap entries;
        for (const Expression &operand : expression.operands) {
            items.append(evaluate(operand, data));
            if (expression.kind == Kind::Mapping)
                entries.insert({expression.value.list().at(items.size() - 1).string(), items.last()});
        }
        return expression.kind == Kind::Mapping ? Value(entries) : Value(items);
    }

    Value call(const Expression &expression, const Value &data)
    {
        const QString &function = expression.value.string();
        ValueList arguments = collect(expression, data).list();
        if (const qsizetype at = referenceIn(function); at >= 0)
            arguments[at] =
                applyToEach(expression.operands[size_t(at)].operands[0], arguments.at(1 - at).list());
        paidFor(arguments);
        const Result<Value> result = m_fault.isEmpty() ? callFunction(function, arguments) : Value();
        if (!result)
            m_fault = result.error();
        return result ? *result : Value();
    }

    /// Each `[@, @]` doubles a value, so what is built is paid for by its whole size.
    Value paidFor(const Value &value) { return weigh(value) ? value : Value(); }

    bool weigh(const Value &value)
    {
        return spend(1 + value.string().size() / 4)
               && std::ranges::all_of(value.list(), [&](const Value &item) { return weigh(item); })
               && std::ranges::all_of(value.map(), [&](const Entry &entry) { return weigh(entry.value); });
    }

    bool spend(qint64 units)
    {
        m_budget -= units;
        if (m_budget < 0 && m_fault.isEmpty())
            m_fault = Tr::tr("The JMESPath expression expands past the limit of what can be processed.");
        return m_fault.isEmpty();
    }

    qint64 m_budget = 2'000'000;
    QString m_fault;
};

} // namespace
} // namespace jmespath

Result<> checkJmespath(const QString &expression)
{
    const Result<jmespath::Expression> parsed = jmespath::parse(expression);
    return parsed ? jmespath::checkCalls(*parsed) : parsed.failure();
}

Result<Value> searchJmespath(const QString &expression, const Value &data)
{
    const Result<jmespath::Expression> parsed = jmespath::parse(expression);
    const Result<> usable = parsed ? jmespath::checkCalls(*parsed) : parsed.failure();
    return usable ? jmespath::Search().run(*parsed, data) : usable.failure();
}

} // namespace cyano::dsl
