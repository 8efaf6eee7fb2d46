#include "core/plugins/fabric/fabric_plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeFabricPlugin(const QString &)
{
    return nullptr;
}

} // namespace cyano::plugins
