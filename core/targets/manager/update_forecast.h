#pragma once

#include "core/deployment/model/update.h"
#include "core/deployment/workflow/topology.h"

// What a manager will do in an update. Its own preview gives the steps and the instances that come and go,
// but not what it will reinstall or update in place. The rules here are those of Cloudify 7.1.

namespace cyano::manager {

struct UpdateFacts
{
    workflow::Topology present;
    /// With its inputs applied.
    dsl::BlueprintPtr after;
    /// With no secret in it.
    diff::Difference difference;
    model::UpdateFlags flags;
    /// The manager's record of its preview.
    Value record;
};

struct Forecast
{
    model::PlannedChanges changes;
    model::PlannedChanges postponed;
    /// The manager's steps that belong to no change, in its own words.
    QStringList otherSteps;
};

/// Errors for what would make a manager refuse the whole update, and for unknown instances to reinstall. They
/// need no record.
Diagnostics findRefusals(const UpdateFacts &facts);
Forecast forecastUpdate(const UpdateFacts &facts);
/// Where a manager's known faults would strike in this update.
Diagnostics findUpdateFaults(const UpdateFacts &facts, const Forecast &forecast);

/// The operation, such as `lifecycle.update`, if it is implemented; or null.
const dsl::Operation *implemented(const dsl::Operations &operations, const char *name);

} // namespace cyano::manager
