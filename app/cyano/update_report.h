#pragma once

#include "core/deployment/model/update.h"

// An update's preview, as the command line prints it.

namespace cyano::cli {

QString previewText(const model::UpdatePreview &preview);
Value previewJson(const model::UpdatePreview &preview);

} // namespace cyano::cli
