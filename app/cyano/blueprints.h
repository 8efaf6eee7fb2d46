#pragma once

#include "app/cyano/command.h"
#include "core/blueprint/dsl/compiler.h"

// What the commands that read a blueprint share.

namespace cyano::cli {

/// Honours `--offline` and `--import-map`.
Result<std::unique_ptr<dsl::ImportResolver>> importResolverFor(const QCommandLineParser &arguments);

/// A file that cannot be read gives a blueprint with that as its one error.
dsl::BlueprintPtr compileFile(const QString &path, dsl::ImportResolver &imports,
                              const dsl::CompileOptions &options = {});

/// Reads the values of `-i` or `-p`, as dsl::readValueArguments does, and prints any warning.
Result<ValueMap, Diagnostics> readValues(const QStringList &arguments);

/// Each with its source line and a caret, on standard error.
void printDiagnostics(const Diagnostics &diagnostics);

} // namespace cyano::cli
