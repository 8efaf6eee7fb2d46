#pragma once

#include <QStringList>

namespace cyano::agents {

/// How far a host's agent has come. One that dials back has no Reachable, and is Authenticated by its token.
enum class Stage {
    /// For an address to log in to, or for the host to dial back.
    Waiting,
    Reachable,
    Authenticated,
    Installed,
    Connected,
    Lost,
};

/// `waiting`, `connected` and so on: never translated.
QString stageName(Stage stage);
Stage stageNamed(const QString &name);

/// A machine that dials back with another's credential, as a copy of that one's disk does.
struct RefusedMachine
{
    /// As it calls itself. May be empty.
    QString name;
    QString address;

    /// `web-2 (192.0.2.9)`
    QString text() const;
    bool operator==(const RefusedMachine &) const = default;
};

struct AgentStatus
{
    QString deploymentId;
    /// The compute instance; for a machine that is bound to none, the instance that made it.
    QString instanceId;
    /// Tells apart the machines that one instance made. Empty for a compute instance's own agent.
    QString machine;
    /// `remote`, `init_script`, `plugin` or `provided`.
    QString method;
    Stage stage = Stage::Waiting;
    /// Why it has come no further, as a sentence. Empty if nothing is wrong.
    QString problem;
    QString address;
    /// `Linux 6.1.0 x86_64`
    QString system;
    QString version;
    /// Milliseconds since 1970 in UTC; 0 for never.
    qint64 lastSeen = 0;
    /// What it is running, such as `app_1 create`. Empty if nothing.
    QString operation;
    /// What to run on the host, while a person has to install the agent.
    QString installCommand;
    /// What starts it after a reboot: `system` or `user` for a systemd unit, `task` on Windows, or `none`.
    /// Empty until it has said.
    QString service;
    QString folder;
    /// Those that have dialled lately.
    QList<RefusedMachine> refused;
    /// This machine has none of the addresses that it dials.
    bool isStranded = false;

    /// The instance, and the machine if it has several.
    QString name() const;
    /// Reports the refused machines, in translated sentences. Empty if there are none.
    QString refusalText() const;
    /// For people, translated: "Waiting for an address", "Port reachable".
    QString stageText() const;
    bool operator==(const AgentStatus &) const = default;
};

/// What a person can have done to an agent.
enum class AgentAction {
    /// Checks that it answers.
    Validate,
    /// Through the agent if it answers, and otherwise by logging in to its host.
    Restart,
    Reinstall,
    /// For a host that was rebuilt: the key that it shows now is trusted.
    ReinstallWithNewHostKey,
    /// Has it dial the addresses that are now set.
    Move,
    /// For a host that was moved or restored: the first of its refused machines takes its place.
    AcceptMachine,
};

/// Where agents dial back.
struct ListenerSetting
{
    /// One or more of `HOST:PORT` or `HOST:PORT@LOCAL`, with commas between. Empty for loopback.
    QString address;
    /// It comes from `CYANO_AGENT_ADDRESS`, which beats the setting.
    bool fromEnvironment = false;
    /// For each address that cannot be listened for, why not.
    QStringList problems;
    /// The agents that dial other addresses than these.
    QList<AgentStatus> toMove;
};

} // namespace cyano::agents
