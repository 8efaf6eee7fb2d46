#pragma once

#include "ui/designer/inspector/value_editing.h"

namespace cyano::ui {

/// Stores the value under a new name, and only then puts a `get_secret` in its place.
void promoteToSecret(const ShownValue &shown);

} // namespace cyano::ui
