#pragma once

#include "core/deployment/engine/evaluator.h"

namespace cyano::plugins::tf {

/// What a person does to one module between workflows. The caller holds the deployment's lock. Each function
/// blocks, and lets Terraform use this process's terminal.
struct Maintenance
{
    const engine::Deployed &deployment;
    engine::Evaluator &evaluator;
    secrets::Vault &vault;
    /// A node or an instance; empty for the only module.
    QString module;
    std::function<void(const QString &)> say;

    /// Runs Terraform with these arguments, on the source and settings that were last applied.
    Result<> run(const QStringList &arguments) const;
    /// Takes what the backend holds now, and the cloud that the environment names now, for the module's own.
    Result<> adopt() const;
};

} // namespace cyano::plugins::tf
