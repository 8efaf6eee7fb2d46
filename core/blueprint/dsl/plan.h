#pragma once

#include "core/blueprint/dsl/instances.h"

namespace cyano::dsl {

/// A blueprint made ready to deploy.
struct Plan
{
    /// With `get_input`, `get_property` and the pure functions evaluated. Run-time functions remain.
    Blueprint blueprint;
    /// Every input's value, defaults included.
    ValueMap inputs;
    QList<NodeInstance> instances;
};

/// Checks the inputs against their types and constraints, and applies them to a valid blueprint.
/// Every missing or wrong input is reported. Inputs that are not from the store go through `typeValues`
/// first.
Result<Plan, Diagnostics> makePlan(const Blueprint &blueprint, const ValueMap &inputs);

/// The same for inputs that an earlier release accepted: it refuses nothing, leaves a function that fails as
/// it is, and makes no instances.
Plan applyAcceptedInputs(const Blueprint &blueprint, const ValueMap &inputs);

/// The same check and defaults for any declared values. Text is first converted for a declaration whose type
/// is not text, so `delta=-1` gives a number.
Result<ValueMap, Diagnostics> completeValues(const Blueprint &blueprint, const Schema &schema,
                                             const ValueMap &given, bool allowUndeclared = false);

/// As far as they can be completed, with what is wrong in `errors`.
ValueMap completeValuesAnyway(const Blueprint &blueprint, const Schema &schema, const ValueMap &given,
                              bool allowUndeclared, Diagnostics &errors);

/// `typeValues` and then `completeValues`, for what has just been read, such as a workflow's parameters.
Result<ValueMap, Diagnostics> applyParameters(const Blueprint &blueprint, const Schema &schema,
                                              const ValueMap &given, bool allowUndeclared = false);

} // namespace cyano::dsl
