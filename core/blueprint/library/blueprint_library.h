#pragma once

#include "core/blueprint/dsl/import_resolver.h"

#include <functional>

// The blueprints that `blueprint:` imports can name. These functions block, and may run on any thread.

namespace cyano::library {

struct LibraryBlueprint
{
    QString id;
    /// The main file of the library's copy.
    QString path;
    /// The file, folder or URL that it was added from.
    QString source;

    /// What to write under `imports`, where it must have a namespace.
    QString importAddress() const;
};

/// By id.
Result<QList<LibraryBlueprint>> listBlueprints();

/// What `blueprint:ID` means.
Result<LibraryBlueprint, dsl::ImportFailure> findBlueprint(const QString &address);

struct BlueprintSource
{
    /// A path or URL of a blueprint's main file or archive, or the path of its folder.
    QString location;
    /// If empty, it is named after its folder or archive.
    QString id;
    /// Within a folder or archive. If empty, `blueprint.yaml` or the only YAML file.
    QString mainFile;
    /// Whether it may take the place of one with the same id.
    bool replace = false;
    bool offline = false;
    /// Optional. Asked now and then while downloading.
    std::function<bool()> isCancelled;
};

/// Keeps a copy of the blueprint's whole folder, scripts included.
Result<LibraryBlueprint> addBlueprint(const BlueprintSource &source);
Result<> removeBlueprint(const QString &id);

} // namespace cyano::library
