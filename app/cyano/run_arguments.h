#pragma once

#include "app/cyano/targets.h"

// The options of the commands that create deployments and start runs.

namespace cyano::cli {

QList<QCommandLineOption> runOptions();
QList<QCommandLineOption> creationOptions();
QCommandLineOption inputsOption();

/// These report what is wrong, and return the status to exit with if anything is.
std::optional<Exit> readRunOptions(const QCommandLineParser &arguments, model::RunOptions &options);
std::optional<Exit> readInputs(const QCommandLineParser &arguments, ValueMap &inputs,
                               targets::ImportResolverFactory &imports);
std::optional<Exit> readRun(const QCommandLineParser &arguments, model::RunOptions &options,
                            ValueMap &parameters);
std::optional<Exit> readCreation(const QCommandLineParser &arguments, targets::DeployRequest &request);

} // namespace cyano::cli
