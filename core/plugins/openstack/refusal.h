#pragma once

#include "core/plugins/cloud/fault.h"
#include "core/plugins/openstack/collections.h"
#include "core/system/transport/http_client.h"

namespace cyano::openstack {

/// The id under which the service logged the request, or empty.
QString requestIdOf(const transport::HttpReply &reply);

/// What a reply that says no means. It is not found only if the service itself says so of a resource.
cloud::Fault refusalOf(Service service, const QString &name, const transport::HttpRequest &request,
                       const transport::HttpReply &reply);

} // namespace cyano::openstack
