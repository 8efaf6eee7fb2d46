#pragma once

#include "core/targets/local/child_plans.h"

// What an update of a parent has to know of its children's files. Both block.

namespace cyano::targets {

/// Of the planned children's blueprints and the files that those name, at any depth.
QByteArray digestOfChildFiles(const std::vector<PlannedChild> &children);

/// By its path within the parent's revision, where a file's newer content is; or empty if it has gone.
using NewerFiles = QMap<QString, QString>;

/// The files that reloads have changed in the children since the parent's revision in force was made.
/// `children` are planned from a stored revision's copies, and a file that differs there is left out.
NewerFiles findNewerChildFiles(store::Store &store, const engine::Deployed &parent,
                               const std::vector<PlannedChild> &children);
engine::WriteFiles withNewerFiles(engine::WriteFiles own, NewerFiles files);

} // namespace cyano::targets
