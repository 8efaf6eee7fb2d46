#include "app/cyano/host_shell.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/targets.h"
#include "core/base/tr.h"
#include "core/hosts/fleet/fleet_keeper.h"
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
    ValueList refused;
    for (const agents::RefusedMachine &machine : agent.refused)
        refused.append(ValueMap{{"name", orNull(machine.name)}, {"address", machine.address}});
    return ValueMap{{"node_instance_id", agent.instanceId},
                    {"install_method", agent.method},
                    {"state", agents::stageName(agent.stage)},
                    {"last_seen", timestamp(agent.lastSeen)},
                    {"deployment_id", agent.deploymentId},
                    {"machine", orNull(agent.machine)},
                    {"address", orNull(agent.address)},
                    {"system", orNull(agent.system)},
                    {"version", orNull(agent.version)},
                    {"operation", orNull(agent.operation)},
                    {"problem", orNull(agent.problem)},
                    {"install_command", orNull(agent.installCommand)},
                    {"service", orNull(agent.service)},
                    {"folder", orNull(agent.folder)},
                    {"refused_machines", refused}};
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
    QStringList columns = {"node_instance_id", "install_method", "state",     "address", "system",
                           "version",          "last_seen",      "operation", "service", "folder"};
    if (!arguments.isSet("d"))
        columns.prepend("deployment_id");
    if (std::ranges::any_of(*all, [](const AgentStatus &agent) { return !agent.machine.isEmpty(); }))
        columns.insert(columns.indexOf("install_method"), "machine");
    const Exit printed = printRecords(arguments, records, columns);
    for (const AgentStatus &agent : arguments.isSet("json") ? QList<AgentStatus>() : *all) {
        if (!agent.problem.isEmpty())
            printProgress(printable(agent.instanceId + ": " + agent.problem));
        if (!agent.refused.isEmpty())
            printProgress(printable(agent.instanceId + ": " + agent.refusalText()));
        if (!agent.installCommand.isEmpty())
            printProgress(Tr::tr("To install the agent of '%1', run this on its host:\n%2")
                              .arg(agent.instanceId, agent.installCommand));
    }
    return printed;
}

/// Gives an instance or `INSTANCE/MACHINE` as it is, and for a node its only instance.
Result<QString> resolveAgentName(const QList<AgentStatus> &all, const QString &name)
{
    QStringList ofNode;
    QStringList known;
    for (const AgentStatus &agent : all) {
        if (name == agent.instanceId || name == agent.name())
            return name;
        known.append(agent.name());
        // An instance's id is its node's name and a suffix.
        if (name == agent.instanceId.section(u'_', 0, -2) && !ofNode.contains(agent.instanceId))
            ofNode.append(agent.instanceId);
    }
    if (ofNode.size() == 1)
        return ofNode.first();
    const QString advice = Tr::tr("Name one of these agents: %1.");
    if (!ofNode.isEmpty())
        return fail(advice.arg(ofNode.join(u", ")));
    const QString absence = Tr::tr("'%1' has no agent.").arg(name);
    return fail(known.isEmpty() ? absence : QString(absence + u' ' + advice.arg(known.join(u", "))));
}

/// The agents that the names stand for. No names stand for all.
Result<QList<AgentStatus>> chooseAgents(Session &session, const QString &deploymentId, QStringList names)
{
    Result<QList<AgentStatus>> chosen = runToEnd(fleetOf(session).list(deploymentId));
    if (!chosen)
        return chosen;
    for (QString &name : names) {
        const Result<QString> resolved = resolveAgentName(*chosen, name);
        if (!resolved)
            return resolved.failure();
        name = *resolved;
    }
    chosen->removeIf([&](const AgentStatus &agent) {
        return !names.isEmpty() && !names.contains(agent.instanceId) && !names.contains(agent.name());
    });
    if (chosen->isEmpty())
        return fail(Tr::tr("The deployment '%1' has no agents.").arg(deploymentId));
    return chosen;
}

/// The first argument names it, unless the deployment has only one.
Result<AgentStatus> chooseOneAgent(Session &session, const QCommandLineParser &arguments)
{
    const auto chosen =
        chooseAgents(session, arguments.value("d"), arguments.positionalArguments().mid(0, 1));
    if (!chosen)
        return chosen.failure();
    QStringList names;
    for (const AgentStatus &agent : *chosen)
        names.append(agent.name());
    if (names.size() > 1)
        return fail(Tr::tr("Name one of these agents: %1.").arg(names.join(u", ")));
    return chosen->first();
}

