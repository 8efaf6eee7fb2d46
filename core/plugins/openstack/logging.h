#pragma once

#include "core/plugins/openstack/api.h"

namespace cyano::openstack {

/// Writes to the call's log whatever the `logging` directive of a `client_config` lets through.
Trace traceTo(engine::Call &call, const Value &directive);

} // namespace cyano::openstack
