#pragma once

#include "core/blueprint/dsl/blueprint.h"

// Where a Python plugin's code can run. These functions only read a few small files, on any thread.

namespace cyano::library {

/// The package of Cloudify's library, which is also the subject of the environment that has nothing else.
inline const QString commonPackage = QStringLiteral("cloudify-common");
inline const QString commonVersion = QStringLiteral("7.0.5");
/// The code of a finding that `installEnvironment` can mend, given the finding's subject.
inline const QString notInstalledCode = QStringLiteral("plugin-not-installed");

struct PluginEnvironment
{
    enum class State {
        Ready,
        /// It is known where the code is, and nobody has installed it yet, or its environment is gone.
        Installable,
        /// There is only the plugin's YAML, or not even that.
        Unavailable,
    };

    State state = State::Unavailable;
    /// Once it is ready: the interpreter, whose links must not be resolved, and what goes first on
    /// `sys.path`.
    QString python;
    QStringList importPaths;

    /// What `findEnvironment` and `cyano plugins install` take: `NAME VERSION` for a plugin in the library,
    /// `cloudify-common`, the absolute path of a blueprint's own plugin, or the URL of a plugin's source.
    QString subject;
    /// What to call it for a person.
    QString title;
    /// Where its code would be downloaded from; empty if that is on this machine.
    QString address;
    /// Unless it is ready: why not, in one sentence, and what to do.
    QString problem;
    QString remedy;

    bool isReady() const { return state == State::Ready; }
    /// The pre-flight's error for one that is not ready. The command line and the window offer to install
    /// what such a finding names, so its code and subject must reach them.
    Diagnostic obstacle(const SourceRange &range = {}) const;
};

/// For a plugin of a deployment's revision: that very version, whatever else has been added since.
/// `ownFolder` is where the revision keeps the plugin's `plugins/SOURCE`, if the blueprint brings its code.
/// That folder is then among the import paths, and with no setup.py, pyproject.toml or requirements.txt in
/// it, the base environment serves.
PluginEnvironment environmentOf(const dsl::Plugin &plugin, const QString &ownFolder = {});

/// One with the real cloudify-common: that which was installed or named for this, or else any plugin's.
PluginEnvironment baseEnvironment();

PluginEnvironment findEnvironment(const QString &subject);

/// The name and version of the library's plugin that a declaration means. Either may be empty.
std::pair<QString, QString> packageOf(const dsl::Plugin &plugin);
/// Gives each plugin that names a package and no version the version that the library prefers now. A revision
/// stores the result, and so keeps to that version.
dsl::BlueprintPtr withPinnedPlugins(const dsl::BlueprintPtr &blueprint);

} // namespace cyano::library
