#pragma once

#include "core/plugins/openstack/operation.h"

// The parts of the Server type that have files of their own.

namespace cyano::openstack {

Step<Value> prepareServer(Operation &operation, Value fields);
int microversionForServer(const Value &fields);
Step<Demand> demandOfServer(Api &api, const Settings &settings);
/// Fails if the cloud lacks the flavor or the image, unless the blueprint may be about to make it.
Step<> checkServerChoices(Operation &operation, bool withImage);
/// Gives it the flavor that its settings name.
Step<> resizeServer(Operation &operation);

/// Asks for an action unless the server has the status already, and waits until it has.
Step<> bringServerTo(Operation &operation, const QString &status, const QString &action);
Step<> startServer(Operation &operation);
Step<> stopServer(Operation &operation);
Step<> rebootServer(Operation &operation);
Step<> suspendServer(Operation &operation);
Step<> resumeServer(Operation &operation);

Step<> attachVolume(Operation &operation);
Step<> detachVolume(Operation &operation);

} // namespace cyano::openstack
