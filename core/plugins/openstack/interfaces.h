#pragma once

#include "core/plugins/openstack/operation.h"

// A server's network cards and addresses, which the operations of several types deal with.

namespace cyano::openstack {

/// Each of these does nothing if there is nothing to do.
Step<> attachPort(Api &api, const QString &serverId, const QString &portId);
Step<> detachPort(Api &api, const QString &serverId, const QString &portId);

/// The runtime properties `ipv4_addresses` and `ipv4_address`, and the same for IPv6.
Value addressProperties(const QStringList &addresses);
/// Publishes a server's addresses. Nova is slow to hear of a floating IP, so one that is known may be given.
Result<> publishAddresses(Operation &server, const Value &resource, const QString &floatingIp = QString());
Result<> publishPublicAddress(Operation &server, const QString &floatingIp);

/// For a server: ties a floating IP to its port that has the fixed address, or to the first that can be
/// reached.
Step<> tieFloatingIp(Operation &server, const QString &floatingIpId, const QString &fixedIp);

Step<> connectFloatingIp(Operation &server);
Step<> disconnectFloatingIp(Operation &server);
Step<> connectSecurityGroup(Operation &server);
Step<> disconnectSecurityGroup(Operation &server);

} // namespace cyano::openstack
