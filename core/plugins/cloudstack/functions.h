#pragma once

#include "core/plugins/cloudstack/operation.h"

// The plugin's functions. cloudstack_plugin.cpp has the names that blueprints call them by.

namespace cyano::cloudstack {

Step<> createMachine(Operation &operation);
Step<> startMachine(Operation &operation);
Step<> reportMachineState(Operation &operation);
Step<> stopMachine(Operation &operation);
Step<> deleteMachine(Operation &operation);
Step<> joinNetwork(Operation &operation);
Step<> leaveNetwork(Operation &operation);

Step<> forwardPorts(Operation &operation);
Step<> stopForwardingPorts(Operation &operation);
/// An agent is installed before relationships are established, so a port map that leads to its login cannot
/// wait for that.
Step<> forwardLogin(Operation &operation, const Value &machine);

Step<> createNetwork(Operation &operation);
Step<> deleteNetwork(Operation &operation);
Step<> createVpc(Operation &operation);
Step<> createSecurityGroup(Operation &operation);

Step<> acquireAddress(Operation &operation);
Step<> releaseAddress(Operation &operation);

Step<> createVolume(Operation &operation);
Step<> attachVolume(Operation &operation);
Step<> detachVolume(Operation &operation);

Step<> createKeyPair(Operation &operation);
Step<> validateKeyPair(Operation &operation);
Step<> deleteKeyPair(Operation &operation);

Step<> createVpnGateway(Operation &operation);
Step<> createCustomerGateway(Operation &operation);
Step<> createVpnConnection(Operation &operation);

} // namespace cyano::cloudstack
