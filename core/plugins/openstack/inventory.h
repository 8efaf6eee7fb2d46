#pragma once

#include "core/plugins/cloud/inventory_source.h"

namespace cyano::openstack {

std::shared_ptr<const cloud::InventorySource> makeInventorySource();

} // namespace cyano::openstack
