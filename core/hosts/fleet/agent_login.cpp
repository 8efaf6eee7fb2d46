// The part of Agent that logs in to its host.

#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/relay.h"

#include <QElapsedTimer>

namespace cyano::agents {

using namespace std::chrono_literals;
using transport::RemoteError;
using Shell = std::shared_ptr<transport::RemoteShell>;

namespace {

transport::Remote<Shell> logInOnce(FleetContext &fleetContext, AgentConfig config, QString installedEndpoint,
                                   std::function<void()> onReached)
{
    const auto unusable = [](const QString &reason) {
        return Failure<RemoteError>{
            {RemoteError::Stage::Connecting, RemoteError::Cause::BadSettings, reason}};
    };
    if (config.address.isEmpty())
        co_return unusable(Tr::tr(
            "It has no address. Give the host an ip property, or have an operation set the runtime property ip."));
    if (!config.settings.contains("user") && (config.placement.isWindows || !transport::hasSshConfig()))
        co_return unusable(Tr::tr("Its agent_config names no user."));
    const Result<transport::HostKeys> known = fleetContext.registry.hostKeys(config.deploymentKey);
    if (!known)
        co_return unusable(known.error());

    const auto complete = [&](auto login) {
        login.hostKeys = *known;
        // At a new address it must still be the same machine.
        if (known->contains(installedEndpoint))
            login.hostKeys.insert(config.endpoint(), known->value(installedEndpoint));
        login.onReached = onReached;
        return login;
    };
    transport::Remote<Shell> connecting =
        config.placement.isWindows ? transport::connectWinRm(complete(config.winRmLogin()))
        : fleetContext.pool        ? fleetContext.pool->connect(complete(config.sshLogin()))
                                   : transport::connectSsh(complete(config.sshLogin()));
    const Result<Shell, RemoteError> shell = co_await attempt(std::move(connecting));
    if (!shell) {
        RemoteError error = shell.error();
        if (error.cause == RemoteError::Cause::HostKeyChanged)
            error.message +=
                u' '
                + Tr::tr(
                    "This is not the machine that the agent was installed on, so check where its address leads. "
                    "If the host was rebuilt, 'cyano agents reinstall --accept-host-key' trusts the new one.");
        co_return Failure<RemoteError>{error};
    }
    if ((*shell)->hostKeys() != *known) {
        if (const Result<> kept =
                fleetContext.registry.addHostKeys(config.deploymentKey, (*shell)->hostKeys());
            !kept)
            co_return unusable(kept.error());
    }
    co_return *shell;
}

} // namespace

QString Agent::installedEndpoint() const
{
    AgentConfig installed = m_config;
    if (!m_record.dialsBack() && m_record.stage >= Stage::Installed && !m_record.address.isEmpty()
        && !m_config.isMade)
        installed.address = m_record.address;
    return installed.endpoint();
}

Connect Agent::connector() const
{
    return [&fleetContext = m_fleetContext, config = m_config, endpoint = installedEndpoint()] {
        return logInOnce(fleetContext, config, endpoint, [] {});
    };
}

Async<Shell> Agent::logIn(bool isPatient)
{
    // A machine that is booting refuses connections, and then logins until its keys are in place.
    const int bootSeconds = m_record.isWindows ? 900 : 300;
    const auto patience =
        m_config.duration("install_timeout", isPatient ? m_config.isStanding ? 20 : bootSeconds : 0);
    const auto loginPatience = m_config.isStanding ? 0s : m_record.isWindows ? 300s : 60s;
    const QString endpoint = installedEndpoint();
    QElapsedTimer waited;
    QElapsedTimer rejected;
    waited.start();
    for (;;) {
        const std::function<void()> onReached = [this] {
            if (m_record.stage == Stage::Waiting)
                std::ignore = reach(Stage::Reachable);
        };
        const Result<Shell, RemoteError> shell =
            co_await attempt(logInOnce(m_fleetContext, m_config, endpoint, onReached));
        if (shell)
            co_return *shell;
        const RemoteError &error = shell.error();
        const bool isRejected = agents::isRejected(error);
        if (isRejected && !rejected.isValid())
            rejected.start();
        if (!error.retry.mayHelp() || error.cause == RemoteError::Cause::WrongUser
            || waited.elapsed() >= patience.count()
            || (isRejected && rejected.elapsed() >= loginPatience / 1ms))
            co_return failure(error.message);
        co_await reach(m_record.stage, error.message);
        // Many rejected logins in a row would lock the account.
        const auto pause = isRejected ? (m_record.isWindows ? 15s : 3s) : 250ms;
        co_await delay(pause);
    }
}

Async<> Agent::installByLogin(QByteArray installer, bool isPatient)
{
    const auto recordAddress = [this] {
        m_record.address = m_config.address;
        return m_fleetContext.registry.setAddress(m_record.id, m_record.address);
    };
    // An agent that is there keeps its record, so that it can still be used if this fails.
    const bool isThere = m_record.stage >= Stage::Installed;
    if (!isThere) {
        co_await recordAddress();
        co_await reach(Stage::Waiting);
    } else if (m_record.dialsBack()) {
        co_await reach(Stage::Lost, Tr::tr("It has stopped dialling back."));
    }
    Shell shell = co_await logIn(isPatient);
    if (!isThere)
        co_await reach(Stage::Authenticated);
    // It may yet mount the home folder, grant sudo or hold the package manager's lock.
    if (isPatient && !m_record.isWindows)
        shell = co_await awaitCloudInit(shell);
    const QString lateness = Tr::tr("Its installer did not finish in 3 minutes.");
    const auto relay = co_await attempt(
        within(openRelay(shell, m_config.placement, std::move(installer), std::nullopt), 3min, lateness));
    if (!relay && isThere) {
        co_return fail(Tr::tr("The agent of '%1' was not reinstalled. %2")
                           .arg(m_record.instanceId, relay.error().message));
    }
    if (!relay)
        co_return failure(relay.error());
    if (m_record.dialsBack())
        co_return co_await attempt(awaitDialling());
    co_await recordAddress();
    co_await reach(Stage::Installed);
    const Message ping{.verb = "order", .subject = "ping"};
    const Result<Message, LinkError> answer = co_await attempt((*relay)->ask(ping));
    if (!answer)
        co_return failure(answer.error());
    co_await m_fleetContext.registry.setHeard(m_record.id, QString::fromUtf8(answer->body));
    co_await refresh();
    log(model::Level::Info, Tr::tr("Agent: %1. %2").arg(m_record.stageText(), m_record.system));
    co_return {};
}

Async<> Agent::orderByLogin(QByteArray line)
{
    const std::shared_ptr<Link> way = makeRelayLink(connector(), m_config.placement);
    const Result<QString, LinkError> answer = co_await attempt(way->order(std::move(line), 2min));
    if (!answer)
        co_return failure(answer.error());
    if (m_record.dialsBack())
        co_return co_await attempt(validate(60s));
    co_return m_fleetContext.registry.setHeard(m_record.id, *answer);
}

} // namespace cyano::agents
