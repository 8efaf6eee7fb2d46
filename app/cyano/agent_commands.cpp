#include "app/cyano/output.h"
#include "app/cyano/targets.h"
#include "core/base/tr.h"
#include "core/hosts/listener/listener.h"
#include "core/targets/fleet.h"

namespace cyano::cli {

using agents::AgentStatus;
using targets::Fleet;

namespace {

/// Only a rehearsal has none, and these commands open no rehearsal.
Fleet &fleetOf(Session &session)
{
    Fleet *fleet = session.target().fleet();
    Q_ASSERT(fleet);
    return *fleet;
}

Value agentToValue(const AgentStatus &agent)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? Value() : Value(text); };
    return ValueMap{
        {"node_instance_id", agent.instanceId},    {"install_method", agent.method},
        {"state", agents::stageName(agent.stage)}, {"last_seen", timestamp(agent.lastSeen)},
        {"deployment_id", agent.deploymentId},     {"machine", orNull(agent.machine)},
        {"address", orNull(agent.address)},        {"system", orNull(agent.system)},
        {"version", orNull(agent.version)},        {"operation", orNull(agent.operation)},
        {"problem", orNull(agent.problem)},        {"install_command", orNull(agent.installCommand)}};
}

Exit listAgents(const QCommandLineParser &arguments)
{
    Session session;
    const auto all = runToEnd(fleetOf(session).list(arguments.value("d")));
    if (!all)
        return failed(all.error());
    ValueList records;
    for (const AgentStatus &agent : *all)
        records.append(agentToValue(agent));
    QStringList columns = {"node_instance_id", "install_method", "state",     "address",
                           "system",           "version",        "last_seen", "operation"};
    if (!arguments.isSet("d"))
        columns.prepend("deployment_id");
    if (std::ranges::any_of(*all, [](const AgentStatus &agent) { return !agent.machine.isEmpty(); }))
        columns.insert(columns.indexOf("install_method"), "machine");
    const Exit printed = printRecords(arguments, records, columns);
    for (const AgentStatus &agent : arguments.isSet("json") ? QList<AgentStatus>() : *all) {
        if (!agent.problem.isEmpty())
            printProgress(printable(agent.instanceId + ": " + agent.problem));
        if (!agent.installCommand.isEmpty())
            printProgress(Tr::tr("To install the agent of '%1', run this on its host:\n%2")
                              .arg(agent.instanceId, agent.installCommand));
    }
    return printed;
}

Exit act(const QCommandLineParser &arguments, Fleet::Action action)
{
    Session session;
    Result<QList<AgentStatus>> chosen = runToEnd(fleetOf(session).list(arguments.value("d")));
    if (!chosen)
        return failed(chosen.error());
    const QStringList names = arguments.positionalArguments();
    for (const QString &name : names) {
        if (std::ranges::find(*chosen, name, &AgentStatus::instanceId) == chosen->end())
            return failed(Tr::tr("'%1' has no agent.").arg(name));
    }
    chosen->removeIf(
        [&](const AgentStatus &agent) { return !names.isEmpty() && !names.contains(agent.instanceId); });
    if (chosen->isEmpty())
        return failed(Tr::tr("The deployment '%1' has no agents.").arg(arguments.value("d")));

    QEventLoop loop;
    qsizetype waiting = chosen->size();
    Exit exit = Exit::Success;
    for (const AgentStatus &agent : std::as_const(*chosen)) {
        fleetOf(session).act(action, agent).then(&loop, [&, name = agent.instanceId](const Result<> &done) {
            if (done)
                printResult(Tr::tr("The agent of '%1' is connected.").arg(name));
            else
                exit = failed(printable(done.error()));
            if (--waiting == 0)
                loop.quit();
        });
    }
    loop.exec();
    return exit;
}

Exit validateAgents(const QCommandLineParser &arguments)
{
    return act(arguments, Fleet::Action::Validate);
}

Exit restart(const QCommandLineParser &arguments)
{
    return act(arguments, Fleet::Action::Restart);
}

Exit reinstall(const QCommandLineParser &arguments)
{
    return act(arguments, arguments.isSet("accept-host-key") ? Fleet::Action::ReinstallWithNewHostKey
                                                             : Fleet::Action::Reinstall);
}

Exit address(const QCommandLineParser &arguments)
{
    Session session;
    const QStringList given = arguments.positionalArguments();
    if (!given.isEmpty() || arguments.isSet("reset")) {
        if (const Result<> set = runToEnd(fleetOf(session).setListenerAddress(given.value(0))); !set)
            return failed(set.error());
    }
    const auto setting = runToEnd(fleetOf(session).listenerSetting());
    if (!setting)
        return failed(setting.error());
    printResult(setting->address.isEmpty() ? Tr::tr("loopback") : setting->address);
    if (setting->fromEnvironment)
        printProgress(Tr::tr("That is from CYANO_AGENT_ADDRESS, which beats the setting."));
    return Exit::Success;
}

Exit serveAgents(const QCommandLineParser &)
{
    const Result<> served = agents::serveAsListener();
    return served ? Exit::Success : failed(served.error());
}

} // namespace

Commands agentCommands()
{
    const QStringList instances = {"[INSTANCE...]"};
    const QCommandLineOption newKey("accept-host-key",
                                    Tr::tr("Trust the key that the host has now, as after rebuilding it."));
    return {
        {"agents list",
         Tr::tr("List the hosts' agents, and how far each has come."),
         {},
         {deploymentOption(), jsonOption()},
         listAgents},
        {"agents validate",
         Tr::tr("Check that agents answer."),
         instances,
         {deploymentOption()},
         needingDeployment(validateAgents)},
        {"agents restart",
         Tr::tr("Restart agents."),
         instances,
         {deploymentOption()},
         needingDeployment(restart)},
        {"agents reinstall",
         Tr::tr("Install agents again."),
         instances,
         {deploymentOption(), newKey},
         needingDeployment(reinstall)},
        {"agents address",
         Tr::tr("Show or set where new agents dial back."),
         {"[HOST:PORT]"},
         {{"reset", Tr::tr("Go back to loopback.")}},
         address},
        {"serve-agents", {}, {}, {}, serveAgents},
    };
}

} // namespace cyano::cli
