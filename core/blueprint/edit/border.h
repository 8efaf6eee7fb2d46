#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/dsl/functions.h"

namespace cyano::edit {

/// What joins some nodes to the rest of their blueprint, and so what a Component in their place needs.
struct Border
{
    struct Link
    {
        QString type;
        QString target;

        bool operator==(const Link &) const = default;
    };

    /// The selected nodes and all that they contain, in the order of the blueprint.
    QStringList inside;
    /// The groups that have only those as members.
    QStringList insideGroups;
    /// The Component's own relationships.
    QList<Link> links;
    /// Outside nodes that read a property from inside, and must now wait for it.
    QStringList newWaiters;
};

/// Fails, saying what to do instead, if anything could not cross with its meaning unchanged.
Result<Border> findBorder(const dsl::Blueprint &blueprint, const QStringList &selection);

/// Whether the answer depends on which deployment asks.
bool asksAboutDeployment(dsl::Function function);

} // namespace cyano::edit
