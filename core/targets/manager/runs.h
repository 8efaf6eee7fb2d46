#pragma once

#include "core/targets/manager/connection.h"

// The requests that change a deployment. None is sent twice: when a reply is lost, the manager is asked what
// became of the request.

namespace cyano::manager {

/// Warnings about the options that only this machine's engine has.
Diagnostics ignoredOptions(const model::RunOptions &options);

/// Checks the workflow and its parameters against the deployment's own. An uninstall of what is not installed
/// may start nothing.
Step<targets::Launch> startRun(Connection &connection, targets::RunRequest request);
/// With `force`, operations that were under way are run again rather than waited for.
Step<targets::Launch> resumeRun(Connection &connection, QString executionId, bool force);
Step<> cancelRun(Connection &connection, QString executionId, bool kill);
Step<> setProperty(Connection &connection, model::Intervention edit);
/// Answers once it is gone. The blueprints that were published for it alone go with it, and its leftovers are
/// kept on this machine.
Step<> removeDeployment(Connection &connection, QString deploymentId, bool force);

/// Until it has ended, whichever way.
Step<model::Execution> awaitExecution(Client &client, QString executionId);
/// Sends a request that changes something. If the reply is lost, `look` is read until the manager answers,
/// and `isDone` tells from that whether the request arrived; if so, that answer stands for the reply.
Step<Value> sendOnce(Client &client, Request request, Request look,
                     std::function<bool(const Value &)> isDone);

} // namespace cyano::manager
