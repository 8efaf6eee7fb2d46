#pragma once

#include "core/base/value.h"

namespace cyano::openstack {

/// All that it takes to reach one project of one cloud.
struct Credentials
{
    /// Keystone's, ending in `/v3`.
    QString authUrl;
    /// The body of the request for a token.
    Value login;
    /// The password, secret or token in it.
    QString secret;
    QString region;
    QString interface;
    /// Addresses that replace the catalog's, by service type.
    Value endpoints;
    /// PEM.
    QByteArray authorities;
    bool insecure = false;
    /// `client_config`, the path of a clouds.yaml, or `OS_*`.
    QString source;

    /// Equal for those that can share a token and connections.
    QByteArray key() const;
};

/// From a `client_config`. One that names no Keystone is completed from clouds.yaml or the environment.
Result<Credentials> credentialsFrom(const Value &clientConfig);

/// The clouds that the user's clouds.yaml defines.
QStringList configuredClouds();

} // namespace cyano::openstack
