#pragma once

#include "core/plugins/cloud/place.h"
#include "core/plugins/openstack/api.h"

#include <QHash>

namespace cyano::openstack {

class Operation;

/// Refuses a workflow if the login of any resource leads elsewhere than it did when that was made. A cloud
/// that cannot be asked now is left to the operations.
Diagnostics checkPlaces(const engine::Survey &survey, Sessions &sessions);

/// A deployment that was made before places were recorded keeps to what its `client_config` meant then.
Value loginIn(const workflow::Topology &topology, const Value &clientConfig);

/// Keeps the operations of one run to the places where their resources were made.
class Places
{
public:
    /// Fails if the operation's login leads elsewhere. Otherwise the place is on record, and the operation's
    /// Api works in its region. An operation that has no resource and makes none needs no place.
    Step<> enter(Operation &operation, bool makesResource);

private:
    cloud::Turns m_turns;
    /// For each `client_config` whose instances have all been checked, the region of its new resources.
    QHash<QByteArray, QString> m_regions;
};

} // namespace cyano::openstack
