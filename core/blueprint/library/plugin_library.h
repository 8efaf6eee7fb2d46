#pragma once

#include "core/base/result.h"
#include "core/blueprint/dsl/version.h"

#include <QStringList>

#include <functional>

// The plugins that `plugin:` imports can name. These functions block, and may run on any thread.

namespace cyano::library {

struct LibraryPlugin
{
    /// The package's: `cloudify-aws-plugin`.
    QString name;
    QString version;
    bool builtIn = false;
    /// The file or URL that it was added from.
    QString source;
    /// What to write under `imports` to get this very plugin. Empty if an added one hides it altogether.
    QString importAddress;
    /// Holds its YAML files.
    QString folder;
    /// Names its code and its environment. Empty if there is only its YAML.
    QString codeKey;
    /// The wagon or source archive that its code is fetched from when it is first installed, or empty.
    QString codeAddress;
    /// Of that file, in hexadecimal. If none was given, it is known once the file has been fetched.
    QString codeSha256;

    /// Whether its code is here, or it is known where to get it.
    bool hasCode() const { return !codeKey.isEmpty(); }
    /// For `findEnvironment` and `installEnvironment`.
    QString subject() const { return name + u' ' + version; }
    /// The newest `plugin_1_N.yaml` that the blueprint's version allows, or else `plugin.yaml`.
    QString yamlPath(dsl::DslVersion dslVersion) const;
};

/// Added and built in, by name. Of one name, the one that a bare `plugin:NAME` means comes first.
Result<QList<LibraryPlugin>> listPlugins();
/// The same for one name, without `importAddress`.
Result<QList<LibraryPlugin>> pluginsNamed(const QString &name);

struct PluginSource
{
    /// A path or URL of a plugin's YAML, source archive or wagon, the path of its folder, or a git URL.
    QString location;
    /// A path or URL of the YAML for a wagon that has none.
    QString yamlLocation;
    /// These replace what the plugin says of itself, and are needed if it says nothing.
    QString name;
    QString version;
    bool offline = false;
    /// Optional. Asked several times a second.
    std::function<bool()> isCancelled;

    /// For a plugin's YAML: the path or URL of its wagon or source archive, which is not fetched now, and the
    /// SHA-256 that this must have, if that is known.
    QString codeAddress;
    QString codeSha256;
    /// What to record as its source, if `location` is only a temporary copy.
    QString origin;
    /// The branch, tag or commit of a git repository.
    QString ref;
    /// A ready environment or its interpreter, to be used as it is.
    QString python;
    /// Whether to build an environment now for the code that the source holds, which downloads its
    /// dependencies and runs its setup.py. Without uv or a network that is left for later, with a note.
    bool install = false;
    /// Whether the code may change under the deployments that use this version.
    bool replace = false;
    /// Optional. It is given a line at a time, on the calling thread.
    std::function<void(const QString &)> onProgress;
};

struct AddedPlugin
{
    LibraryPlugin plugin;
    /// Sentences about what was replaced or left out, and what does not load.
    QStringList notes;
};

/// Keeps a copy of the plugin's YAML and code, in place of any of the same name and version. A source that
/// has no code leaves the code as it was. A failure changes nothing.
Result<AddedPlugin> addPlugin(const PluginSource &source);

/// Records the SHA-256 that the file at its `codeAddress` must have. It fails if another is recorded.
Result<> setCodeChecksum(const QString &name, const QString &version, const QString &sha256);

/// The version may be empty if only one was added. Gives what was removed. It is refused while a
/// deployment uses the plugin's code.
Result<LibraryPlugin> removePlugin(const QString &name, const QString &version = {});

} // namespace cyano::library
