#pragma once

#include "core/plugins/openstack/operation.h"

// The operations that every type has.

namespace cyano::openstack {

Step<> createResource(Operation &operation);
Step<> deleteResource(Operation &operation);
Step<> updateResource(Operation &operation);
Step<> listResources(Operation &operation);
Step<> checkQuota(Operation &operation);
Step<> checkStatus(Operation &operation);
Step<> checkDrift(Operation &operation);

/// For a resource that the blueprint does not name.
QString defaultName(const Operation &operation);
/// The pre-flight has done this, but without what only the run has since found out.
Step<> checkSettings(Operation &operation);
/// The `args` of an update, as the API takes them.
Value changesOf(const Operation &operation);
/// Applies changes to the operation's own resource, and publishes the outcome.
Step<> applyChanges(Operation &operation, const Value &changes);

} // namespace cyano::openstack
