#include "core/blueprint/dsl/plan.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/function_arguments.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/instance_counts.h"
#include "core/blueprint/dsl/transform.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace cyano::dsl {

namespace {

/// Blueprints for Dell's platform merge in optional inputs that are left as empty text or null.
Value withoutEmptyMergeParts(const Value &value)
{
    const auto call = asFunctionCall(value);
    if (!call || call->function != Function::Merge)
        return value;
    ValueList parts = call->arguments.list();
    const auto isEmpty = [](const Value &part) {
        return part.isNull() || (part.isString() && !part.isTruthy());
    };
    return parts.removeIf(isEmpty) == 0 ? value : value.with("merge", parts);
}

/// Evaluates what is known before anything runs. A call that fails is reported, and stays as it is.
class Evaluator
{
public:
    Evaluator(const Blueprint &blueprint, const ValueMap &inputs, Reporter &reporter)
        : m_blueprint(blueprint), m_inputs(inputs), m_readInputs(inputs), m_reporter(reporter)
    {
    }

    Value evaluateAt(const Value &value, const Site &site)
    {
        m_failed = false;
        Value result = evaluate(value, site);
        if (site.operation && !m_failed)
            checkDeclaredType(value, result, *site.operation);
        return result;
    }

    /// The inputs, with the functions evaluated inside those that were read, as Cloudify leaves them.
    const ValueMap &readInputs() const { return m_readInputs.map(); }

private:
    Value evaluate(const Value &value, const Site &site)
    {
        if (!m_reporter.spend(cost::visit + value.string().size() / 16, value.range()) || value.isScalar()
            || m_failed)
            return value;
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (m_depth > 2 * yaml::maxDepth)
            return refuse(value, "limit-exceeded",
                          Tr::tr("Functions refer to one another more deeply than the limit of %1.")
                              .arg(2 * yaml::maxDepth));
        Value inner = transformChildren(value, [&](const Value &child) { return evaluate(child, site); });
        if (!inner.isSharedWith(value))
            m_reporter.spend(cost::entry * (inner.list().size() + inner.map().size()), value.range());
        if (m_blueprint.dialect != Dialect::Cloudify)
            inner = withoutEmptyMergeParts(inner);
        const auto call = asFunctionCall(inner);
        if (!call || m_failed)
            return inner;
        // An optional secret_key input that has no value names no secret.
        if (m_blueprint.dialect != Dialect::Cloudify && call->function == Function::GetSecret
            && call->arguments.list().value(0, call->arguments).isNull())
            return {nullptr, value.range()};
        if (const Result<> form = checkArguments(*call); !form)
            return refuse(inner, "invalid-function", form.error());
        if (call->function == Function::GetInput || call->function == Function::GetProperty)
            return lookUp(*call, site);
        const Result<Value> result = isPure(call->function) ? computePure(*call) : inner;
        if (!result)
            return refuse(inner, "invalid-function", result.error());
        m_reporter.spend(result->string().size() / 4 + cost::entry * result->list().size(), value.range());
        return result->withRange(value.range());
    }

    Value lookUp(const FunctionCall &call, const Site &site)
    {
        ValueList path = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
        const QString function = functionName(call.function);
        if (std::ranges::any_of(path, &Value::isMap))
            return refuse(call.call, "invalid-function",
                          Tr::tr("The arguments of %1 must be known before anything runs.").arg(function));

        Value source = m_inputs;
        Site home = site;
        QStringList steps;
        if (call.function == Function::GetProperty) {
            const QString written = path.takeFirst().toPythonString();
            home = {m_blueprint.nodes.find(site.nodeNamed(written))};
            if (!home.node)
                return refuse(call.call, "unknown-node", Tr::tr("There is no node '%1'.").arg(written));
            source = home.node->properties;
            steps.append(home.node->name);
        }
        for (const Value &step : std::as_const(path))
            steps.append(step.toPythonString());
        const QString reference = steps.join(u'.');
        if (m_open.contains(function + reference))
            return refuse(call.call, "function-cycle",
                          Tr::tr("The value of '%1' depends on itself.").arg(reference));

        m_reporter.spend(2 * cost::definition, call.call.range());
        m_open.append(function + reference);
        const auto found = walk(source, path, home, call.call);
        if (found && call.function == Function::GetInput)
            noteRead(path, reference, site);
        m_open.removeLast();
        if (found)
            return *found;
        return refuse(call.call, call.function == Function::GetInput ? "unknown-input" : "unknown-property",
                      Tr::tr("%1 finds nothing at '%2'.").arg(function, reference));
    }

