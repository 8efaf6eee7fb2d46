#pragma once

#include "core/blueprint/edit/nodes.h"

namespace cyano::edit {

/// Members are nodes and other groups. A scaling group also gets its policy. The name is made up if empty.
Result<Addition> addGroup(const dsl::Blueprint &blueprint, const QStringList &members, bool scaling,
                          const QString &wanted = {});
EditResult renameGroup(const dsl::Blueprint &blueprint, const QString &name, const QString &to);
/// Its members stay; its scaling policy goes.
EditResult removeGroup(const dsl::Blueprint &blueprint, const QString &name);

/// Removes the group if there are none.
EditResult setGroupMembers(const dsl::Blueprint &blueprint, const QString &name, const QStringList &members);

/// Adds or removes the policy that makes it a scaling group.
EditResult setGroupScaling(const dsl::Blueprint &blueprint, const QString &name, bool scaling);

/// Removes the groups that had members in the blueprint and have none now, with their scaling policies.
void removeEmptiedGroups(Drafts &drafts, const dsl::Blueprint &blueprint);

enum class Count { Default, Min, Max };

/// Where a node's or a scaling group's count is, or would be, written, as a path for homeOf. Empty if it has
/// none.
ValueList countPath(const dsl::Blueprint &blueprint, const QString &name, Count count);

} // namespace cyano::edit
