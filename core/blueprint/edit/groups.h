#pragma once

#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/yaml/draft.h"

namespace cyano::edit {

/// Members are nodes and other groups. A scaling group also gets its policy. The name is made up if empty.
Result<Addition> addGroup(const dsl::Blueprint &blueprint, const QStringList &members, bool scaling,
                          const QString &wanted = {});
Result<TextEdits> renameGroup(const dsl::Blueprint &blueprint, const QString &name, const QString &to);
/// Its members stay; its scaling policy goes.
Result<TextEdits> removeGroup(const dsl::Blueprint &blueprint, const QString &name);

/// Removes the group if there are none.
Result<TextEdits> setGroupMembers(const dsl::Blueprint &blueprint, const QString &name,
                                  const QStringList &members);

/// Adds or removes the policy that makes it a scaling group.
Result<TextEdits> setGroupScaling(const dsl::Blueprint &blueprint, const QString &name, bool scaling);

/// Removes the groups that had members `before` and have none now, with their scaling policies.
void removeEmptiedGroups(yaml::Draft &draft, const yaml::Document &before);

enum class Count { Default, Min, Max };

/// Where a node's or a scaling group's count is, or would be, written, as a yaml::Path. Empty if it has none.
ValueList countPath(const dsl::Blueprint &blueprint, const QString &name, Count count);

} // namespace cyano::edit
