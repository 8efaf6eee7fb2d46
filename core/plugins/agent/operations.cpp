#include "core/plugins/agent/operations.h"

#include "core/base/tr.h"

namespace cyano::plugins {

using agents::Agent;
using agents::AgentConfig;
using enum AgentVerb;

namespace {

std::optional<AgentVerb> verbNamed(const QString &name)
{
    static const QHash<QString, AgentVerb> older = {
        {"install", Install}, {"start", Start}, {"stop", Stop}, {"restart", Restart}, {"uninstall", Remove}};
    static const QHash<QString, AgentVerb> byLogin = {{"create", Install},  {"configure", Nothing},
                                                      {"start", Start},     {"stop", Stop},
                                                      {"restart", Restart}, {"delete", Remove}};
    // A blueprint's own plugins travel with each operation, so there are none to install.
    static const QHash<QString, AgentVerb> byAgent = {{"stop", Stop},
                                                      {"restart", Restart},
                                                      {"install_plugins", Nothing},
                                                      {"uninstall_plugins", Nothing},
                                                      {"create_agent_amqp", Reinstall},
                                                      {"validate_agent_amqp", Validate}};
    static const QHash<QString, AgentVerb> plugins = {{"install", Nothing}, {"uninstall", Nothing}};
    static const QHash<QString, QHash<QString, AgentVerb>> modules = {
        {"cloudify_agent.installer.operations", byLogin},
        {"cloudify_agent.operations", byAgent},
        {"worker_installer.tasks", older},
        {"windows_agent_installer.tasks", older},
        {"plugin_installer.tasks", plugins},
        {"windows_plugin_installer.tasks", plugins}};
    const qsizetype dot = name.lastIndexOf(u'.');
    const QHash<QString, AgentVerb> functions = modules.value(name.left(dot));
    const auto verb = functions.find(name.mid(dot + 1));
    return verb == functions.end() ? std::nullopt : std::optional(*verb);
}

Async<> perform(Agent &agent, AgentVerb verb, const Value &inputs)
{
    switch (verb) {
    case Install:
        return agent.install();
    case Start:
        return agent.start();
    case Stop:
        return agent.stop();
    case Restart:
        return agent.restart();
    case Remove:
        return agent.remove();
    case Reinstall:
        return agent.reinstall();
    case Validate:
    case Nothing:
        break;
    }
    return agent.validate(AgentConfig{.settings = inputs}.duration("validate_agent_timeout", 20));
}

} // namespace

std::optional<AgentVerb> agentVerbOf(const dsl::Operation &operation)
{
    const std::optional<AgentVerb> verb = verbNamed(operation.implementation);
    // At first the module was also the plugin's name.
    return verb ? verb : verbNamed(operation.plugin + u'.' + operation.implementation);
}

const model::Instance *hostOf(const engine::Deployed &deployment, const QString &instanceId)
{
    return deployment.topology.find(deployment.topology.find(instanceId)->hostId);
}

engine::Work manageAgent(agents::FleetContext &fleetContext, engine::Call &call, AgentVerb verb)
{
    const model::Instance *host = hostOf(call.deployment(), call.task().actorId());
    if (!host)
        co_return fail(Tr::tr("'%1' is on no compute node, so it has no agent.").arg(call.task().actorId()));
    if (verb == Nothing || workflow::agentInstallMethod(call.deployment().topology.nodeOf(*host)) == u"none")
        co_return Value();
    const Value &inputs = call.inputs();
    for (const char *name : {"manager_ip", "manager_certificate", "install_script"}) {
        if (verb == Reinstall && inputs[QString::fromLatin1(name)].isTruthy())
            co_return fail(
                Tr::tr(
                    "%1 moves agents to another Cloudify Manager, and Cyanotype's agents cannot join a manager.")
                    .arg(QString::fromLatin1(name)));
    }

    const bool isLeaving = verb == Stop || verb == Remove;
    std::optional<agents::Record> record =
        co_await fleetContext.registry.find(call.deployment().record.key, host->id);
    if (isLeaving && !record)
        co_return Value();
    Result<AgentConfig> config = AgentConfig::read(call.deployment(), *host, call.evaluator(), inputs);
    // What its login was read from may be deleted already.
    if (!config && isLeaving) {
        call.log(model::Level::Warning, config.error());
        config = AgentConfig();
    }
    if (!config)
        co_return config.failure();
    if (verb == Reinstall && !config->settings.contains("install_timeout"))
        config->settings = config->settings.with("install_timeout", inputs["install_agent_timeout"]);
    if (!record && verb != Install && verb != Reinstall)
        co_return fail(Tr::tr("'%1' has no agent.").arg(host->id));
    const agents::Record blank = config->blankRecord();
    if (!record)
        record = co_await fleetContext.registry.ensure(blank);

    Agent agent(fleetContext, *config, *record);
    agent.log = [&call](model::Level level, const QString &message) { call.log(level, message); };
    const Result<> done = co_await attempt(perform(agent, verb, inputs));
    if (!done)
        co_return engine::failOperation(done.error(), Retry::MayHelp);
    co_return Value();
}

} // namespace cyano::plugins
