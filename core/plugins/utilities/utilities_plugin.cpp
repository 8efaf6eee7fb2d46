#include "core/plugins/utilities/utilities_plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeUtilitiesPlugin(const QString &)
{
    return nullptr;
}

} // namespace cyano::plugins
