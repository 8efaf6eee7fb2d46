#pragma once

#include "core/dsl/instances.h"

namespace cyano::workflow {

/// Cloudify's states of a node instance.
enum class State {
    Uninitialized,
    Initializing,
    Creating,
    Created,
    Configuring,
    Configured,
    Starting,
    Started,
    Stopping,
    Stopped,
    Deleting,
    Deleted,
};

/// `uninitialized`, `started` and so on: never translated.
QString stateName(State state);
State stateNamed(const QString &name);

/// A node instance of a deployment, with what has happened to it.
struct Instance : dsl::NodeInstance
{
    State state = State::Uninitialized;
    ValueMap runtimeProperties;
    /// What check_status and check_drift last found, under Cloudify's keys: `status`, `configuration_drift`.
    ValueMap systemProperties;
    /// What native plugins must remember of it. Blueprints and scripts cannot see these.
    ValueMap notes;

    /// Whether anything of it may exist.
    bool isLive() const { return state != State::Uninitialized && state != State::Deleted; }
};

} // namespace cyano::workflow
