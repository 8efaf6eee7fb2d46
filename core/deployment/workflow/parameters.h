#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::dsl {
struct Workflow;
}

namespace cyano::workflow {

/// Refuses a built-in workflow's list, id, flag or mapping that is malformed or empty, wherever it is to run.
/// Such a value would otherwise count as absent, which often means every instance.
Result<> checkGivenParameters(const ValueMap &given);

/// Leaves out each that is empty, as its default is. Code passes those to mean the default.
ValueMap withoutEmptyDefaults(const dsl::Workflow &workflow, const ValueMap &parameters);

/// Cloudify declares few of its parameters' types, so any of them may be text. Null if that is not YAML.
Value readAsYaml(const Value &value);
/// With the text of each mapping read.
ValueMap withMappingsRead(ValueMap parameters);

} // namespace cyano::workflow
