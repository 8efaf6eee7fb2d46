#include "core/plugins/agent/agent_plugin.h"

namespace cyano::plugins {

std::unique_ptr<engine::Plugin> makeAgentPlugin(const QString &)
{
    return nullptr;
}

} // namespace cyano::plugins
