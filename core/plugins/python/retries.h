#pragma once

#include "core/deployment/engine/call.h"

namespace cyano::python {

/// What `ctx.operation.max_retries` gives. Ansible's plugin divides a playbook's tags among so many attempts.
int retriesOnRequest(const engine::Call &call);

/// Says whether, how often and when to try again after a plugin has raised an exception. `raised` has the
/// `kind` and `retry_after` that operation.py gives.
engine::OperationError withRetryAdvice(const QString &message, const Value &raised, const engine::Call &call);

} // namespace cyano::python
