#pragma once

#include "core/plugins/cloudstack/operation.h"
#include "core/plugins/cloudstack/subject.h"

namespace cyano::cloudstack {

inline constexpr QLatin1String modulePrefix("cloudstack_plugin.");

enum class Use { OnNode, OnRelationship };

struct Function
{
    /// As `plugin.yaml` spells it, after `cloudstack_plugin.`.
    const char *name;
    Step<> (*run)(Operation &operation);
    Use use = Use::OnNode;
    /// What a node needs unless it is external, as `PROPERTY` or `PROPERTY.KEY` with spaces between.
    const char *needs = "";
    /// Only a function that makes or borrows the node's resource has one.
    Step<> (*check)(const Subject &subject) = nullptr;

    /// Whether it only takes away what others have brought about.
    bool undoes() const;
};

using Functions = QList<Function>;

/// What each `Functions name()` in this folder gives; the build finds them.
const QList<Functions> &allFunctions();
Result<Function> functionFor(const dsl::Operation &operation);

/// Fails if the machine exists and would only be destroyed, which keeps its name and address in use.
Step<> checkReplaceable(Client &client, Member machine);

/// The whole of most `delete` functions.
template <const Kind &kind>
Step<> discard(Operation &operation)
{
    return operation.discard(kind);
}

} // namespace cyano::cloudstack
