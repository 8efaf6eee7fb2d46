#pragma once

#include "core/deployment/model/update.h"

// An update's preview, as the command line prints it.

namespace cyano::cli {

/// Whether the text and the JSON have this finding, so that it need not be printed beside them.
bool isPartOfPreview(const Diagnostic &finding);
QString previewText(const model::UpdatePreview &preview);
Value previewJson(const model::UpdatePreview &preview);

} // namespace cyano::cli
