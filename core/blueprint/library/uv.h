#pragma once

#include "core/blueprint/library/plugin_install.h"

// uv is the program that builds plugins' environments.

namespace cyano::library {

/// The one on the PATH, or else the one that `installUv` has fetched. Empty if there is none.
QString findUv();

struct UvRelease
{
    /// Empty if none is known for this kind of machine.
    QString address;
    QString sha256;

    static UvRelease forThisMachine();
};

/// A sentence that says that uv is missing, and from where it would be fetched.
QString describeInstallingUv();
/// Downloads it into the state folder, unless there is one. It blocks.
Result<> installUv(const InstallOptions &options, const UvRelease &release = UvRelease::forThisMachine());

} // namespace cyano::library
