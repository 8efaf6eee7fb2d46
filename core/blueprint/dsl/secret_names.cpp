#include "core/blueprint/dsl/secret_names.h"

#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

QString inputOf(const FunctionCall &call)
{
    return (call.arguments.isList() ? call.arguments.list().value(0) : call.arguments).string();
}

/// Follows the arguments of `get_secret` back to where their text is written.
class NameTracer
{
public:
    explicit NameTracer(const Blueprint &blueprint) : m_blueprint(blueprint) {}

    void trace(const Value &value, const Site &site)
    {
        const auto call = asFunctionCall(value);
        if (!call) {
            if (value.isString())
                written.append(value);
            for (const Value &item : value.list())
                trace(item, site);
        } else if (call->function == Function::GetInput) {
            inputCalls[inputOf(*call)].append(value);
        } else if (call->function == Function::GetProperty) {
            traceProperty(call->arguments.list(), site);
        } else if (isPure(call->function)) {
            trace(call->arguments, site);
        }
    }

    ValueList written;
    /// The `get_input` calls that lead to a name, for each input.
    QHash<QString, ValueList> inputCalls;

private:
    void traceProperty(const ValueList &arguments, const Site &site)
    {
        const Node *node = m_blueprint.nodes.find(site.nodeNamed(arguments.value(0).string()));
        if (!node || m_depth == yaml::maxDepth)
            return;
        const ValueList path = arguments.mid(1);
        const QString property = node->name + Value(path).toPythonString();
        if (m_followed.contains(property))
            return;
        m_followed.insert(property);
        ++m_depth;
        trace(followPath(node->properties, path).value_or(Value()), {node});
        --m_depth;
    }

    const Blueprint &m_blueprint;
    QSet<QString> m_followed;
    int m_depth = 0;
};

void forEachCallOf(const Blueprint &blueprint, Function function,
                   const std::function<void(const FunctionCall &, const Site &)> &visit)
{
    visitSites(blueprint, [&](const Value &value, const Site &site) {
        forEachFunctionCall(value, [&](const FunctionCall &call) {
            if (call.function == function)
                visit(call, site);
        });
    });
}

} // namespace

bool isNamedLikePassword(const QString &name)
{
    static const QStringList endings = {
        "password",          "passwd",        "passphrase",     "secret",       "secret_key",
        "secret_access_key", "api_key",       "apikey",         "access_token", "auth_token",
        "api_token",         "session_token", "client-key-data"};
    // Helm's charts and Kubernetes name a secret of the cluster under these.
    static const QStringList references = {"existingsecret", "existing_secret", "pullsecret", "pull_secret"};
    const QString lowered = name.toLower();
    const auto ends = [&](const QString &ending) { return lowered.endsWith(ending); };
    return std::ranges::any_of(endings, ends) && std::ranges::none_of(references, ends)
           && name != u"get_secret" && !name.section(QStringLiteral("--"), -1).startsWith(u"use_");
}

SecretNames findSecretNames(const Blueprint &blueprint)
{
    NameTracer tracer(blueprint);
    forEachCallOf(blueprint, Function::GetSecret,
                  [&](const FunctionCall &call, const Site &site) { tracer.trace(call.arguments, site); });
    if (!tracer.inputCalls.isEmpty()) {
        forEachCallOf(blueprint, Function::GetInput, [&](const FunctionCall &call, const Site &) {
            const auto isThis = [&](const Value &other) { return other.isSharedWith(call.call); };
            if (std::ranges::none_of(tracer.inputCalls.value(inputOf(call)), isThis))
                tracer.inputCalls.remove(inputOf(call));
        });
    }
    SecretNames names{.written = tracer.written};
    for (const PropertyDefinition &input : blueprint.inputs) {
        if (input.type != u"secret_key" && !tracer.inputCalls.contains(input.name))
            continue;
        names.inputs.insert(input.name);
        if (input.defaultValue && input.defaultValue->isString())
            names.written.append(*input.defaultValue);
    }
    return names;
}

} // namespace cyano::dsl
