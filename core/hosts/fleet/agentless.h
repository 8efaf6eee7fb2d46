#pragma once

#include "core/base/value.h"
#include "core/system/transport/remote_shell.h"

#include <functional>

namespace cyano::engine {
class Call;
class Job;
} // namespace cyano::engine

namespace cyano::agents {

/// A script for a host that has no agent.
struct AgentlessScript
{
    /// As the script plugin's `script_path`: a file of the blueprint, or a URL. Or else the `source` itself.
    QString path;
    QString source;
    /// Its environment; `process.env` beats it.
    ValueMap variables;
    /// As the script plugin's: `cwd`, `args`, `env`, `command_prefix`, `log_stdout`... Also
    /// `base_dir`, which holds the agent's folder.
    Value process;
    bool sudo = false;
    /// Both optional.
    QString sudoUser;
    QString sudoPassword;
    /// How long the host may be out of touch, if the blueprint says.
    std::optional<std::chrono::seconds> reconnectTimeout;
};

/// Gives an open shell on the host. It is called again after a connection has dropped.
using Connect = std::function<transport::Remote<std::shared_ptr<transport::RemoteShell>>()>;

/// Runs the script on a POSIX host with `ctx`, streamed logs and cancel, finishes the call, and leaves
/// nothing on the host. A failure to connect at first fails the attempt, so that it may be retried.
std::unique_ptr<engine::Job> runAgentless(engine::Call &call, AgentlessScript script, Connect connect,
                                          const QString &programFolder);

} // namespace cyano::agents
