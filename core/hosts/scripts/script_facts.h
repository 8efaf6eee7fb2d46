#pragma once

#include "core/deployment/engine/plugin.h"

// What can be told of a script without running it.

namespace cyano::scripts {

bool isUrl(const QString &scriptPath);
/// Whether it names a file of the machine that runs it.
bool isOutsideBlueprint(const QString &scriptPath);
/// Where a `script_path` that is not a URL lies.
QString scriptFile(const engine::Site &site, const QString &scriptPath);
/// Whether it runs with our Python package, rather than as a program.
bool runsAsPython(const QString &scriptPath, const Value &process);
/// The program on a script's `#!` line, looking through `env`; empty if it has no such line.
QString interpreterOf(const QString &file);
/// The `set` commands that do what the options on its `#!` line would, such as `-e`.
QString shellOptionsOf(const QString &file);
/// Whether arguments can be handed to it without a command line.
bool isShell(const QString &interpreter);

/// The folder under the blueprint's `plugins` that has the operation's module, or an empty string.
QString pluginFolder(const engine::Site &site);
QString moduleFile(const QString &folder, const engine::Site &site);

/// The inputs that a script gets in its environment.
ValueMap inputVariables(const Value &inputs);
/// Text as it is; booleans, lists and maps as JSON.
QByteArray asVariable(const Value &value);
/// Why it cannot be in an environment, or an empty string.
QString variableProblem(const QString &name, const QByteArray &value);

} // namespace cyano::scripts
