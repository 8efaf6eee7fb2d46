#pragma once

#include "app/cyano/targets.h"

namespace cyano::cli {

/// What `--dry-run` does in place of the request.
Exit rehearse(const QCommandLineParser &arguments, const targets::DeployRequest &request);
Exit rehearse(const QCommandLineParser &arguments, const targets::RunRequest &request);

} // namespace cyano::cli
