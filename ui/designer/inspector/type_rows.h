#pragma once

#include "ui/designer/inspector/form.h"

// The forms of node, relationship and data types. A path is that of one type, such as `data_types.disk`.

namespace cyano::ui {

/// The blueprint's own types of all three kinds, each of which opens in place.
void addTypeListings(Form &form);

/// Its parent and its properties.
void addTypeFields(Form &form, const yaml::Path &path, int depth);
/// A node type's interfaces, or a relationship type's at both ends.
void addTypeOperations(Form &form, const yaml::Path &path, int depth);

/// Null if it is no type, or has not compiled.
const dsl::Type *typeAt(const dsl::Blueprint &blueprint, const yaml::Path &path);

} // namespace cyano::ui
