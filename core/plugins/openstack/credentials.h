#pragma once

#include "core/base/value.h"
#include "core/system/transport/http_client.h"

namespace cyano::openstack {

/// A single sign-on through OpenID Connect, which gives the token that Keystone is then shown.
struct Federation
{
    /// Where Keystone takes an access token. Empty for any other way to log in.
    QString url;
    /// If the user has one already, the rest is empty.
    QString accessToken;
    /// The provider's, of which one is enough.
    QString tokenUrl;
    QString discoveryUrl;
    QString clientId;
    QString clientSecret;
    /// The form that asks the provider for a token, and the field of its answer that holds it.
    Value grant;
    QString tokenField;
};

/// All that it takes to reach one project of one cloud.
struct Credentials
{
    /// Keystone's, ending in `/v3`.
    QString authUrl;
    /// The parts of the request for a token. There is no identity with a federation, and may be no scope.
    Value identity;
    Value scope;
    Federation federation;
    /// The `id` or `name` of the project that an application credential is said to be for.
    Value expectedProject;
    /// The passwords and tokens in it.
    QStringList secrets;
    /// Empty if none is named.
    QString region;
    QString interface;
    /// Settings for one service, such as `compute_endpoint_override` and `dns_region_name`.
    Value serviceSettings;
    transport::TlsTrust tls;
    /// `client_config`, the path of a clouds.yaml, or `OS_*`.
    QString source;
    /// Equal for those that can share a token and connections.
    QByteArray key;
};

/// From a `client_config`. One that names no Keystone is completed from clouds.yaml or the environment.
Result<Credentials> credentialsFrom(const Value &clientConfig);

} // namespace cyano::openstack
