#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::dsl {

/// One link in the chain from a name to where it comes from.
struct OriginStep
{
    QString text;
    SourceRange range;
};

struct Explanation
{
    /// Never translated: `node`, `node_type`, `relationship_type`, `data_type`, `property`, `operation`,
    /// `plugin`, `workflow` or `input`.
    QString kind;
    QString name;
    /// The definition first, then its ancestors, its plugin and the imports that bring each.
    QList<OriginStep> steps;
};

/// Everything that a name can mean: a node, type, plugin, workflow or input; a property or an operation,
/// alone or as `OWNER.NAME`; or an implementation such as `agent.cloudify_agent.operations.install_plugins`.
QList<Explanation> explain(const Blueprint &blueprint, const QString &name);

/// The names that explain() knows whole, for suggestions.
QStringList explainableNames(const Blueprint &blueprint);

} // namespace cyano::dsl
