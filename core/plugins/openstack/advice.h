#pragma once

#include "core/deployment/workflow/update_advice.h"

namespace cyano::openstack {

/// The operation by which an update changes a resource in place. It is not `update`, which a blueprint may
/// map for its own ends.
inline constexpr char inPlaceOperation[] = "lifecycle.update_config";

/// Goes by what the blueprint changes. What has been changed outside is left as it is.
workflow::UpdateAdvice adviseUpdate(const workflow::InstanceUpdate &update);
bool holdsData(const dsl::Node &node);

} // namespace cyano::openstack
