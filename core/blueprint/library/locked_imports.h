#pragma once

#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/plugin_lock.h"

// Holds the library's plugins against a lock file. These functions block, and may run on any thread.

namespace cyano::library {

/// The library's copy that a blueprint's lock file means by a `plugin:` import. Empty if the blueprint has no
/// lock file, or that does not list the plugin.
Result<std::optional<LibraryPlugin>, dsl::ImportFailure> findLockedPlugin(const QString &address,
                                                                          const QString &blueprintPath);

/// Whether the plugin's code is the wagon that the catalogue lists, and not a source of the user's own.
bool usesMakersWagon(const LibraryPlugin &plugin);

/// What a lock file would say of it.
Result<LockedPlugin> describeForLock(const LibraryPlugin &plugin);

/// Fails, saying what to do, unless the copy has the locked bytes as far as they are on this machine.
Result<> checkAgainstLock(const LibraryPlugin &plugin, const LockedPlugin &locked);

/// Whether nothing would yet make the install of its wagon check the lock's checksum.
bool lacksLockedChecksum(const LibraryPlugin &plugin, const LockedPlugin &locked);

} // namespace cyano::library
