#include "core/plugins/cloudstack/cloudstack_plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeCloudStackPlugin(const QString &)
{
    return nullptr;
}

} // namespace cyano::plugins
