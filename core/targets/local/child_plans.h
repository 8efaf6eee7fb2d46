#pragma once

#include "core/deployment/engine/components.h"
#include "core/targets/local/child_blueprints.h"
#include "core/targets/local/run_environment.h"

namespace cyano::targets {

/// The child that a node would make, as far as that can be told before the run.
struct PlannedChild
{
    QString node;
    std::shared_ptr<BlueprintFolder> source;
    engine::Deployed deployment;
    /// Whether its id is the one that the run will give it.
    bool knowsId = false;
    std::vector<PlannedChild> children;
};

struct ChildPlans
{
    std::vector<PlannedChild> children;
    /// Of the whole tree.
    Diagnostics findings;
};

/// Finds and plans the children of the revision in force, and theirs. It refuses a cycle, and a tree that is
/// too deep or too large. The vault is taught the children's passwords. It blocks.
ChildPlans planChildren(const engine::Deployed &parent, ChildBlueprints &blueprints, store::Store &store,
                        secrets::Vault &vault, const RunEnvironment &environment);

/// Null if the node makes none, or that could not be planned.
const PlannedChild *plannedFor(const std::vector<PlannedChild> &children, const QString &node);

/// A child's finding as its parent reports it. `path` has the Components' names, the outermost first.
Diagnostic seenFromParent(Diagnostic finding, const QStringList &path);

} // namespace cyano::targets
