#pragma once

#include "core/blueprint/library/plugin_install.h"

#include <optional>

namespace cyano::library {

/// The top folders whose submodules a plugin can do without. The official ones keep all of Cloudify's example
/// blueprints there.
QStringList unusedByCode();

struct GitSource
{
    QString repository;
    /// A branch, tag or commit; empty for the default branch.
    QString ref;

    /// Nothing if the location names no repository. A ref may follow it after `@` or `#`; `ref` replaces
    /// that, and makes any location a repository.
    static std::optional<GitSource> parse(const QString &location, const QString &ref = {});
    /// Checks it out, with its submodules, into a folder that does not exist yet. Gives where it came from:
    /// the repository without credentials, `@` and the commit.
    Result<QString> checkOut(const QString &folder, const InstallOptions &options) const;
};

} // namespace cyano::library
