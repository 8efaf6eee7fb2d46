#pragma once

#include <QSet>

#include <vector>

namespace cyano::dsl {
struct Blueprint;
}

namespace cyano::layout {

/// Which nodes wait for which, by their indices in the blueprint. A node waits for its container too.
class Dependencies
{
public:
    explicit Dependencies(const dsl::Blueprint &blueprint);

    /// The node's container, or -1.
    int containerOf(int node) const { return m_containers[node]; }

    /// For each node, whether it is `node`, needs it or is needed by it within `depth` steps, or holds such a
    /// node.
    std::vector<bool> around(int node, int depth) const;

    /// The pairs of source and target between which there is also a longer way through `shown` nodes. Nothing
    /// in a cycle, or behind one, is implied.
    QSet<std::pair<int, int>> implied(const std::vector<bool> &shown) const;

private:
    std::vector<int> m_containers;
    std::vector<std::vector<int>> m_needs;
    std::vector<std::vector<int>> m_neededBy;
};

} // namespace cyano::layout
