#pragma once

#include "core/plugins/openstack/settings.h"

namespace cyano::openstack {

/// Sentences about the settings that making or borrowing a resource would not honour.
struct Objections
{
    QStringList refusals;
    /// For what Cloudify's plugin is documented to leave aside, and blueprints therefore carry about.
    QStringList warnings;
};

/// `projectId` is the login's, or empty while that is unknown.
Objections objectionsTo(const dsl::Blueprint &blueprint, const dsl::Node &node, const Kind &kind,
                        const Settings &settings, const QString &projectId);

} // namespace cyano::openstack
