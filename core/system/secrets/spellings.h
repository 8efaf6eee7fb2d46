#pragma once

#include <QStringList>

// The ways in which a secret's value may turn up in text.

namespace cyano::secrets {

/// Shorter values would be found everywhere.
inline constexpr qsizetype shortestMasked = 4;

/// Whole, trimmed, quoted, line by line, and each field if it is JSON. The store refers to these by their
/// place in the list, so it must never change.
QStringList numberedSpellings(const QString &value);

/// Those, and each as JSON, Python, a URL and the tracing of shells quote it. None is too short to mask.
QStringList allSpellings(const QString &value);

} // namespace cyano::secrets
