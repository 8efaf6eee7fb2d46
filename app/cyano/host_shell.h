#pragma once

#include "core/system/transport/remote_shell.h"

namespace cyano::cli {

/// Joins this process's standard streams to a command on a host, or to a login shell if the command is empty,
/// and gives its exit status. The host gets a terminal when this process has one.
Async<int> runInShell(std::shared_ptr<transport::RemoteShell> shell, QString commandLine);

} // namespace cyano::cli
