#pragma once

#include <QStringList>

namespace cyano {

/// The candidate that `name` is probably a slip for, or an empty string if none is really close.
QString nearestName(const QString &name, const QStringList &candidates);

/// The message, followed by "Did you mean" if there is such a candidate.
QString withSuggestion(const QString &message, const QString &name, const QStringList &candidates);

} // namespace cyano
