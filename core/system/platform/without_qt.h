#pragma once

#include <string>
#include <vector>

// The calls that app/ctx needs. They are a library of their own, since that program links no Qt.

namespace cyano::platform {

/// Sends a request to a local server, and reads until that hangs up. Empty if nobody answers.
std::string askLocalServer(const std::string &socketName, const std::string &request);

/// Makes this process run another program. `arguments` ends with a null. It returns only if that fails, with
/// `errno` set.
void replaceProcess(const std::vector<char *> &arguments);

} // namespace cyano::platform
