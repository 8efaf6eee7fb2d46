#pragma once

#include "core/deployment/workflow/update_advice.h"
#include "core/plugins/components/operation.h"

namespace cyano::plugins::components {

// component.cpp
engine::Work noteBlueprint(Operation &operation);
engine::Work createChild(Operation &operation);
engine::Work runInChild(Operation &operation);
engine::Work deleteChild(Operation &operation);
engine::Work refreshChild(Operation &operation);
engine::Work checkChildStatus(Operation &operation);
engine::Work healChild(Operation &operation);
Result<engine::ChildOrder> childOrderOf(const Operation &operation, const model::Instance &instance,
                                        bool looksAhead = false);
/// Makes or adopts it unless that is done, and gives its id.
Step<QString> ensureChild(Operation &operation);
/// Whether this is a rehearsal of a Component whose blueprint is not at hand.
bool lacksRehearsedChild(const Operation &operation);
engine::Work pretendChild(Operation &operation);
bool relaysChildLog(const Operation &operation);

// component_update.cpp
engine::Work checkChildDrift(Operation &operation);
engine::Work updateChild(Operation &operation);
/// What the instance's last `check_drift` gave.
Value driftFoundIn(const Operation &operation);
/// Does nothing to a child that is adopted, or that would stay as it is.
Step<> runChildUpdate(Operation &operation, QString id);
workflow::UpdateAdvice adviseOnComponent(const workflow::InstanceUpdate &update);

// shared_resource.cpp
engine::Work connectShared(Operation &operation);
engine::Work disconnectShared(Operation &operation);
engine::Work refreshShared(Operation &operation);
engine::Work checkSharedDrift(Operation &operation);
engine::Work checkSharedStatus(Operation &operation);
engine::Work runInShared(Operation &operation);

// library_blueprint.cpp
engine::Work addToLibrary(Operation &operation);
engine::Work removeFromLibrary(Operation &operation);

// password_secret.cpp
engine::Work createPassword(Operation &operation);
engine::Work deletePassword(Operation &operation);
engine::Work validatePassword(Operation &operation);
Result<> checkPasswordSettings(const Value &properties);

// made_secrets.cpp
/// Stores them as secrets of the user's. One that is there already is never changed, nor later removed,
/// unless an instance has made it.
Step<> makeSecrets(Operation &operation, ValueMap secrets);
/// Those of the setting `secrets`.
Step<> makeGivenSecrets(Operation &operation);
/// Those that the instance has made, unless another instance, of any deployment, still wants them.
Step<> removeMadeSecrets(Operation &operation);

} // namespace cyano::plugins::components
