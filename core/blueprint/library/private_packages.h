#pragma once

#include "core/base/result.h"

#include <QStringList>

// Official plugins require packages that their makers never published. Anybody could register those names, so
// no index is ever asked for one.

namespace cyano::library {

/// Whether the package is private, or is a copy of Cloudify's library, whose place ours takes.
bool isNeverInstalled(const QString &package);

/// Writes into a folder what keeps uv from looking for those packages, whether to install the plugin or to
/// build it, and gives the options that name those files. `mentioning` are files that may name further ones.
/// `own` is the package being installed, whose name may look like one of theirs.
Result<QStringList> excludePrivatePackages(const QStringList &mentioning, const QString &own,
                                           const QString &folder);

/// The one requirement of every environment.
QString commonRequirement();
/// How a path is given to uv, which would split it at a space.
QString uvPath(const QString &path);

} // namespace cyano::library
