#pragma once

#include "core/dsl/blueprint.h"

namespace cyano::dsl {

inline constexpr qint64 maxInstances = 100'000;

struct InstanceLink
{
    /// An index into the node's relationships.
    int relationship = 0;
    QString targetId;
};

struct GroupMembership
{
    QString group;
    QString id;
};

struct NodeInstance
{
    /// `<node>_<suffix>`, with no `_` in the suffix.
    QString id;
    QString node;
    /// Its own id for a host; empty if it is on none.
    QString hostId;
    /// In the order that the relationships are written.
    QList<InstanceLink> links;
    QList<GroupMembership> scalingGroups;
};

/// The instances of a valid blueprint whose instance counts have been evaluated.
Result<QList<NodeInstance>, Diagnostics> expandInstances(const Blueprint &blueprint);

} // namespace cyano::dsl
