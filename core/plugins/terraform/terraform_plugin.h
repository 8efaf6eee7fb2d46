#pragma once

#include "core/engine/plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeTerraformPlugin(const QString &programFolder);

} // namespace cyano::plugins
