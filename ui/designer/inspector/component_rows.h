#pragma once

#include "ui/designer/inspector/form.h"

namespace cyano::ui {

/// For a Component: a link to its blueprint, that blueprint's inputs as a form, and its capabilities.
void addComponentRows(Form &form, const dsl::Node &node);

} // namespace cyano::ui
