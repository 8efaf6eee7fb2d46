#pragma once

#include "core/base/value.h"

#include <cstdio>

namespace cyano::cli {

/// At once, and as they are.
void writeBytes(FILE *stream, const QByteArray &bytes);
/// A line on standard output.
void printResult(const QString &text);
void printJson(const Value &value);
/// A line on standard error.
void printProgress(const QString &text);

/// Call it first. It makes sure that a closed stream or pipe gives a failed write, and nothing worse.
void prepareOutput();
/// Says why, unless the reader has only stopped reading, if anything failed to reach standard output.
bool outputHasFailed();

/// Rows with their columns lined up, each ending in a newline.
QString formatTable(const QList<QStringList> &rows);

inline Value textOrNull(const QString &text)
{
    return text.isEmpty() ? Value() : Value(text);
}

} // namespace cyano::cli
