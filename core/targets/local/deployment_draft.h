#pragma once

#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/deployments.h"
#include "core/targets/local/run_environment.h"

namespace cyano::targets {

/// A new deployment, before anything of it is stored.
struct DeploymentDraft
{
    /// With errors in its inputs, it is only good enough for a pre-flight.
    engine::Deployed deployment;
    engine::TypedPasswords passwords;
    Diagnostics errors;
    Diagnostics warnings;
};

/// Of a valid blueprint, with the request's id, inputs and labels. Typed passwords become secrets of the
/// deployment. A child has `secretPaths`, which say instead which of its inputs do.
DeploymentDraft draftDeployment(const DeployRequest &request, const dsl::Blueprint &blueprint,
                                const std::optional<QStringList> &secretPaths,
                                const RunEnvironment &environment);

/// Fails if no deployment can have it.
Result<> checkDeploymentId(const QString &id);

} // namespace cyano::targets
