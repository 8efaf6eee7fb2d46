#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/deployment/workflow/extension.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeTerraformPlugin(const QString &programFolder);
workflow::Extension terraformExtension();

} // namespace cyano::plugins
