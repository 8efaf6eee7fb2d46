#pragma once

#include "core/base/value.h"

namespace cyano::model {

/// Stands for what only a real run can tell, in a rehearsal or a pre-flight. People see `<unknown>`, but a
/// user's own text with that spelling is not one.
struct Unknown
{
    static Value value();
    static bool is(const Value &value);
};

} // namespace cyano::model
