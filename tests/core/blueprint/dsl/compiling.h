#pragma once

#include "core/blueprint/dsl/compiler.h"

#include <QMap>

namespace cyano::test {

/// From a name in one folder, or an import's address, to its text.
using Files = QMap<QString, QString>;

/// Compiles `/case/main.yaml`. Other imports are answered by the built-in definitions.
dsl::BlueprintPtr compileText(const QString &text, const Files &files = {}, bool strict = false);

/// Two lines that make a blueprint of the newest version with the base types.
QString withHeader(const QString &body);

/// One `code: message` on each line.
QString listed(const Diagnostics &diagnostics);

} // namespace cyano::test
