#include "core/plugins/openstack/openstack_plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeOpenStackPlugin(const QString &)
{
    return nullptr;
}

} // namespace cyano::plugins
