#pragma once

#include "core/deployment/debugger/why_waiting.h"

// What a blueprint's relationships mean. The blueprint may be broken, and need not be deployed.

namespace cyano::debugger {

struct EdgeStep
{
    dsl::Operation operation;
    model::Task::Side side = model::Task::Side::Source;
    /// For people: "after web is created". The two sides of one operation run at once.
    QString when;
};

struct EdgeFacts
{
    /// From the root to its own type.
    QStringList ancestry;
    /// Those that are implemented, in the order that they run.
    QList<EdgeStep> steps;
    /// For people: which instances link to which, and why.
    QString linking;
    /// Source and target ids.
    QList<std::pair<QString, QString>> links;
};

EdgeFacts factsOf(const dsl::Blueprint &blueprint, const Edge &edge, const QList<model::Instance> &instances);

/// A node that is reached along relationships.
struct Reached
{
    QString node;
    /// The last relationship on a shortest way there, and how many there are on it.
    Edge edge;
    int distance = 1;
};

struct NodeFacts
{
    /// What must be started before it, the nearest first.
    QList<Reached> needs;
    /// What a failure of it keeps from being installed.
    QList<Reached> blocks;
    /// A heal takes in the node's host and all that is on it. Of those that are not healthy, these have a
    /// heal operation, and those are reinstalled with their contents.
    QStringList healed;
    QStringList reinstalled;
    /// Relationships from elsewhere that a reinstall unlinks and establishes again.
    QList<Edge> relinked;
};

NodeFacts factsOf(const dsl::Blueprint &blueprint, const QString &node);

/// Whether relationships make `node` wait for `other`.
bool waitsFor(const dsl::Blueprint &blueprint, const QString &node, const QString &other);

/// The instances that a workflow such as uninstall or scale would take away.
struct Removal
{
    QList<model::Instance> deleted;
    /// Their resources were there before, and stay.
    QList<model::Instance> borrowed;
};

/// The parameters are as given, without defaults. It is empty for a custom workflow.
Result<Removal> previewRemoval(const model::DeploymentView &view, const QString &workflow,
                               const ValueMap &parameters);

} // namespace cyano::debugger
