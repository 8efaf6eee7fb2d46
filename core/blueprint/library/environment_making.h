#pragma once

#include "core/blueprint/library/plugin_install.h"
#include "core/blueprint/library/plugin_storage.h"

namespace cyano::library {

struct EnvironmentRecipe
{
    /// At most one is set: a folder of gathered code, or a blueprint's own plugin, which runs where it is and
    /// only has its dependencies installed.
    QString code;
    QString ownFolder;
    /// The name and version of the plugin's own package, if those are known.
    QString package;
    QString version;
    /// Each `MODULE.FUNCTION` that should load.
    QStringList functions;
    /// What an earlier environment of the same code had.
    QStringList packages;
};

struct NewEnvironment
{
    EnvironmentRecord record;
    /// Null for a ready one.
    std::shared_ptr<WorkFolder> folder;
    QStringList notes;

    /// The caller holds the lock.
    Result<> keep(const QString &key) const;
};

struct MakingFailure
{
    QString message;
    /// Whether it only lacked uv or a network, so that the same code may be installed later.
    bool canWait = false;
};

/// Has uv build one, or takes the one that the options name. It then tries the plugin's functions there.
Result<NewEnvironment, MakingFailure> makeEnvironment(const EnvironmentRecipe &recipe,
                                                      const InstallOptions &options);

/// The interpreter that a user means by a path, an environment's folder or a program's name.
Result<QString> interpreterAt(const QString &given);

} // namespace cyano::library
