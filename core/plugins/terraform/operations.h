#pragma once

#include "core/deployment/engine/async_job.h"
#include "core/plugins/terraform/process.h"

namespace cyano::agents {
struct FleetContext;
}

namespace cyano::plugins::tf {

enum class Verb {
    Install,
    Nothing,
    Apply,
    Refresh,
    Plan,
    Reload,
    Import,
    Migrate,
    CheckStatus,
    CheckDrift,
    Destroy,
    /// One of the linters and cost tools, which we do not run.
    Tool,
    /// In place of installing and removing the agent of a compute node that is bound to a machine.
    Bind,
    Unbind,
};

std::optional<Verb> verbOf(const engine::Site &site);

engine::Work perform(Verb verb, engine::Call &call, agents::FleetContext &fleetContext,
                     StopRequest &stopRequest);

/// The refusal of a Tool.
QString notRun(const QString &operation);

} // namespace cyano::plugins::tf
