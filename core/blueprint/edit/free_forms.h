#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::edit {

/// The known keys of a map that a built-in or official node type leaves free-form, or null.
const dsl::Schema *freeFormOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &property);

/// The properties that most blueprints set, of the type that declares this one, in the order to show them.
/// Empty if that is not known.
QStringList usualFieldsBeside(const dsl::PropertyDefinition &property);

/// Whether its plugin has replaced it with another of the same schema, or says that it is deprecated.
bool isDeprecated(const dsl::PropertyDefinition &property, const dsl::Schema &schema);

/// Parses the tables behind these functions now, rather than on their first use.
void readFormTables();

} // namespace cyano::edit
