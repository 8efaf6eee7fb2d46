#pragma once

#include "core/base/value.h"

// The settings of a login as one flat map, from a blueprint, clouds.yaml and the environment.

namespace cyano::openstack {

/// From a `client_config`. One that names no Keystone is laid over the user's own settings. The entry
/// `source` says where they came from.
Result<Value> loginSettingsFrom(const Value &clientConfig);

/// The part of a `client_config` that was heeded by the versions that recorded no places.
Value asReadBeforePlaces(const Value &clientConfig);

/// A sentence for each key of a `client_config` that `loginSettingsFrom` would leave unused.
QStringList unusedLoginSettings(const Value &clientConfig);

/// The clouds that the user's clouds.yaml defines.
QStringList configuredClouds();

} // namespace cyano::openstack
