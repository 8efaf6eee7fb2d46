#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <compare>

namespace cyano::dsl::jmespath {

/// Why there can be no such call.
Result<> checkCall(const QString &function, qsizetype arguments);
/// Which argument must be an `&expression`, or -1. The other one is then a list.
qsizetype referenceIn(const QString &function);
/// In the place of an `&expression` stands the list of its results for the items of the other argument.
Result<Value> callFunction(const QString &function, const ValueList &arguments);

/// Only two numbers or two strings have an order.
std::partial_ordering order(const Value &left, const Value &right);

} // namespace cyano::dsl::jmespath
