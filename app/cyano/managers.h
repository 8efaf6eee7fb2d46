#pragma once

#include "app/cyano/targets.h"
#include "core/targets/manager/manager_target.h"

// Which manager, if any, the command is for.

namespace cyano::cli {

Commands profileCommands();
/// Those that only a manager has a use for.
Commands managerCommands();

QList<QCommandLineOption> managerOptions();
/// Reads `--manager`, or else the profile in use. Called once, before the command runs.
Result<> chooseManager(const QCommandLineParser &arguments);
/// Empty for this machine.
const std::optional<manager::Profile> &chosenManager();
/// What a command in a hint needs so that it goes where this one went, with a space in front.
QString targetOptions();

/// Honours `--offline` and `--import-map`, and takes what the library lacks from the chosen manager.
Result<library::ImportOptions> importOptionsFor(const QCommandLineParser &arguments);
/// The chosen manager, or this machine.
std::unique_ptr<targets::Target> makeChosenTarget();

/// A library command, which does its counterpart when a manager is chosen.
using Run = std::function<Exit(const QCommandLineParser &)>;
Run orOnManager(Exit (*here)(const QCommandLineParser &), Exit (*there)(const QCommandLineParser &));

Exit uploadPlugin(const QCommandLineParser &arguments);
Exit listManagerPlugins(const QCommandLineParser &arguments);
Exit removeManagerPlugin(const QCommandLineParser &arguments);
Exit uploadBlueprint(const QCommandLineParser &arguments);
Exit listManagerBlueprints(const QCommandLineParser &arguments);
Exit removeManagerBlueprint(const QCommandLineParser &arguments);

} // namespace cyano::cli
