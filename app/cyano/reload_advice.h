#pragma once

#include "app/cyano/targets.h"

#include <QCommandLineParser>

// What the command line says of `--reload`. It names it only where a reload can help.

namespace cyano::cli {

/// After a run that did not succeed.
void adviseOnReloading(Session &session, const QCommandLineParser &arguments,
                       const model::Execution &execution, bool canResume);
/// As a run is resumed without it.
void adviseOnResuming(Session &session, const QCommandLineParser &arguments, const QString &deploymentId);

} // namespace cyano::cli
