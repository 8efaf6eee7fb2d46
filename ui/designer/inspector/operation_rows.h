#pragma once

#include "ui/designer/inspector/form.h"

namespace cyano::ui {

/// The operations that are, or could be, written under a node's `interfaces` or one of a relationship's.
/// New scripts go in `scripts/OWNER/`.
void addOperations(Form &form, const yaml::Path &interfaces, const dsl::Operations &operations,
                   const QString &owner, int depth = 0);

} // namespace cyano::ui
