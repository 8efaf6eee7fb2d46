#pragma once

#include "core/base/async.h"
#include "core/deployment/model/agent_status.h"

namespace cyano::targets {

/// Follows the agents of one deployment, or of all. While it lives, `remote` hosts are probed every few
/// seconds.
class FleetWatch : public QObject
{
    Q_OBJECT

public:
    /// By deployment, then instance. Empty until the first `changed`.
    virtual const QList<agents::AgentStatus> &agents() const = 0;

signals:
    void changed();
    /// The list may be out of date.
    void failed(const QString &message);
};

/// The agents of a target's deployments. No call blocks. An empty deployment id stands for them all.
class Fleet : public QObject
{
    Q_OBJECT

public:
    using Action = agents::AgentAction;

    using QObject::QObject;

    /// Probes `remote` hosts first, which can take some seconds.
    virtual Async<QList<agents::AgentStatus>> list(const QString &deploymentId) = 0;
    virtual std::unique_ptr<FleetWatch> watch(const QString &deploymentId) = 0;
    /// Answers once the agent is connected, or with the stage and cause of the failure. Only the agent's
    /// deployment, instance, machine and refused machines are read.
    virtual Async<> act(Action action, const agents::AgentStatus &agent) = 0;
    /// The end of the agent's own log.
    virtual Async<QString> log(const agents::AgentStatus &agent) = 0;
    /// A program and its arguments that log in to the agent's host from a terminal. They hold no secret.
    virtual Async<QStringList> shellCommand(const agents::AgentStatus &agent) = 0;

    virtual Async<agents::ListenerSetting> listenerSetting() = 0;
    /// For agents installed from now on. Refuses what is not a list of addresses; empty goes back to
    /// loopback.
    virtual Async<> setListenerAddress(const QString &address) = 0;
};

} // namespace cyano::targets
