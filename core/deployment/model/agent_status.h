#pragma once

#include <QString>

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
};

/// Where agents dial back.
struct ListenerSetting
{
    /// `HOST:PORT`, or empty for loopback.
    QString address;
    /// It comes from `CYANO_AGENT_ADDRESS`, which beats the setting.
    bool fromEnvironment = false;
};

} // namespace cyano::agents
