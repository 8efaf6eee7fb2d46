#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <functional>

namespace cyano::dsl {

/// A place where functions are evaluated, which decides what `SELF`, `SOURCE` and `TARGET` mean.
struct Site
{
    /// The node that the value belongs to, if any.
    const Node *node = nullptr;
    const Relationship *relationship = nullptr;
    /// Set for an operation's inputs.
    const Operation *operation = nullptr;

    /// The node that a function's first argument names, or an empty string if the keyword means nothing here.
    QString nodeNamed(const QString &argument) const;
};

/// Calls `rewrite` for each value of a blueprint that may hold functions, and returns the blueprint with
/// what it gives. The sites point into `blueprint`.
Blueprint rewriteSites(const Blueprint &blueprint,
                       const std::function<Value(const Value &, const Site &)> &rewrite);

void visitSites(const Blueprint &blueprint, const std::function<void(const Value &, const Site &)> &visit);

} // namespace cyano::dsl
