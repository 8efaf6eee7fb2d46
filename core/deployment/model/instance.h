#pragma once

#include "core/blueprint/dsl/instances.h"

#include <QMap>
#include <QSet>

namespace cyano::model {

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

/// One side of one of an instance's links: the relationship, the target's id, and whether it is the target's
/// side.
using LinkEnd = std::tuple<dsl::RelationshipKey, QString, bool>;

enum class LinkState {
    Unsure, ///< An operation began and did not succeed, or the target has been deleted since
    Established,
    Unlinked,
};

struct LinkRecord
{
    LinkState state = LinkState::Unsure;
    int targetGeneration = 0;
};

/// A node instance of a deployment, with what has happened to it.
struct Instance : dsl::NodeInstance
{
    State state = State::Uninitialized;
    ValueMap runtimeProperties;
    /// What check_status and check_drift last found, under Cloudify's keys: `status`, `configuration_drift`.
    ValueMap systemProperties;
    /// What native plugins must remember of it. Blueprints and scripts cannot see these.
    ValueMap notes;
    /// The runtime properties whose functions `get_attribute` evaluates: not those from a host or a cloud.
    QSet<QString> evaluatedProperties;
    /// Whether its create has succeeded, and its delete has not begun since.
    bool isCreated = false;
    /// How often it has been deleted.
    int generation = 0;
    /// See links.h.
    QMap<LinkEnd, LinkRecord> linkRecords;
    /// The one that gives it its node, operations, inputs and files.
    int revision = 1;

    /// Whether anything of it may exist.
    bool isLive() const { return state != State::Uninitialized && state != State::Deleted; }
    /// Ceasing to be live ends its generation, and with that its links.
    void enter(State next);
};

} // namespace cyano::model
