#include "core/plugins/cloudstack/cloudstack_plugin.h"

#include "core/blueprint/dsl/functions.h"
#include "core/deployment/engine/async_job.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/places.h"
#include "core/plugins/cloudstack/preflight.h"
#include "core/plugins/cloudstack/update.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// The properties may be evaluated or not.
Result<> checkNeeds(const Function &function, const QString &node, const Value &properties)
{
    if (const Value &external = properties["use_external_resource"];
        flag(external) || dsl::asFunctionCall(external))
        return {};
    for (const QString &path : QString::fromLatin1(function.needs).split(u' ', Qt::SkipEmptyParts)) {
        const Value &property = properties[path.section(u'.', 0, 0)];
        const bool isWithin = path.contains(u'.') && !dsl::asFunctionCall(property);
        if (isBlank(isWithin ? property[path.section(u'.', 1)] : property))
            return fail(Tr::tr("%1 needs the property %2.").arg(node, path));
    }
    return {};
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
        const Result<Function> function = functionFor(site.operation);
        if (!function)
            return {{.code = "unknown-function",
                     .range = site.operation.mapping.range(),
                     .summary = function.error()}};
        if (const Result<> complete = checkNeeds(*function, site.node.name, site.node.properties); !complete)
            return {
                {.code = "cloudstack-setting", .range = site.node.nameRange, .summary = complete.error()}};
        return {};
    }

    Diagnostics checkTogether(const engine::Survey &survey) override
    {
        return cloudstack::checkWorkflow(survey);
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        return engine::startJob(call, run(call));
    }

private:
    engine::Work run(engine::Call &call)
    {
        const Function function = co_await functionFor(call.site().operation);
        const model::Task &task = call.task();
        const Members members{call.deployment(), call.evaluator()};
        const Member self = co_await members.read(task.instanceId);
        Member target;
        if (task.side != model::Task::Side::Node)
            target = co_await members.read(task.link.targetId);
        else if (function.use == Use::OnRelationship)
            co_return fail(
                Tr::tr("%1 works only in a relationship.").arg(call.site().operation.implementation));
        co_await checkNeeds(function, self.node->name, self.properties);

        // An install that failed for want of a login can be uninstalled without one.
        const bool isIdle =
            function.undoes() && !holdsAnything(*call.deployment().topology.find(task.instanceId));
        const Result<Value> config = configFor(members, task);
        const Result<Client *> login = config ? m_clients.withConfig(*config) : config.failure();
        if (!login && isIdle)
            co_return Value();
        Client &client = *co_await login;
        call.maskAlso("cs_secret_key", client.account().secretKey);
        call.maskAlso("ipsec_psk", text(self.properties["ipsec_psk"]));
        if (function.check) {
            const Subject subject{call.deployment().topology.blueprintOf(*self.node), self, &client};
            co_await function.check(subject);
        }
        const QList<Member> targets = co_await members.targetsOf(self);
        Operation operation(call, self, target, targets, client, m_turns);
        if (!isIdle)
            co_await enterPlace(call, m_clients, client);
        const Result<void, Fault> outcome = co_await attempt(function.run(operation));
        co_await leavePlace(call);
        co_await outcome;
        co_return operation.result;
    }

    Clients m_clients;
    Turns m_turns;
};

} // namespace

} // namespace cyano::cloudstack

cyano::workflow::Extension cyano::plugins::cloudStackExtension()
{
    return {.modulePrefix = QString() + cloudstack::modulePrefix,
            .findsWhatItMade = true,
            .impliedOperation = cloudstack::impliedOperation,
            .adviseUpdate = cloudstack::adviseUpdate};
}

std::unique_ptr<cyano::engine::Plugin> cyano::plugins::makeCloudStackPlugin(const QString &)
{
    return std::make_unique<cloudstack::CloudStackPlugin>();
}
