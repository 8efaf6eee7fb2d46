#pragma once

#include "ui/designer/inspector/form.h"

namespace cyano::ui {

/// The fields of the input at `path` that shape the Deploy and Update forms, as far as its dialect has them.
void addInputPresentation(Form &form, const yaml::Path &path, int depth);
/// The fields of an entry of `input_groups`.
void addInputGroup(Form &form, const yaml::Path &path, int depth);

} // namespace cyano::ui
