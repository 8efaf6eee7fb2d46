#pragma once

#include "core/deployment/workflow/stage.h"

// What the scale workflow and a custom workflow's modifications share.

namespace cyano::workflow {

/// Instances in each container, by node or scaling group.
using Counts = QMap<QString, qint64>;

/// See dsl::Resize for the two lists.
Result<Reshape> resized(const Topology &topology, const Counts &counts, const QStringList &removeFirst = {},
                        const QStringList &removeLast = {});
Topology afterResizing(Topology topology, const Reshape &reshape);
InstanceIds onlyIn(const Topology &one, const Topology &other);

/// Fails unless it is a node or a scaling group.
Result<> checkScalable(const dsl::Blueprint &blueprint, const QString &name);
Result<> checkNoUpdateIsUnfinished(const Topology &topology);
Result<> checkNoScaleOutIsUnfinished(const Topology &topology);

} // namespace cyano::workflow
