#pragma once

#include "core/blueprint/dsl/functions.h"
#include "core/deployment/store/store.h"
#include "core/deployment/workflow/topology.h"

namespace cyano::secrets {
class Vault;
}

namespace cyano::engine {

/// A deployment in memory. Runtime properties are sealed.
struct Deployed
{
    model::Deployment record;
    workflow::Topology topology;
    /// Whether its operations only pretend.
    bool isRehearsal = false;

    /// Of the revision in force.
    const dsl::Blueprint &blueprint() const { return *topology.blueprint(); }
};

/// The revision's copy of a script or other resource, or the original until it has been stored.
QString resourceFile(const model::Revision &revision, const QString &name);

/// Reads the instances of `deployment.record`, and those of their revisions and the one in force that it
/// lacks.
Result<> loadTopology(store::Store &store, Deployed &deployment);
Result<Deployed> loadDeployed(store::Store &store, const QString &id);

/// The names of the secrets that its revisions ask for, or its instances hold.
QStringList secretsOf(const Deployed &deployment);
/// Has the vault know those and the deployment's own, and keep for it what is sealed. It blocks.
void openSecrets(secrets::Vault &vault, const Deployed &deployment);
/// By its name in clear, though that may be stored sealed. Null if there is none.
const Entry *findProperty(const model::Instance &instance, const QString &name, secrets::Vault *vault);

} // namespace cyano::engine
