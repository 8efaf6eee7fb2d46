#pragma once

#include "core/blueprint/dsl/plan.h"
#include "core/deployment/workflow/workflows.h"
#include "tests/support/testing.h"

namespace cyano::test {

/// `run` stands for a script. The type `Part` has a `size`, and create, start and delete; `Tunable` has
/// update too. The relationship `in` contains, and `to` has a `port`, and establish and unlink.
Result<dsl::Plan, Diagnostics> planOf(const QString &nodes);
workflow::Topology topologyOf(const QString &nodes, model::State state);
/// Every task of the workflow, if all of them succeed.
Result<model::Tasks> play(workflow::Topology &topology, const QString &name,
                          const QString &parameters = "{}");
/// Each as `NODE OPERATION`.
QStringList operations(const model::Tasks &tasks);

} // namespace cyano::test
