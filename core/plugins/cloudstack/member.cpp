#include "core/plugins/cloudstack/member.h"

#include "core/deployment/model/unknown.h"
#include "core/plugins/cloudstack/ledger.h"

namespace cyano::cloudstack {

namespace {

/// After the dialect's prefix.
constexpr QLatin1String typePrefix(".cloudstack.nodes.");

bool readsNode(const Value &value)
{
    bool reads = false;
    dsl::forEachFunctionCall(
        value, [&](const dsl::FunctionCall &call) { reads = reads || dsl::takesNode(call.function); });
    return reads;
}

Value withPending(const Value &value, bool (*isUnknown)(const Value &))
{
    if (value.isScalar() || !isUnknown(value))
        return value;
    if (dsl::asFunctionCall(value))
        return model::Unknown::value();
    ValueList items;
    for (const Value &item : value.list())
        items.append(withPending(item, isUnknown));
    ValueMap entries;
    for (const Entry &entry : value.map())
        entries.insert({entry.name, withPending(entry.value, isUnknown)});
    return value.isList() ? Value(items) : Value(entries);
}

} // namespace

bool isOfKind(const dsl::Node &node, const Kind &kind)
{
    // A namespace prefixes the names of imported types.
    const QString type = typePrefix + QString::fromLatin1(kind.nodeType);
    return std::ranges::any_of(node.typeHierarchy, [&](const QString &name) { return name.endsWith(type); });
}

bool flag(const Value &value, bool otherwise)
{
    return cloud::isBlank(value) ? otherwise : cloud::text(value).toLower() == u"true";
}

bool isPending(const Value &value)
{
    return model::Unknown::is(value);
}

bool holdsPending(const Value &value)
{
    return isPending(value) || std::ranges::any_of(value.list(), holdsPending)
           || std::ranges::any_of(value.map(), holdsPending, &Entry::value);
}

Value writtenProperties(const dsl::Node &node)
{
    return withPending(node.properties, dsl::containsFunction);
}

Result<Value> Members::evaluate(const Value &value, const engine::Scope &scope) const
{
    return evaluator.evaluate(looksAhead ? withPending(value, readsNode) : value, scope);
}

Result<Member> Members::read(const QString &instanceId) const
{
    const model::Instance &instance = *deployment.topology.find(instanceId);
    const dsl::Node &node = deployment.topology.nodeOf(instance);
    const Result<Value> properties = evaluate(node.properties, {instanceId});
    const Result<Value> runtime = properties ? evaluator.unseal(instance.runtimeProperties) : properties;
    if (!runtime)
        return runtime.failure();
    const bool isUntouched = std::ranges::none_of(
        instance.notes, [](const Entry &note) { return note.name.startsWith(notePrefix); });
    return Member{instanceId, &node, *properties, *runtime, isUntouched};
}

Result<QList<Member>> Members::targetsOf(const Member &source) const
{
    const workflow::Topology &topology = deployment.topology;
    QList<Member> members;
    for (const dsl::InstanceLink &link : topology.find(source.instanceId)->links) {
        const model::Instance *target = topology.find(link.targetId);
        if (!target || topology.nodeOf(*target).typeHierarchy.filter(typePrefix).isEmpty())
            continue;
        const Result<Member> member = read(link.targetId);
        if (!member)
            return member.failure();
        members.append(*member);
    }
    return members;
}

} // namespace cyano::cloudstack
