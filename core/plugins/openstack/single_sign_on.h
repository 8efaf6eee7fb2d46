#pragma once

#include "core/plugins/cloud/fault.h"
#include "core/plugins/openstack/credentials.h"

namespace cyano::openstack {

/// The user's own access token, or a new one from the OpenID Connect provider.
cloud::Step<QString> accessTokenFor(const Federation &federation, transport::HttpClient &http);

} // namespace cyano::openstack
