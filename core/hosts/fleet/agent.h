#pragma once

#include "core/hosts/fleet/agentless.h"
#include "core/hosts/fleet/link.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/registry/config.h"

namespace cyano::agents {

/// What the agents of one thread share.
struct FleetContext
{
    explicit FleetContext(QString programFolder) : programFolder(std::move(programFolder)) {}
    /// Its links must be gone by then.
    ~FleetContext() { transport::finishWinRm(); }

    QString programFolder;
    Registry registry;
    /// Null if no session is to be kept.
    std::unique_ptr<transport::SshPool> pool;
};

/// Installs, checks and removes one host's agent, and keeps its record true. A failure names the stage that
/// was reached and the cause.
class Agent
{
public:
    std::function<void(model::Level, const QString &)> log = [](model::Level, const QString &) {};

    Agent(FleetContext &fleetContext, AgentConfig config, Record record);

    const AgentConfig &config() const { return m_config; }
    const Record &record() const { return m_record; }
    std::shared_ptr<Link> link() const;
    /// Whether `validate` failed because the host turned our login down.
    bool wasRejected() const { return m_wasRejected; }

    /// Each ends with the agent connected. To install one that dials back is to wait for it.
    Async<> install();
    Async<> start();
    Async<> restart();
    Async<> reinstall();
    /// On a host that was rebuilt: the host key, machine, user and folder on record no longer hold.
    Async<> reinstallOnNewMachine();
    /// By that link if one is given, so that its session is used again.
    Async<> validate(std::chrono::milliseconds limit, std::shared_ptr<Link> way = nullptr);
    /// To the listener's addresses as they are now set.
    Async<> move();
    /// Gives its credential to the refused machine at that address.
    Async<> accept(QString address);
    /// These two only warn of a host that cannot be reached, so that it can still be deleted.
    Async<> stop();
    Async<> remove();

    /// The end of the agent's own log.
    Async<QString> readLog();
    /// Fails unless there is an SSH login for its host.
    Result<> checkShell() const;
    Async<std::shared_ptr<transport::RemoteShell>> openShell();

private:
    Async<> moveTo(QString dials);
    Async<> reinstallFor(Invited invited);
    /// A sentence that says where and as whom to run the command, and then the command.
    QString instructionFor(const QString &command) const;
    /// Where the host key of the machine that it was installed on is filed.
    QString installedEndpoint() const;
    Connect connector() const;
    Async<> installByLogin(QByteArray installer, bool isPatient);
    Async<std::shared_ptr<transport::RemoteShell>> logIn(bool isPatient);
    /// Logs in again if the host restarts meanwhile.
    Async<std::shared_ptr<transport::RemoteShell>>
    awaitCloudInit(std::shared_ptr<transport::RemoteShell> shell);
    Async<> orderByLogin(QByteArray line);
    Async<> removeFromHost();
    Async<> awaitDialling();
    Async<QString> invite();
    Result<> reach(Stage stage, const QString &problem = {});
    /// Also records it.
    Failure<QString> failure(const QString &cause);
    Result<> refresh();

    FleetContext &m_fleetContext;
    AgentConfig m_config;
    Record m_record;
    bool m_wasRejected = false;
};

} // namespace cyano::agents
