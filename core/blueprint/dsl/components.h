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

struct Child;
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
    /// Where it is or would be on this machine, or else its URL. Empty if that is not known.
    QString location;
};

} // namespace cyano::dsl
