#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::openstack {

struct Kind;

/// What a blueprint says about one operation on one resource, in the terms of version 3.
struct Settings
{
    Value properties;
    Value inputs;
    /// `client_config`, with its overlays.
    Value client;
    /// `resource_config`, with its overlays and `kwargs`, under the API's names.
    Value resource;
    bool isV2 = false;

    /// The maps have been evaluated.
    static Settings of(const Kind &kind, const QString &function, const dsl::Node &node,
                       const Value &properties, const Value &runtime, const Value &inputs);

    bool asksToBorrow() const { return properties["use_external_resource"].isTruthy(); }
};

/// With the API's field names in place of openstacksdk's attribute names.
Value withApiNames(const Kind &kind, const Value &fields);

} // namespace cyano::openstack
