#pragma once

#include "core/base/value.h"

namespace cyano::cli {

/// A line on standard output.
void printResult(const QString &text);
void printJson(const Value &value);
/// A line on standard error.
void printProgress(const QString &text);

/// Rows with their columns lined up, each ending in a newline.
QString formatTable(const QList<QStringList> &rows);

} // namespace cyano::cli
