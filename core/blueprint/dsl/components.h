#pragma once

#include "core/blueprint/dsl/blueprint.h"

// What a blueprint says about the deployments that it is made of. library/children.h finds their files.

namespace cyano::dsl {

namespace names {
inline const QString component = QStringLiteral("cloudify.nodes.Component");
inline const QString sharedResource = QStringLiteral("cloudify.nodes.SharedResource");
} // namespace names

/// How many levels of children a blueprint may have below it.
inline constexpr int maxComponentDepth = 8;

inline bool isComponent(const Node &node)
{
    return node.derivesFrom(names::component);
}

/// A Component's `resource_config.blueprint`.
struct ChildReference
{
    /// In the library. It may be empty, as it is while a function gives it.
    QString id;
    /// A URL, or a folder or archive in the parent's folder. Empty if only the library is meant.
    QString archive;
    QString mainFile;
    /// The first key that decides which blueprint it is and that still holds a function, or empty.
    QString unknownKey;
    /// The value that names the blueprint, for diagnostics. It may be invalid.
    SourceRange range;

    bool isKnown() const { return unknownKey.isEmpty(); }
};

/// Evaluate what can be evaluated first: take the node from a Plan, or from `withKnownInputs`.
ChildReference readChildReference(const Value &resourceConfig);

struct ComponentUse
{
    /// The node's.
    QString name;
    ChildReference child;
    /// `resource_config.deployment`, as far as it is known: `id`, `inputs` and so on.
    Value deployment;
};

/// The blueprint's Components, with these inputs and the defaults of the others applied. A Plan's blueprint
/// needs none.
OrderedMap<ComponentUse> listComponents(const Blueprint &blueprint, const ValueMap &inputs = {});

/// By the name of the Component or SharedResource that stands for each.
using Children = OrderedMap<Child>;

/// A Component's blueprint, compiled, or the reason why there is none.
struct Child
{
    /// The node's.
    QString name;
    /// Null if it was not found. It may have errors.
    BlueprintPtr blueprint;
    Children children;
    /// Without a blueprint, a diagnostic's code and sentences.
    QString code;
    QString problem;
    /// Whether an input's default chose it, so that a deployment may get another.
    bool isGuess = false;
    ChildReference reference;
    /// The file in the parent's folder that it comes from, or would if that were there. Empty for the others.
    QString source;
    /// `deployment.id`, with the inputs' defaults applied.
    Value deploymentId;
};

/// A copy whose `children` are these. The blueprint itself if there are none.
BlueprintPtr withChildren(const BlueprintPtr &blueprint, const Children &children);

/// Both are null if the blueprint has no such child.
const Child *childOf(const Blueprint &blueprint, const QString &node);
/// The id may be a function, if it is the one that gives the Component's.
const Child *childDeployedAs(const Blueprint &blueprint, const Value &deploymentId);

/// The files that its children come from at any depth, with those that are missing.
QSet<QString> filesOfChildren(const Blueprint &blueprint);

} // namespace cyano::dsl
