#pragma once

#include "core/cloud/fault.h"
#include "core/transport/http_client.h"

namespace cyano::openstack {

/// The id under which the service logged the request, or empty.
QString requestIdOf(const transport::HttpReply &reply);

/// What a reply that says no means, in the words of the service that is named.
cloud::Fault refusalOf(const QString &service, const transport::HttpRequest &request,
                       const transport::HttpReply &reply);

} // namespace cyano::openstack
