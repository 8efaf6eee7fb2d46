#include "core/plugins/terraform/terraform_plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeTerraformPlugin(const QString &)
{
    return nullptr;
}

} // namespace cyano::plugins
