#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/deployment/workflow/extension.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeUtilitiesPlugin(const QString &programFolder);
workflow::Extension utilitiesExtension();

} // namespace cyano::plugins
