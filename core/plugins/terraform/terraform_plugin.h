#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeTerraformPlugin(const QString &programFolder);

/// Removes the files of variables and logins that a killed run has left. Fails while its Terraform is still
/// at work. The caller holds the deployment's lock.
Result<> tidyTerraformFolders(const model::Deployment &deployment);

} // namespace cyano::plugins
