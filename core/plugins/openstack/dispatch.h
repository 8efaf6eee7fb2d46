#pragma once

#include "core/plugins/openstack/kind.h"

namespace cyano::dsl {
struct Node;
}

namespace cyano::openstack {

inline constexpr QStringView modulePrefix = u"openstack_plugin.resources.";

/// What an implementation name stands for.
struct Binding
{
    const Kind *kind = nullptr;
    /// `list` for each of the `list_…` functions.
    QString name;
    Function function = nullptr;
};

/// The failure suggests a name. The node matters to implied operations, which go by the kind that it creates.
Result<Binding> bind(const QString &implementation, const dsl::Node &node);

/// Whether the node's type is the kind's, or derived from it.
bool isOfKind(const dsl::Node &node, const Kind &kind);

} // namespace cyano::openstack
