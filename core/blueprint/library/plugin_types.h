#pragma once

#include "core/blueprint/dsl/types.h"
#include "core/blueprint/library/plugin_library.h"

namespace cyano::library {

/// The node types that importing the plugin would add to the base types, with all that they inherit.
/// It compiles the plugin, so the window calls it on a worker thread. Nothing is fetched.
QList<dsl::NodeType> nodeTypesOf(const LibraryPlugin &plugin, dsl::DslVersion dslVersion,
                                 dsl::Dialect dialect = dsl::Dialect::Cloudify);

} // namespace cyano::library
