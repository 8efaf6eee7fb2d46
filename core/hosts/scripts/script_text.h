#pragma once

#include <QStringList>

// Makes a script mean the same however an editor has saved it.

namespace cyano::scripts {

/// Without a BOM, and with LF for every line ending. What holds a NUL is no plain text, and stays as it is.
QByteArray cleaned(QByteArray script);
/// PowerShell and cmd.exe want their scripts as Windows saves them.
bool isWindowsScript(const QString &name);
/// A sentence if the script is UTF-16 or UTF-32, which its interpreter cannot read; or else empty.
QString encodingProblem(const QString &name, const QByteArray &start);
/// The same for a file and its neighbours.
QString encodingProblemOfFile(const QString &file);

/// Empty if the file cannot be read, or is too large to be text.
QByteArray scriptText(const QString &file);
/// By its suffix or its `#!` line.
bool looksLikeScript(const QString &file);
/// The names, without folders, of the files that a shell script reads with `.` or `source`.
QStringList sourcedNames(const QByteArray &script);
/// The scripts that it names by a path from its own folder, and those that they name, within `boundary`.
QStringList neighboursOf(const QString &script, const QString &boundary = {});

} // namespace cyano::scripts
