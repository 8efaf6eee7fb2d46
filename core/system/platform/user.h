#pragma once

#include <QFileInfo>

namespace cyano::platform {

/// Of the user that this process runs as. Empty if the system has no name for them.
QString userName();
/// That user's home as the system has it, whatever HOME says.
QString accountHome();
bool belongsToUser(const QFileInfo &file);
/// Whether a window can be shown.
bool hasDisplay();

} // namespace cyano::platform
