#pragma once

#include "core/plugins/cloudstack/subject.h"

namespace cyano::cloudstack {

Step<> checkNetwork(const Subject &subject);

/// Whether the blueprint's text puts the network in a VPC.
bool isWrittenAsTier(const dsl::Blueprint &blueprint, const dsl::Node &network);
/// What is let in by the blueprint's rules for the networks that a machine is related to, and to their
/// VPCs. Empty if only the run can tell them.
std::optional<ValueList> allowedIntoTiers(const Subject &machine);

} // namespace cyano::cloudstack
