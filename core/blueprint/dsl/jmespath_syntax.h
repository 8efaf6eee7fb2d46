#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <vector>

namespace cyano::dsl::jmespath {

struct Expression
{
    enum class Kind {
        Current,
        Literal,
        Field,
        Index,
        /// `value` has its start, stop and step, each a number or null.
        Slice,
        Flatten,
        /// The values of a mapping.
        Values,
        /// The items for which its one operand holds.
        Filter,
        /// The second operand, applied to the result of the first.
        Pipe,
        /// The second operand, applied to each item of the first.
        Projection,
        Or,
        And,
        Not,
        /// `value` is the operator.
        Comparison,
        List,
        /// `value` has a key for each operand.
        Mapping,
        /// `value` is the function's name.
        Call,
        /// `&operand`, which a function evaluates itself.
        Reference,
    };

    Kind kind = Kind::Current;
    Value value;
    std::vector<Expression> operands;
};

Result<Expression> parse(const QString &text);

} // namespace cyano::dsl::jmespath
