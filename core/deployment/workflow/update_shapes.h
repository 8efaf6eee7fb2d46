#pragma once

#include "core/deployment/workflow/stage.h"

// Which instances and links the revision in force asks for, and which of those that exist go on in them.

namespace cyano::workflow {

/// Whether `install` runs it, for a node or a relationship. No change to another operation affects what has
/// been built.
bool isRunByInstall(const QString &operation);

/// The old and new key of each relationship whose links hold as they are: it has the same target, type and
/// properties, and is made by the same operations.
QHash<dsl::RelationshipKey, dsl::RelationshipKey> continuedRelationships(const dsl::Node &before,
                                                                         const dsl::Node &after);

/// The counts that `scale` has set, less those for which the new blueprint has another default.
model::Scaling scalingAfterUpdate(const Topology &topology, const dsl::Blueprint &after);

/// The instances that the revision in force asks for. As many as can be keep the ids of those that exist, the
/// oldest first. The others get new ids each time.
Result<QList<dsl::NodeInstance>> wantedInstances(const Topology &topology);

/// The instances of `reshape`, with the shapes that they have now if they exist.
QList<dsl::NodeInstance> withPresentShapes(const Topology &topology, const Reshape &reshape);
Topology reshaped(Topology topology, const Reshape &reshape);
/// With just these instances, all on the revision in force.
Topology allMoved(const Topology &topology, const QList<dsl::NodeInstance> &instances);

} // namespace cyano::workflow
