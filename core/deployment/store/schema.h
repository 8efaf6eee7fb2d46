#pragma once

#include "core/base/result.h"

namespace cyano::store {

class Database;

inline constexpr int schemaVersion = 3;

/// Checks that the file is a store that this version understands, before anything is written to it. Makes the
/// tables if it is empty and `mayCreate` agrees, and upgrades those of an earlier version.
Result<> prepareSchema(Database &database, const QString &path, bool mayCreate);

} // namespace cyano::store
