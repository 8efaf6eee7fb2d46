#pragma once

#include "core/base/result.h"
#include "core/base/value.h"
#include "core/blueprint/dsl/version.h"

#include <functional>
#include <optional>

namespace cyano::dsl {

enum class Function {
    GetInput,
    GetProperty,
    GetAttribute,
    GetAttributesList,
    GetAttributesDict,
    GetSecret,
    GetCapability,
    GetEnvironmentCapability,
    GetGroupCapability,
    GetLabel,
    GetSys,
    GetConsumers,
    /// This and Jmespath are functions only in Dell's dialects.
    GetInventory,
    Concat,
    Merge,
    StringFind,
    StringReplace,
    StringSplit,
    StringLower,
    StringUpper,
    Jmespath,
};

struct FunctionCall
{
    Function function;
    /// As written under the function's name.
    Value arguments;
    /// The whole mapping.
    Value call;
};

QString functionName(Function function);
QStringList functionNames(Dialect dialect = Dialect::Cloudify);
/// Whether the first argument is a node's name, or `SELF`, `SOURCE` or `TARGET`.
bool takesNode(Function function);

/// Whether it is `SELF`, `SOURCE` or `TARGET`.
bool isNodeKeyword(const QString &name);

/// A mapping is a call if a function's name is its only key, `type` aside.
std::optional<FunctionCall> asFunctionCall(const Value &value);
/// The value with the functions of Dell's dialects marked as calls. Unmarked, they are plain data.
Value withDialectCalls(const Value &value);
bool containsFunction(const Value &value);
/// Visits every call in a value, the inner ones first.
void forEachFunctionCall(const Value &value, const std::function<void(const FunctionCall &)> &visit);

/// Answers a `get_*` call whose arguments have been evaluated. Returning `call.call` leaves it for later.
using Lookup = std::function<Result<Value>(const FunctionCall &call)>;

/// Evaluates from the inside out. `concat`, `merge`, `jmespath` and `string_*` are computed here, once no
/// call remains in their arguments. What `lookup` returns is not evaluated again.
Result<Value> evaluateFunctions(const Value &value, const Lookup &lookup);

/// Whether the function only computes with its arguments.
bool isPure(Function function);
/// Its result, or the call itself while an argument is still a call.
Result<Value> computePure(const FunctionCall &call);

/// Follows keys and list indices, as the later arguments of `get_attribute` do. Empty if a step is missing.
std::optional<Value> followPath(const Value &value, const ValueList &path);

} // namespace cyano::dsl
