#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/relay.h"

namespace cyano::agents {

using namespace std::chrono_literals;
using model::Level;

Agent::Agent(FleetContext &fleetContext, AgentConfig config, Record record)
    : m_fleetContext(fleetContext), m_config(std::move(config)), m_record(std::move(record))
{
    m_config.placement = m_record.asInstalled(m_config.placement);
}

std::shared_ptr<Link> Agent::link() const
{
    return m_record.dialsBack() ? makeListenerLink(m_record.id, m_record.dials, m_fleetContext.programFolder)
                                : makeRelayLink(connector(), m_config.placement);
}

Result<> Agent::refresh()
{
    const auto found = m_fleetContext.registry.find(m_record.id);
    if (!found)
        return found.failure();
    if (!*found)
        return fail(Tr::tr("The agent of '%1' has been removed.").arg(m_record.instanceId));
    m_record = **found;
    return {};
}

Result<> Agent::reach(Stage stage, const QString &problem)
{
    if (stage == m_record.stage && problem == m_record.problem)
        return {};
    m_record.stage = stage;
    m_record.problem = problem;
    log(Level::Info, Tr::tr("Agent: %1. %2").arg(m_record.stageText(), problem).trimmed());
    return m_fleetContext.registry.setStage(m_record.id, stage, problem);
}

Failure<QString> Agent::failure(const QString &cause)
{
    if (m_record.stage >= Stage::Connected) {
        // The listener knows best about those that dial it.
        if (!m_record.dialsBack())
            std::ignore = m_fleetContext.registry.setLost(m_record.id, cause);
        return fail(Tr::tr("The agent of '%1' is lost. %2").arg(m_record.instanceId, cause));
    }
    std::ignore = m_fleetContext.registry.setStage(m_record.id, m_record.stage, cause);
    return fail(Tr::tr("The agent of '%1' got no further than the stage '%2'. %3")
                    .arg(m_record.instanceId, m_record.stageText(), cause));
}

Async<> Agent::install()
{
    if (m_record.dialsBack()) {
        co_await awaitDialling();
    } else {
        const QByteArray installer = Dialect::of(m_record.isWindows).installer(m_config.placement, {});
        co_await installByLogin(installer, true);
    }
    if (m_record.service == u"none" && !m_record.isWindows && m_config.placement.service != u"detach") {
        log(Level::Warning,
            Tr::tr(
                "The agent of '%1' has no service, which needs systemd and either sudo without a password or "
                "lingering. It will not start with its host, and on a host with KillUserProcesses it ends at "
                "logout, as do the daemons that scripts start.")
                .arg(m_record.instanceId));
    }
    co_return {};
}

Async<> Agent::start()
{
    return m_record.dialsBack() ? awaitDialling() : orderByLogin("start");
}

Async<> Agent::validate(std::chrono::milliseconds limit, std::shared_ptr<Link> way)
{
    if (m_record.dialsBack() && m_record.dials.isEmpty())
        co_return failure(Tr::tr("It has never dialled back."));
    if (!way)
        way = link();
    const Result<QString, LinkError> answer = co_await attempt(way->order("ping", limit));
    m_wasRejected = !answer && answer.error().isRejection;
    if (m_wasRejected)
        co_await m_fleetContext.registry.setRejected(m_record.id);
    if (!answer)
        co_return failure(answer.error());
    co_return m_record.dialsBack() ? Result<>() : m_fleetContext.registry.setHeard(m_record.id, *answer);
}

Async<> Agent::restart()
{
    if (m_record.dialsBack() && m_record.stage == Stage::Connected) {
        const std::shared_ptr<Link> way = link();
        const Result<QString, LinkError> answer = co_await attempt(way->order("restart", 10s));
        if (answer)
            co_return co_await attempt(validate(60s));
    }
    if (m_record.dialsBack() && !m_config.hasLogin()) {
        co_return failure(
            Tr::tr("It does not answer, and its agent_config has no address, user and key or password "
                   "to log in with. Restart its host, or reinstall it."));
    }
    co_return co_await attempt(orderByLogin("restart"));
}

QString Agent::instructionFor(const QString &command) const
{
    const QString host = m_record.address.isEmpty() ? m_config.address : m_record.hostText();
    const QString user = m_record.user.isEmpty() ? m_config.placement.user : m_record.user;
    if (host.isEmpty())
        return Tr::tr("Run this on its host: %1").arg(command);
    return user.isEmpty() ? Tr::tr("Run this on %1: %2").arg(host, command)
                          : Tr::tr("Run this on %1 as %2: %3").arg(host, user, command);
}

Async<> Agent::reinstall()
{
    return reinstallFor(Invited::EnrolledMachine);
}

Async<> Agent::reinstallOnNewMachine()
{
    Registry &registry = m_fleetContext.registry;
    const transport::HostKeys before = co_await registry.hostKeys(m_record.deploymentKey);
    QStringList endpoints{m_config.endpoint(), installedEndpoint()};
    if (const auto jump = m_config.sshLogin().jump)
        endpoints.append(jump->endpoint());
    for (const QString &endpoint : std::as_const(endpoints))
        co_await registry.forgetHostKey(m_record.deploymentKey, endpoint);
    m_record.address.clear();
    m_record.user.clear();
    m_config.placement = m_record.asInstalled(m_config.placement);
    const Result<> done = co_await attempt(reinstallFor(Invited::AnyMachine));
    // Where no new key was met, the old one holds again, or the next login would trust any host.
    if (!done)
        std::ignore = registry.addHostKeys(m_record.deploymentKey, before);
    co_return done;
}

Async<> Agent::reinstallFor(Invited invited)
{
    const Dialect &dialect = Dialect::of(m_record.isWindows);
    if (!m_record.dialsBack())
        co_return co_await attempt(installByLogin(dialect.installer(m_config.placement, {}), false));
    if (m_record.stage == Stage::Connected) {
        const std::shared_ptr<Link> way = link();
        const Result<QString, LinkError> answer = co_await attempt(way->order("update", 15s));
        if (answer)
            co_return co_await attempt(validate(60s));
    }
    if (!m_record.machine.isEmpty())
        co_return failure(Tr::tr("It does not answer, and only its own first boot can install it."));
    const DialBack dial =
        co_await inviteHost(m_fleetContext.registry, m_config, m_fleetContext.programFolder, invited);
    if (!m_config.hasLogin()) {
        co_return failure(Tr::tr("It does not answer, and there is no login for its host.") + u' '
                          + instructionFor(dialect.command("install", dial)));
    }
    co_return co_await attempt(installByLogin(dialect.installer(m_config.placement, dial), false));
}

Async<> Agent::stop()
{
    // One that dials back must stay, to be told to remove itself.
    if (m_record.dialsBack() || m_record.stage < Stage::Installed)
        co_return {};
    const std::shared_ptr<Link> way = link();
    const Result<QString, LinkError> answer = co_await attempt(way->order("quit", 60s));
    if (!answer) {
        log(Level::Warning, failure(answer.error()).error);
        co_return {};
    }
    if (*answer == u"running") {
        log(Level::Warning,
            Tr::tr(
                "Its user may not stop the service, so the agent of '%1' keeps running until it is removed.")
                .arg(m_record.instanceId));
        co_return {};
    }
    co_return m_fleetContext.registry.setStage(m_record.id, Stage::Installed, Tr::tr("It was stopped."));
}

} // namespace cyano::agents
