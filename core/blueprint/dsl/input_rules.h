#pragma once

#include "core/base/diagnostic.h"
#include "core/blueprint/dsl/types.h"

// What `only_with`, `exclusive_with` and `allow_update` mean. The forms and the command line both ask here.

namespace cyano::dsl {

/// One input that `only_with` or `exclusive_with` names.
struct InputCondition
{
    QString input;
    /// The values that count. With none, any that is not false, zero or empty does.
    ValueList values;
    /// Whether those values rule the conditional input out.
    bool excludes = false;
};

/// Each key takes a name, a list of names, or a mapping from names to a value or a list of values.
QList<InputCondition> conditionsOf(const PropertyDefinition &input);

/// A sentence: "It applies only when 'size' is one of 2, 3."
QString describe(const InputCondition &condition);

/// The inputs that do not apply, each with the unmet condition that is to blame. One whose condition names an
/// input that does not apply does not apply either. Of inputs that exclude each other and all have values,
/// one that was given applies before a default, and then the first. A secret counts as a value, and
/// otherwise a function meets every condition.
QHash<QString, InputCondition> inapplicableInputs(const Schema &schema, const ValueMap &given);

bool allowsUpdate(const PropertyDefinition &input);

/// An error for each input that `after` locks and whose value would change. One that applies only before or
/// only after the update may come and go.
Diagnostics checkLockedInputs(const Schema &before, const ValueMap &givenBefore, const Schema &after,
                              const ValueMap &givenAfter);

} // namespace cyano::dsl
