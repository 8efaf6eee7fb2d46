#pragma once

#include "core/blueprint/migration/work.h"

#include <QRegularExpression>

namespace cyano::migration {

/// Takes one line, and gives what to tell the author about it, or an empty string.
using MentionFinder = std::function<QString(const QString &line)>;

/// Looks through the strings of the drafts and through the blueprint's scripts, neither of which a migration
/// changes, since only their author knows what a name means there. Descriptions are passed over.
void noteMentions(Work &work, const MentionFinder &find);

} // namespace cyano::migration
