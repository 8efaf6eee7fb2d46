#pragma once

#include "core/engine/deployed.h"

// What can be told of a script without running it.

namespace cyano::scripts {

bool isUrl(const QString &scriptPath);
/// Where a `script_path` that is not a URL lies.
QString scriptFile(const engine::Deployed &deployment, const QString &scriptPath);
/// Whether it runs with our Python package, rather than as a program.
bool runsAsPython(const QString &scriptPath, const Value &process);
/// The program on a script's `#!` line, looking through `env`; empty if it has no such line.
QString interpreterOf(const QString &file);
/// Whether arguments can be handed to it without a command line.
bool isShell(const QString &interpreter);

/// Whether `get_secret` feeds the command line, given the inputs as they are written.
bool hasSecretArguments(const Value &writtenInputs);
QString secretArgumentsAdvice();

} // namespace cyano::scripts
