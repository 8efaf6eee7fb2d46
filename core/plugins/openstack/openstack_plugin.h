#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeOpenStackPlugin(const QString &programFolder);

} // namespace cyano::plugins
