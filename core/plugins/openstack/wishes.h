#pragma once

#include "core/plugins/openstack/kind.h"

namespace cyano::dsl {
struct Node;
}

namespace cyano::openstack {

/// All that a node asks of its resource, as it is written, without blanks and without its login. A field of
/// `resource_config` has the API's name, another property is `properties.NAME`, and an input of one of the
/// plugin's operations in an install is `OPERATION.NAME`.
Value wishesOf(const Kind &kind, const dsl::Node &node);

/// The names under which two sets of wishes differ.
QStringList differingWishes(const Value &before, const Value &after);

/// The wishes that can be met without making the resource again. `related.TYPE` stands for the related
/// resources of a type.
QStringList changeableWishes(const Kind &kind);

/// What a field is when no blueprint gives it. Empty if the cloud chooses.
std::optional<Value> usualValueOf(const QString &field);

/// The kind that the node's `create` makes, or null if that is not the plugin's.
const Kind *kindMadeBy(const dsl::Node &node);

} // namespace cyano::openstack
