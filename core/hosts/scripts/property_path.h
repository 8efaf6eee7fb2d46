#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

// The paths that `ctx` takes into properties: `net.addresses[0].name`.

namespace cyano::scripts {

/// Keys and list indices. A key of `root` that is spelt like the whole path is taken as it is.
ValueList parsePath(const QString &path, const Value &root);
/// Makes the maps that are missing on the way.
Result<Value> withValueAt(const Value &root, const ValueList &path, const Value &value);

} // namespace cyano::scripts
