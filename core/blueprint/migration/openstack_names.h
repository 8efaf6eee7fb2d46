#pragma once

#include "core/base/value.h"

// How version 2 of the OpenStack plugin differs from version 3 in its fields. The migration rewrites a
// blueprint by these facts, and the plugin runs an unchanged one by them. `map` is the property that version
// 2 names after the node's type, such as `server`.

namespace cyano::migration {

/// Version 2's name, then version 3's. A later one wins.
using Renamings = QList<std::pair<QString, QString>>;

Renamings v2FieldRenamings(const QString &map);
/// Of an item of a server's `networks`.
Renamings v2CardRenamings();
/// Of a security group's rule, whose `port` also stands for both ends of the range.
Renamings v2RuleRenamings();

/// By their new names, the only fields that count. It is empty where all do.
QStringList v2KeptFields(const QString &map);

/// What version 2 assumes where a rule, with its fields renamed, is silent.
Value v2RuleDefaults(const Value &rule);

} // namespace cyano::migration
