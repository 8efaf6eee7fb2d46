#pragma once

#include "ui/common/canvas/run_status.h"
#include "ui/console/run/indexed_view.h"
#include "ui/console/run/run_words.h"

// What the canvas shows of a deployment. `now` is for saying when the next try is.

namespace cyano::ui {

/// The task that says most about an instance: one that has failed, else one in hand, else the next.
const model::TaskRecord *pressingTask(const IndexedView &view, const QString &instanceId);

RunState stateOf(const IndexedView &view, const model::Instance &instance);
/// Unlike the task alone, the view knows whether it is blocked, or will never run.
Verdict verdictOf(const IndexedView &view, const model::TaskRecord &task);
const model::Instance *pressingInstance(const IndexedView &view,
                                        const QList<const model::Instance *> &instances);

/// That of the instance which most needs attention, with how many there are.
RunStatus statusOf(const IndexedView &view, const QList<const model::Instance *> &instances, qint64 now);

/// For each relationship with an operation in hand or failed, by its node and its index there.
QHash<std::pair<QString, int>, RunStatus> edgeStatuses(const IndexedView &view);

} // namespace cyano::ui
