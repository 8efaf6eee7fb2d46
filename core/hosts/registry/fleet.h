#pragma once

#include "core/base/reply.h"
#include "core/hosts/registry/status.h"

namespace cyano::agents {

/// Follows the agents of one deployment, or of all. While it lives, `remote` hosts are probed every few
/// seconds.
class FleetWatch : public QObject
{
    Q_OBJECT

public:
    /// By deployment, then instance. Empty until the first `changed`.
    virtual const QList<AgentStatus> &agents() const = 0;

signals:
    void changed();
    /// The list may be out of date.
    void failed(const QString &message);
};

/// Where agents dial back.
struct ListenerSetting
{
    /// `HOST:PORT`, or empty for loopback.
    QString address;
    /// It comes from `CYANO_AGENT_ADDRESS`, which beats the setting.
    bool fromEnvironment = false;
};

/// The agents of a target's deployments. No call blocks. An empty deployment id stands for them all.
class Fleet : public QObject
{
    Q_OBJECT

public:
    enum class Action {
        /// Checks that it answers.
        Validate,
        /// Through the agent if it answers, and otherwise by logging in to its host.
        Restart,
        Reinstall,
        /// For a host that was rebuilt: the key that it shows now is trusted.
        ReinstallWithNewHostKey,
    };

    using QObject::QObject;

    /// Probes `remote` hosts first, which can take some seconds.
    virtual void list(const QString &deploymentId, Reply<QList<AgentStatus>> reply) = 0;
    virtual std::unique_ptr<FleetWatch> watch(const QString &deploymentId) = 0;
    /// Answers once the agent is connected, or with the stage and cause of the failure. Only the agent's
    /// deployment, instance and machine are read.
    virtual void act(Action action, const AgentStatus &agent, Reply<> reply) = 0;

    virtual void listenerSetting(Reply<ListenerSetting> reply) = 0;
    /// For agents installed from now on. Refuses what is not `HOST:PORT`; empty goes back to loopback.
    virtual void setListenerAddress(const QString &address, Reply<> reply) = 0;
};

/// Of this machine's deployments. `programFolder` holds `cyano`. It does no work until it is asked.
std::unique_ptr<Fleet> makeLocalFleet(const QString &programFolder);

} // namespace cyano::agents
