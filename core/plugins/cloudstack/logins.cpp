#include "core/plugins/cloudstack/logins.h"

#include "core/deployment/engine/plugin.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// The VPN types have no such property, and use that of the nearest node that they lead to.
Result<Value> configOf(const Members &members, const QString &instanceId)
{
    const Result<Member> member = members.read(instanceId);
    if (!member)
        return member.failure();
    if (member->properties.contains("cloudstack_config"))
        return member->properties["cloudstack_config"];
    const Result<QList<Member>> targets = members.targetsOf(*member);
    if (!targets)
        return targets.failure();
    // A gateway is on the connection's own side, which a customer gateway need not be.
    QList<Member> nearest = *targets;
    std::ranges::stable_partition(nearest, [](const Member &each) { return each.is(kinds::vpnGateway); });
    for (const Member &target : std::as_const(nearest)) {
        if (Result<Value> config = configOf(members, target.instanceId); !config || !isBlank(*config))
            return config;
    }
    return Value();
}

} // namespace

Result<Value> configFor(const Members &members, const model::Task &task)
{
    Result<Value> config = configOf(members, task.instanceId);
    if (config && isBlank(*config) && task.side != model::Task::Side::Node)
        config = configOf(members, task.link.targetId);
    if (!config || isPending(*config))
        return config;
    const Value written = engine::Site::of(members.deployment, task).inputs["cloudstack_config"];
    const Result<Value> input = members.evaluate(written, engine::Scope::of(task));
    return !input || isPending(*input) ? input : merged(*config, *input);
}

Result<Client *> Clients::withConfig(const Value &config)
{
    const Result<Account> account = Account::from(config);
    if (!account)
        return account.failure();
    const auto known = std::ranges::find(m_clients, *account, &Client::account);
    return known == m_clients.end() ? &m_clients.emplace_back(*account, m_patience) : &*known;
}

} // namespace cyano::cloudstack
