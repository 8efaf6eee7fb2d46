#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::dsl {

/// Why the text is not an expression of JMESPath, the query language that jmespath.org specifies.
Result<> checkJmespath(const QString &expression);
Result<Value> searchJmespath(const QString &expression, const Value &data);

} // namespace cyano::dsl
