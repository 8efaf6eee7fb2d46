#pragma once

#include "core/blueprint/edit/edits.h"

namespace cyano::migration {

/// The edits of a file as a unified diff, under the name given. Its lines keep the file's own endings.
QString unifiedDiff(const edit::FileEdits &edits, const QString &name);

} // namespace cyano::migration
