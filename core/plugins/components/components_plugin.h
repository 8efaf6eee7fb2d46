#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/deployment/workflow/extension.h"

namespace cyano::plugins {

/// The operations that the base types give to `cfy_extensions`.
std::unique_ptr<engine::Plugin> makeComponentsPlugin(const QString &programFolder);

workflow::Extension componentExtension();
workflow::Extension sharedResourceExtension();
workflow::Extension passwordSecretExtension();

} // namespace cyano::plugins
