#pragma once

#include "core/deployment/engine/plugin_list.h"
#include "core/plugins/cloud/inventory_source.h"

namespace cyano::app {

/// The one list of the plugins that both programs have.
engine::PluginList plugins();
/// Those that can tell the designer what a cloud holds.
QList<std::shared_ptr<const cloud::InventorySource>> inventorySources();

} // namespace cyano::app
