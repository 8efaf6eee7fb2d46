#pragma once

#include "core/blueprint/dsl/context.h"

// The compiler's passes, in the order they run. Each reads Context::sections and what earlier passes
// built, and fills in its own part of the blueprint.

namespace cyano::dsl {

class Fields;

void readVersion(Context &context);
void loadImports(Context &context, yaml::DocumentCache *cache);
void applyDialect(Context &context);
void readDataTypes(Context &context, const Entry &section);
void readPlugins(Context &context, const Entry &section);
void readInputs(Context &context, const Entry &section);
void readInputGroups(Context &context, const Entry &section);
void readNodeTypes(Context &context, const Entry &section);
void readRelationshipTypes(Context &context, const Entry &section);
void readNodes(Context &context, const Entry &section);
void linkNodes(Context &context);
void readGroups(Context &context, const Fields &sections);
void readScalingGroups(Context &context, const Entry &policies);
void readWorkflows(Context &context, const Entry &section);
void readOutputs(Context &context, const Fields &sections);
void readSettings(Context &context, const Fields &sections);
void checkFunctions(Context &context);
void lintText(Context &context);
void lintNodes(Context &context);
void lintOrdering(Context &context);

} // namespace cyano::dsl
