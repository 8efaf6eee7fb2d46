#pragma once

#include "core/blueprint/layout/lens.h"

#include <QStringList>

namespace cyano::dsl {
struct Blueprint;
}

namespace cyano::layout {

/// For each node, the title of the fold that it belongs in, or empty. Containers are folds already, and have
/// none.
QStringList foldTitles(const dsl::Blueprint &blueprint, FoldBy by);

} // namespace cyano::layout
