#pragma once

#include "core/targets/target.h"

namespace cyano::targets {

/// The parameter in which the execution of a return records the `revision` that it made, and the one that it
/// went back `to`.
inline const QString returnParameter = QStringLiteral("returned");

/// The revisions that were made out of earlier ones, each with the number of that one.
struct RevisionOrigins
{
    /// Copies with edited files.
    QMap<int, int> reloads;
    QMap<int, int> returns;
};

/// Empty on a manager.
Async<RevisionOrigins> findRevisionOrigins(Target &target, QString deploymentId);

} // namespace cyano::targets
