#include "core/deployment/engine/passed_values.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/transform.h"
#include "core/deployment/model/unknown.h"
#include "core/system/secrets/generated.h"
#include "core/system/secrets/references.h"

namespace cyano::engine {

namespace {

Value withUnknownCalls(const Value &value)
{
    if (value.isScalar())
        return model::Unknown::is(value) ? unknownCall() : value;
    return dsl::transformChildren(value, withUnknownCalls);
}

bool namesUsersSecret(const dsl::FunctionCall &call)
{
    const Value name = call.arguments.list().value(0, call.arguments);
    return call.function == dsl::Function::GetSecret && name.isString()
           && !secrets::Generated::isGenerated(name.string());
}

bool readsSecret(const Value &value)
{
    bool reads = false;
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
        reads = reads || call.function == dsl::Function::GetSecret;
    });
    return reads;
}

void addPathsOfSecrets(QStringList &paths, const QString &path, const Value &value,
                       const std::function<bool(const Value &)> &isSecret)
{
    if (const auto call = dsl::asFunctionCall(value); call && !dsl::isPure(call->function))
        return;
    if (value.isScalar() && isSecret(value))
        paths.append(path);
    for (const Value &item : value.list())
        addPathsOfSecrets(paths, path, item, isSecret);
    for (const Entry &entry : value.map())
        addPathsOfSecrets(paths, path + u'.' + entry.name, entry.value, isSecret);
}

} // namespace

Value unknownCall()
{
    return ValueMap{{"get_capability", ValueList{unknownDeployment, "value"}}};
}

bool holdsUnknownCall(const Value &value)
{
    bool holds = false;
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
        holds = holds || call.arguments.list().value(0).string() == unknownDeployment;
    });
    return holds;
}

bool readsAttribute(const dsl::FunctionCall &call)
{
    return dsl::takesNode(call.function) && call.function != dsl::Function::GetProperty;
}

bool readsUnreachedSecret(const dsl::FunctionCall &call, const Deployed &deployment)
{
    return deployment.isRehearsal && call.function == dsl::Function::GetSecret && !namesUsersSecret(call);
}

Result<Value> PassedValues::evaluate(const Value &written, bool leavesSecrets)
{
    const auto lookUp = [&](const dsl::FunctionCall &call) -> Result<Value> {
        if (holdsUnknownCall(call.call) || (m_isUnknown && m_isUnknown(call)))
            return unknownCall();
        return leavesSecrets && namesUsersSecret(call) ? call.call : answer(call);
    };
    // A text that is made from a secret is one too, even where the mask cannot find the secret in it.
    dsl::forEachFunctionCall(written, [&](const dsl::FunctionCall &call) {
        if (!dsl::isPure(call.function) || !readsSecret(call.arguments))
            return;
        if (const Result<Value> made = dsl::evaluateFunctions(call.call, lookUp); made && made->isString())
            m_fromSecrets.insert(made->string());
    });
    return dsl::evaluateFunctions(written, lookUp);
}

Result<Value> PassedValues::answer(const dsl::FunctionCall &call)
{
    const Result<Value> result = m_evaluator.evaluate(call.call, m_scope);
    if (!result)
        return m_isUnknown ? unknownCall() : result;
    // It may be a host's word, which must not get to read a secret.
    if (dsl::containsFunction(*result)) {
        return fail(Tr::tr("What %1 gives looks like a function, so it is not passed to another deployment.")
                        .arg(dsl::functionName(call.function)));
    }
    if (call.function == dsl::Function::GetSecret) {
        const auto note = [this](const Value &scalar) {
            m_fromSecrets.insert(scalar.toPythonString());
            return scalar;
        };
        secrets::convertScalars(*result, note, std::identity());
    }
    return withUnknownCalls(*result);
}

bool PassedValues::isSecret(const Value &scalar) const
{
    const QString text = scalar.toPythonString();
    return !scalar.isNull() && !scalar.isBool() && (m_fromSecrets.contains(text) || m_mask(text) != text);
}

QStringList pathsOfSecrets(const ValueMap &values, const std::function<bool(const Value &)> &isSecret)
{
    QStringList paths;
    for (const Entry &entry : values)
        addPathsOfSecrets(paths, entry.name, entry.value, isSecret);
    return paths;
}

} // namespace cyano::engine
