#pragma once

#include "core/blueprint/layout/graph.h"

namespace cyano::layout {

/// A row for each vertex, such that links are short and point down unless they close a cycle.
/// A row wider than `maxWidth` is split. No link stays within a row, and no row is empty.
std::vector<int> assignRanks(const Graph &graph, double maxWidth);

} // namespace cyano::layout
