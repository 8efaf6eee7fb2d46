#pragma once

#include "core/deployment/model/records.h"

namespace cyano::store {

/// Finishes the upgrade of a deployment from before schema 3: compiles its sources for the last time, stores
/// the plan as revision 1, and replaces each relationship's index by its key. It does all of that or nothing,
/// on a connection of its own, and nothing if another process was first.
Result<> makeFirstRevision(const QString &storePath, const model::Deployment &deployment);

} // namespace cyano::store
