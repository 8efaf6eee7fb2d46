#pragma once

#include "core/plugins/openstack/settings.h"

// Version 2's types, which `compat.yaml` derives from version 3's.

namespace cyano::openstack {

bool isV2Node(const dsl::Node &node);

/// Rewrites the properties and inputs as version 3 would have them.
void translateV2(const Kind &kind, const QString &function, const Value &runtime, Settings &settings);

/// With version 2's names for the runtime properties as well.
Value withV2Names(const Value &runtime);

/// The keys of the map named after the type that `translateV2` leaves out.
QStringList droppedV2Fields(const Kind &kind, const Value &fields);

} // namespace cyano::openstack
