#pragma once

#include "core/blueprint/dsl/components.h"

namespace cyano::dsl {

/// What is wrong with how a blueprint uses its `children`: one that is missing or broken, the inputs that it
/// is given, and the capabilities that are read. Cloudify checks none of this, so all are warnings.
Diagnostics checkChildren(const Blueprint &blueprint);

/// The blueprint with these children, and with those warnings added.
BlueprintPtr withCheckedChildren(const BlueprintPtr &blueprint, const Children &children);

/// Why a child would refuse this value for one of its inputs. A value with a function in it passes.
Result<> checkChildInput(const Blueprint &child, const QString &input, const Value &value);

} // namespace cyano::dsl
