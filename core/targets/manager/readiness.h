#pragma once

#include "core/targets/manager/manager_target.h"

// Whether a blueprint that is fine here would be fine on a manager.

namespace cyano::manager {

/// What works only because it is Cyanotype that runs it.
Diagnostics checkPortability(const dsl::Blueprint &blueprint);
Diagnostics checkPlugins(const dsl::Blueprint &blueprint, const QList<targets::StoredPlugin> &plugins,
                         const Profile &manager);
/// A manager wants every secret that is named anywhere, whether or not a workflow reads it.
Diagnostics checkSecrets(const dsl::Blueprint &blueprint, const QList<targets::Secret> &secrets,
                         const Profile &manager);

/// A manager's complaint, at the place in the blueprint's own files that it names.
Diagnostic locateComplaint(const dsl::Blueprint &blueprint, const QString &error, const QString &managerName);

/// An error for a blueprint in one of Dell's dialects.
Diagnostics checkDialect(const dsl::Blueprint &blueprint);

} // namespace cyano::manager
