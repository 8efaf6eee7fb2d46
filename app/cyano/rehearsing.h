#pragma once

#include "app/cyano/targets.h"
#include "core/targets/updates.h"

namespace cyano::cli {

/// What `--dry-run` does in place of the request.
Exit rehearse(const QCommandLineParser &arguments, const targets::DeployRequest &request);
Exit rehearse(const QCommandLineParser &arguments, const targets::RunRequest &request);
Exit rehearse(const QCommandLineParser &arguments, targets::UpdateRequest request);

} // namespace cyano::cli
