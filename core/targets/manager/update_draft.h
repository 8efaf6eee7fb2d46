#pragma once

#include "core/targets/manager/masking.h"
#include "core/targets/manager/update_forecast.h"
#include "core/targets/manager/update_history.h"
#include "core/targets/updates.h"

namespace cyano::manager {

/// An update as far as it can be checked by reading from the manager.
struct UpdateDraft
{
    /// With any error, the rest may be empty.
    Diagnostics findings;
    UpdateFacts facts;
    /// As it is written, with no input applied.
    dsl::BlueprintPtr blueprint;
    /// Empty if it is a file that has yet to be uploaded.
    QString blueprintId;
    /// Those to send. The manager keeps the others.
    ValueMap inputs;
    InputPasswords passwords;
    /// Stands for the deployment as it is.
    QString state;
};

Step<UpdateDraft> draftUpdate(Connection &connection, targets::UpdateRequest request);
/// A draft's `state` as it would be now. Fails while a run is under way, which a manager would not.
Step<QString> readUpdateState(Client &client, QString deploymentId);

} // namespace cyano::manager
