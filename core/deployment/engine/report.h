#pragma once

#include "core/deployment/model/records.h"
#include "core/deployment/workflow/topology.h"

// What a run says about itself when things have gone wrong.

namespace cyano::engine {

/// `web_1a2b3c: lifecycle.create`, with the other end for a relationship's operation.
QString describe(const model::Task &task);

/// The failure that came first in the last stage to have any, and how many more there are.
QString rootFailure(const QList<model::TaskRecord> &tasks);

/// For the tasks of a stage that removes things: one line for each instance that may have left something.
QStringList leftovers(const workflow::Topology &topology, const QList<model::TaskRecord> &tasks);
/// Such a line for an instance that is forgotten while it is live.
QString leftoverOfLive(const model::Instance &instance);
/// Such a line for one that an update forgets without taking it down.
QString leftoverOfForgotten(const model::Instance &instance);
/// Such a line for one of another deployment, in which the instance, if any, has run a workflow.
QString leftoverElsewhere(const QString &instanceId, const QString &deploymentId, const QString &line);
/// Such lines for what plugins could not remove, which they list as sentences in the note `leftovers`.
QStringList notedLeftovers(const model::Instance &instance);
/// Whether such a line is about an instance past whose failure one of these tasks let the workflow go on.
bool isAboutPassedOver(const QString &leftover, const QList<model::TaskRecord> &tasks);
/// The leftover of a custom workflow's task that is ignored or skipped; empty unless it removes something.
QString leftoverOfPassedOver(const workflow::Topology &topology, const model::TaskRecord &task);

} // namespace cyano::engine