Exit actOn(Session &session, const QList<AgentStatus> &chosen, Fleet::Action action)
{
    QEventLoop loop;
    qsizetype waiting = chosen.size();
    Exit exit = Exit::Success;
    for (const AgentStatus &agent : chosen) {
        fleetOf(session).act(action, agent).then(&loop, [&, name = agent.name()](const Result<> &done) {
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

Exit act(const QCommandLineParser &arguments, Fleet::Action action)
{
    Session session;
    const auto chosen = chooseAgents(session, arguments.value("d"), arguments.positionalArguments());
    return chosen ? actOn(session, *chosen, action) : failed(chosen.error());
}

Exit moveAgents(const QCommandLineParser &arguments)
{
    const QStringList names = arguments.positionalArguments();
    if (!names.isEmpty())
        return act(arguments, Fleet::Action::Move);
    Session session;
    Result<QList<AgentStatus>> chosen = runToEnd(fleetOf(session).list(arguments.value("d")));
    if (!chosen)
        return failed(chosen.error());
    chosen->removeIf([](const AgentStatus &agent) { return agent.method == u"remote"; });
    if (chosen->isEmpty())
        return failed(Tr::tr("No agent dials back, so there is nothing to move."));
    return actOn(session, *chosen, Fleet::Action::Move);
}

Exit acceptMachine(const QCommandLineParser &arguments)
{
    Session session;
    Result<AgentStatus> agent = chooseOneAgent(session, arguments);
    if (!agent)
        return failed(agent.error());
    if (arguments.isSet("from"))
        agent->refused = {{.address = arguments.value("from")}};
    if (agent->refused.isEmpty())
        return failed(Tr::tr("No other machine is dialling back as '%1'.").arg(agent->name()));
    if (agent->refused.size() > 1)
        return failed(
            printable(agent->refusalText() + u' ' + Tr::tr("Choose the machine with --from ADDRESS.")));
    return actOn(session, {*agent}, Fleet::Action::AcceptMachine);
}

Exit showAgentLog(const QCommandLineParser &arguments)
{
    Session session;
    const Result<AgentStatus> agent = chooseOneAgent(session, arguments);
    const Result<QString> log = agent ? runToEnd(fleetOf(session).log(*agent)) : agent.failure();
    if (!log)
        return failed(printable(log.error()));
    for (const QString &line : QString(*log).remove(u'\r').split(u'\n', Qt::SkipEmptyParts))
        printResult(printable(line));
    return Exit::Success;
}

Exit logInToHost(const QCommandLineParser &arguments)
{
    Session session;
    const QStringList words = arguments.positionalArguments();
    agents::FleetKeeper keeper(QCoreApplication::applicationDirPath());
    Result<QString> name = words.first();
    if (!chosenManager()) {
        // Listing the agents would log in to every host.
        const Result<QList<agents::Record>> records = keeper.read(arguments.value("d"));
        name = records
                   ? resolveAgentName(QList<AgentStatus>(records->cbegin(), records->cend()), words.first())
                   : records.failure();
    }
    if (!name)
        return failed(printable(name.error()));
    const AgentStatus agent{.deploymentId = arguments.value("d"),
                            .instanceId = name->section(u'/', 0, 0),
                            .machine = name->section(u'/', 1)};
    if (const auto possible = runToEnd(fleetOf(session).shellCommand(agent)); !possible)
        return failed(printable(possible.error()));
    const auto shell = runToEnd(keeper.openShell(agent));
    const Result<int> status =
        shell ? runToEnd(runInShell(*shell, words.mid(1).join(u' '))) : shell.failure();
    return status ? Exit(*status) : failed(printable(status.error()));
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
        if (const Result<> set = runToEnd(fleetOf(session).setListenerAddress(given.join(u','))); !set)
            return failed(set.error());
    }
    const auto setting = runToEnd(fleetOf(session).listenerSetting());
    if (!setting)
        return failed(setting.error());
    printResult(setting->address.isEmpty() ? Tr::tr("loopback") : setting->address);
    if (setting->fromEnvironment)
        printProgress(
            Tr::tr("This address comes from CYANO_AGENT_ADDRESS, which overrides the stored setting."));
    for (const QString &problem : setting->problems)
        printProgress(printable(problem));
    if (!setting->toMove.isEmpty())
        printProgress(Tr::tr("Agents that dial another address: %1. 'cyano agents move' moves them.")
                          .arg(setting->toMove.size()));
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
    const QCommandLineOption newKey(
        "accept-host-key", Tr::tr("Accept another host key or machine, as after rebuilding the host."));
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
        {"agents logs",
         Tr::tr("Show the end of an agent's own log."),
         {"[INSTANCE]"},
         {deploymentOption()},
         needingDeployment(showAgentLog)},
        {"agents ssh",
         Tr::tr("Log in to an agent's host, or run a command there."),
         {"INSTANCE", "[COMMAND...]"},
         {deploymentOption()},
         needingDeployment(logInToHost)},
        {"agents accept",
         Tr::tr("Let a refused machine take the place of a host that was moved or restored."),
         {"[INSTANCE]"},
         {deploymentOption(), {"from", Tr::tr("The machine's address, if several are refused."), "ADDRESS"}},
         needingDeployment(acceptMachine)},
        {"agents move",
         Tr::tr("Have agents dial back to the address that is now set."),
         instances,
         {deploymentOption()},
         moveAgents},
        {"agents address",
         Tr::tr("Show or set where new agents dial back."),
         {"[HOST:PORT[@LOCAL]...]"},
         {{"reset", Tr::tr("Go back to the loopback address, which only this machine can reach.")}},
         address},
        {"serve-agents", {}, {}, {}, serveAgents},
    };
}

} // namespace cyano::cli
