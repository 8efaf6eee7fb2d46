#pragma once

#include "core/base/async.h"
#include "core/deployment/model/records.h"

namespace cyano::secrets {
class Vault;
}

// All that a plugin may reach outside its own deployment. No call blocks.

namespace cyano::engine {

class ChildService;
class ExecutionService;

/// The deployments that the target has, the run's own among them. A rehearsal has only that one's tree.
class DeploymentService
{
public:
    virtual ~DeploymentService() = default;

    virtual Async<QList<model::Deployment>> deployments() = 0;
    /// Their runtime properties and notes are sealed; see Evaluator::unseal.
    virtual Async<QList<model::Instance>> instancesOf(model::Deployment deployment) = 0;

    /// For reading other deployments whole, and running their workflows. Null if the target cannot.
    virtual ExecutionService *executions() { return nullptr; }
    /// For making, changing and removing the children of the run's deployment. Null if the target cannot.
    virtual ChildService *children() { return nullptr; }
};

/// The user's secrets. A rehearsal reads only placeholders, and changes nothing.
class SecretService
{
public:
    explicit SecretService(secrets::Vault &vault) : m_vault(vault) {}

    /// As it is now. It is masked for the rest of the run.
    Async<QString> read(QString name);
    /// Fetches the secrets that `work` asks for, so that doing it again does not block.
    Async<> loadFor(std::function<void()> work);
    /// Without masking it, for one that may be public. Empty if there is none.
    Async<std::optional<QString>> peek(QString name);
    /// Whether it is in the keychain, rather than missing or given by the environment.
    Async<bool> isStored(QString name);
    /// Null removes it.
    Async<> write(QString name, Value value);
    /// Fails, in the keyring's own words, if that is missing or locked.
    Async<> checkWritable();
    /// Waits for the keyring to take the secrets that the run has just made. Setting a note before then would
    /// hold up the whole run instead.
    Async<> finishKeeping();

private:
    secrets::Vault &m_vault;
};

struct Services
{
    DeploymentService &deployments;
    SecretService &secrets;
};

} // namespace cyano::engine
