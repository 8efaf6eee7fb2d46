#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeFabricPlugin(const QString &programFolder);

} // namespace cyano::plugins
