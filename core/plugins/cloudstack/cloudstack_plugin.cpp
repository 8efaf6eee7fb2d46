#include "core/plugins/cloudstack/cloudstack_plugin.h"

#include "core/base/suggest.h"
#include "core/dsl/functions.h"
#include "core/engine/async_job.h"
#include "core/plugins/cloudstack/functions.h"

#include <list>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

constexpr QLatin1String modulePrefix("cloudstack_plugin.");

Result<Function> functionFor(const engine::Site &site)
{
    const QString wanted = site.operation.implementation.mid(modulePrefix.size());
    QStringList names;
    for (const Functions &functions : allFunctions()) {
        for (const Function &function : functions) {
            names.append(QString::fromLatin1(function.name));
            if (names.last() == wanted)
                return function;
        }
    }
    return fail(
        withSuggestion(Tr::tr("The CloudStack plugin has no function '%1'.").arg(wanted), wanted, names));
}

/// The properties may be evaluated or not.
Result<> checkNeeds(const Function &function, const QString &node, const Value &properties)
{
    if (properties["use_external_resource"].isTruthy())
        return {};
    for (const QString &path : QString::fromLatin1(function.needs).split(u' ', Qt::SkipEmptyParts)) {
        const Value &property = properties[path.section(u'.', 0, 0)];
        const bool isWithin = path.contains(u'.') && !dsl::asFunctionCall(property);
        if (isBlank(isWithin ? property[path.section(u'.', 1)] : property))
            return fail(Tr::tr("%1 needs the property %2.").arg(node, path));
    }
    return {};
}

/// The VPN types have no such property, and use that of the nearest node that they lead to.
Result<Value> configOf(engine::Call &call, const Member &member)
{
    if (member.properties.contains("cloudstack_config"))
        return member.properties["cloudstack_config"];
    const Result<QList<Member>> targets = targetsOf(call, member);
    if (!targets)
        return targets.failure();
    // A gateway is on the connection's own side, which a customer gateway need not be.
    QList<Member> nearest = *targets;
    std::ranges::stable_partition(nearest, [](const Member &each) { return each.is(kinds::vpnGateway); });
    for (const Member &target : std::as_const(nearest)) {
        if (Result<Value> config = configOf(call, target); !config || !isBlank(*config))
            return config;
    }
    return Value();
}

Result<Account> accountFor(engine::Call &call, const Member &self, const Member &target)
{
    Result<Value> config = configOf(call, self);
    if (config && isBlank(*config) && target.node)
        config = configOf(call, target);
    return config ? Account::from(merged(*config, call.inputs()["cloudstack_config"])) : config.failure();
}

/// So that an install which failed for want of an account can be uninstalled without one.
bool hasNothingToUndo(const engine::Call &call, const Function &function)
{
    static const QRegularExpression undoing(R"(\.(stop|delete|disconnect|detach))");
    const workflow::Instance &instance = *call.deployment().topology.find(call.task().instanceId);
    return QString::fromLatin1(function.name).contains(undoing)
           && std::ranges::none_of(instance.notes,
                                   [](const Entry &note) { return note.name.startsWith(notePrefix); });
}

class CloudStackPlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &site) const override
    {
        return site.operation.implementation.startsWith(modulePrefix);
    }

    Diagnostics check(const engine::Site &site) override
    {
        const Result<Function> function = functionFor(site);
        if (!function)
            return {{.code = "unknown-function",
                     .range = site.operation.mapping.range(),
                     .summary = function.error()}};
        if (const Result<> complete = checkNeeds(*function, site.node.name, site.node.properties); !complete)
            return {
                {.code = "cloudstack-setting", .range = site.node.nameRange, .summary = complete.error()}};
        return {};
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        return engine::startJob(call, run(call));
    }

private:
    engine::Work run(engine::Call &call)
    {
        const Function function = co_await functionFor(call.site());
        const workflow::Task &task = call.task();
        const Member self = co_await Member::read(call, task.instanceId);
        Member target;
        if (task.side != workflow::Task::Side::Node)
            target = co_await Member::read(call, task.link.targetId);
        else if (function.use == Use::OnRelationship)
            co_return fail(
                Tr::tr("%1 works only in a relationship.").arg(call.site().operation.implementation));
        co_await checkNeeds(function, self.node->name, self.properties);

        const Result<Account> given = accountFor(call, self, target);
        if (!given && hasNothingToUndo(call, function))
            co_return Value();
        const Account account = co_await given;
        call.maskAlso("cs_secret_key", account.secretKey);
        call.maskAlso("ipsec_psk", text(self.properties["ipsec_psk"]));
        const QList<Member> targets = co_await targetsOf(call, self);
        Operation operation(call, self, target, targets, clientFor(account), m_turns);
        co_await function.run(operation);
        co_return operation.result;
    }

    Client &clientFor(const Account &account)
    {
        const auto known = std::ranges::find(m_clients, account, &Client::account);
        return known == m_clients.end() ? m_clients.emplace_back(account) : *known;
    }

    std::list<Client> m_clients;
    Turns m_turns;
};

} // namespace

} // namespace cyano::cloudstack

std::unique_ptr<cyano::engine::Plugin> cyano::plugins::makeCloudStackPlugin(const QString &)
{
    return std::make_unique<cloudstack::CloudStackPlugin>();
}
