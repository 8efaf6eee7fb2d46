#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::dsl {

inline constexpr qint64 maxInstances = 100'000;
inline constexpr qint64 maxLinks = 2'000'000;

struct InstanceLink
{
    RelationshipKey relationship;
    QString targetId;

    bool operator==(const InstanceLink &) const = default;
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
    /// The innermost first, up to its container, which has its own.
    QList<GroupMembership> scalingGroups;
    /// Its number among its node's instances, from 1.
    int index = 1;
};

/// The instances of a valid blueprint whose instance counts have been evaluated.
Result<QList<NodeInstance>, Diagnostics> expandInstances(const Blueprint &blueprint);

struct Resize
{
    /// Instances in each container, for the nodes and scaling groups that differ from the blueprint.
    QHash<QString, qint64> counts;
    /// Which to remove first and last; otherwise the newest go. A member stands for its group's instance.
    QStringList removeFirst;
    QStringList removeLast;
};

/// The instances after scaling. Those that stay keep their ids, and their links follow the change.
Result<QList<NodeInstance>, Diagnostics>
resizeInstances(const Blueprint &blueprint, const QList<NodeInstance> &current, const Resize &resize);

} // namespace cyano::dsl
