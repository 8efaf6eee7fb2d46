#pragma once

#include "core/deployment/engine/evaluator.h"
#include "core/hosts/registry/registry.h"
#include "core/system/transport/ssh.h"
#include "core/system/transport/winrm.h"

namespace cyano::agents {

/// All that a blueprint says about one host's agent, with its secrets in clear.
struct AgentConfig
{
    QString deploymentKey;
    QString instanceId;
    QString method;
    Placement placement;
    /// From the weakest to the strongest: `agent_config`, `cloudify_agent`, the same among the runtime
    /// properties and among the install operation's inputs. The entries of `extra` are among the others.
    Value settings;
    /// Empty while it has none.
    QString address;
    /// The blueprint spells its address out, so it is no machine that is still booting.
    bool isStanding = false;
    /// Whether the deployment made the machine, and its jump host.
    bool isMade = false;
    bool isJumpHostMade = false;

    /// `inputs` are those of the operation under way, evaluated.
    static Result<AgentConfig> read(const engine::Deployed &deployment, const model::Instance &host,
                                    engine::Evaluator &evaluator, const Value &inputs = {});

    /// What its record starts as.
    Record blankRecord() const;
    bool dialsBack() const { return method != u"remote"; }
    /// Whether it says who to log in as, and where.
    bool hasLogin() const;
    transport::SshLogin sshLogin() const;
    transport::WinRmLogin winRmLogin() const;
    /// `host:port`, as host keys are filed.
    QString endpoint() const;
    /// A setting in seconds.
    std::chrono::milliseconds duration(const QString &name, int otherwise) const;
    int maxWorkers() const;
};

/// The same settings as the node's properties and install operation have them, with no function evaluated.
Value writtenSettings(const dsl::Node &host);
bool isWindowsHost(const dsl::Node &host);
/// For the folder and the service of an agent.
QString agentName(const QString &wanted, const QString &deploymentKey);

} // namespace cyano::agents
