#pragma once

#include "core/plugins/openstack/operation.h"

// `cloudify.interfaces.snapshot`. What is not `snapshot_incremental` is a backup.

namespace cyano::openstack {

Step<> snapshotServer(Operation &operation);
Step<> restoreServer(Operation &operation);

Step<> snapshotVolume(Operation &operation);
Step<> restoreVolume(Operation &operation);

Step<> deleteSnapshot(Operation &operation);

} // namespace cyano::openstack
