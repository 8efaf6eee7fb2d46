#pragma once

#include "core/deployment/model/records.h"
#include "core/deployment/model/script_place.h"

// Scripts run from the deployment's copy of the user's folder, but people are shown the files that they can
// edit.

namespace cyano::engine {

/// With the user's own path in place of each path into the deployment's copies.
QString withOriginalPaths(QString text, const model::Deployment &deployment);

/// The last line of a copied file that the text names as a shell, Python or PowerShell does, in the original.
std::optional<model::ScriptPlace> lastPlaceNamedIn(const QString &text, const model::Deployment &deployment);

} // namespace cyano::engine
