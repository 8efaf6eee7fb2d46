#pragma once

#include "app/cyano/targets.h"

// The commands about what is kept of removed deployments.

namespace cyano::cli {

Exit listRemoved(const QCommandLineParser &arguments);
Exit purgeRemoved(const QCommandLineParser &arguments);
/// Of all that had this id, oldest first. Fails if there is none.
Result<QStringList> removedKeys(Session &session, const QString &id);

} // namespace cyano::cli
