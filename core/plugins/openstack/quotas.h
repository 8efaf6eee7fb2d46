#pragma once

#include "core/plugins/openstack/kind.h"

namespace cyano::openstack {

/// What making one resource takes of its service's quotas.
Step<Demand> demandOf(Api &api, const Kind &kind, const Settings &settings);

/// For what has a `size` in gigabytes.
Step<Demand> demandBySize(Api &api, const Settings &settings);

/// A sentence for each quota that has no room.
struct Shortages
{
    QStringList certain;
    /// The cloud may not enforce these.
    QStringList possible;
};

Step<Shortages> shortages(Api &api, Service service, const Demand &demand);

/// Where a project's limits are read and set, and the key under which they are.
QString quotaPath(Service service, const QString &projectId);
QString quotaKey(Service service);

} // namespace cyano::openstack
