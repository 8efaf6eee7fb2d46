#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/deployment/workflow/extension.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeOpenStackPlugin(const QString &programFolder);
workflow::Extension openStackExtension();

} // namespace cyano::plugins
