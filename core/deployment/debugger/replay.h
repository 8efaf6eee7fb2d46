#pragma once

#include "core/deployment/model/deployment_view.h"

#include <span>

namespace cyano::debugger {

/// All that was kept of one execution, but for its log.
struct Recording
{
    model::Execution execution;
    QList<model::TaskRecord> tasks;
    QList<model::Attempt> attempts;
    /// The whole deployment's.
    QList<model::Change> history;
};

/// The times at which something changed, in order, from the execution's beginning to its end.
QList<qint64> momentsOf(const Recording &recording);

/// The deployment as it was at a time within the execution. `now` is a view of it with its instances.
model::DeploymentView viewAt(const model::DeploymentView &now, const Recording &recording, qint64 time);

/// The instances after some first part of the history. One that has since been scaled in has no links.
QList<model::Instance> instancesAfter(const model::DeploymentView &now,
                                      std::span<const model::Change> changes);

} // namespace cyano::debugger
