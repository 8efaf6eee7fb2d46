#pragma once

#include <QString>

namespace cyano::ui {

/// How well typed words find a thing: higher is better, and 0 is not at all. Each word must occur in the
/// name, as scattered letters if need be, or in the other text as it is. No words match everything.
int matchScore(const QString &query, const QString &name, const QString &otherText = {});

} // namespace cyano::ui
