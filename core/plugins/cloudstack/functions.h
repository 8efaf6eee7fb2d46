#pragma once

#include "core/plugins/cloudstack/operation.h"

namespace cyano::cloudstack {

enum class Use { OnNode, OnRelationship };

struct Function
{
    /// As `plugin.yaml` spells it, after `cloudstack_plugin.`.
    const char *name;
    Step<> (*run)(Operation &operation);
    Use use = Use::OnNode;
    /// What a node needs unless it is external, as `PROPERTY` or `PROPERTY.KEY` with spaces between.
    const char *needs = "";
};

using Functions = QList<Function>;

/// What each `Functions name()` in this folder gives; the build finds them.
const QList<Functions> &allFunctions();

/// The whole of most `delete` functions.
template <const Kind &kind>
Step<> discard(Operation &operation)
{
    return operation.discard(kind);
}

} // namespace cyano::cloudstack