    /// Gives `later` if the path runs through what is known only at run time.
    std::optional<Value> walk(const Value &source, const ValueList &path, const Site &home,
                              const Value &later)
    {
        std::optional<Value> value = followPath(source, path.first(1));
        for (qsizetype step = 1; value && step < path.size(); ++step) {
            if (asFunctionCall(*value))
                value = evaluate(*value, home);
            if (asFunctionCall(*value))
                return later;
            value = followPath(*value, {path[step]});
        }
        // Cloudify deploys a value that is nothing but a call for itself, and validation warns of it.
        if (!value || *value == later)
            return value;
        return evaluate(*value, home);
    }

    void noteRead(const ValueList &path, const QString &reference, const Site &site)
    {
        const Value value = followPath(m_inputs, path).value_or(Value());
        if (value.isScalar() || m_noted.contains(reference))
            return;
        m_noted.insert(reference);
        const Value inner =
            transformChildren(value, [&](const Value &child) { return evaluate(child, site); });
        if (!inner.isSharedWith(value))
            m_readInputs = replaced(m_readInputs, path, inner);
    }

    static Value replaced(const Value &root, const ValueList &path, const Value &value)
    {
        if (path.isEmpty())
            return value;
        const Value old = followPath(root, path.first(1)).value_or(Value());
        return transformChildren(root, [&](const Value &child) {
            return child.isSharedWith(old) ? replaced(child, path.mid(1), value) : child;
        });
    }

    void checkDeclaredType(const Value &written, const Value &result, const Operation &operation)
    {
        const auto call = asFunctionCall(written);
        if (!call || call->function != Function::GetInput || asFunctionCall(result))
            return;
        for (const PropertyDefinition &input : operation.inputSchema) {
            if (operation.inputs[input.name].isSharedWith(written) && !fitsPrimitive(result, input.type)) {
                m_reporter.error(
                    "wrong-type", written.range(),
                    Tr::tr("'%1' of '%2' has the type %3, but is %4.")
                        .arg(input.name, operation.shortName(), input.type, describe(result.kind())));
            }
        }
    }

    Value refuse(const Value &call, const char *code, const QString &summary)
    {
        if (!std::exchange(m_failed, true))
            m_reporter.error(code, call.range(), summary);
        return call;
    }

    const Blueprint &m_blueprint;
    Value m_inputs;
    Value m_readInputs;
    Reporter &m_reporter;
    /// The inputs and properties being evaluated.
    QStringList m_open;
    QSet<QString> m_noted;
    int m_depth = 0;
    bool m_failed = false;
};

void settleCounts(Blueprint &blueprint, Reporter &reporter)
{
    for (qsizetype i = 0; i < blueprint.nodes.size(); ++i) {
        if (!blueprint.nodes.at(i).instances.functions.isEmpty())
            settleInstanceCounts(reporter, blueprint.nodes.edit(i).instances);
    }
    for (qsizetype i = 0; i < blueprint.scalingGroups.size(); ++i)
        settleInstanceCounts(reporter, blueprint.scalingGroups.edit(i).instances);
}

Plan applyInputs(const Blueprint &blueprint, const ValueMap &values, Reporter &reporter)
{
    Evaluator evaluator(blueprint, values, reporter);
    Plan plan{rewriteSites(
        blueprint, [&](const Value &value, const Site &site) { return evaluator.evaluateAt(value, site); })};
    plan.inputs = evaluator.readInputs();
    return plan;
}

} // namespace

Plan applyAcceptedInputs(const Blueprint &blueprint, const ValueMap &inputs)
{
    Diagnostics ignored;
    Reporter reporter({blueprint.document().file(), 0, 0});
    Plan plan = applyInputs(
        blueprint, completeValuesAnyway(blueprint, blueprint.inputs, inputs, true, ignored), reporter);
    settleCounts(plan.blueprint, reporter);
    return plan;
}

Result<Plan, Diagnostics> makePlan(const Blueprint &blueprint, const ValueMap &inputs)
{
    const auto values = completeValues(blueprint, blueprint.inputs, inputs);
    if (!values)
        return values.failure();

    Reporter reporter({blueprint.document().file(), 0, 0});
    Plan plan = applyInputs(blueprint, *values, reporter);
    if (!reporter.hasErrors())
        settleCounts(plan.blueprint, reporter);
    if (reporter.hasErrors())
        return Failure{reporter.finish()};

    auto instances = expandInstances(plan.blueprint);
    if (!instances)
        return instances.failure();
    plan.instances = std::move(*instances);
    return plan;
}

} // namespace cyano::dsl
