#include "core/blueprint/layout/ranking.h"

#include "core/blueprint/layout/metrics.h"

#include <numeric>

namespace cyano::layout {

namespace {

using Neighbours = std::vector<std::vector<int>>;

struct Acyclic
{
    /// Every vertex comes after those above it.
    std::vector<int> order;
    Neighbours above;
    Neighbours below;
};

// Two containers can each hold something that needs the other, so even a valid blueprint has cycles here.
Acyclic breakCycles(const Graph &graph)
{
    const int count = graph.size();
    Neighbours targets(count);
    std::vector<int> surplus(count);
    for (const Graph::Link &link : graph.links) {
        targets[link.from].push_back(link.to);
        ++surplus[link.from];
        --surplus[link.to];
    }
    std::vector<int> roots(count);
    std::iota(roots.begin(), roots.end(), 0);
    std::ranges::stable_sort(roots, [&](int a, int b) { return surplus[a] > surplus[b]; });

    Acyclic result{{}, Neighbours(count), Neighbours(count)};
    std::vector<bool> seen(count);
    std::vector<std::pair<int, size_t>> stack;
    for (const int root : roots) {
        if (!seen[root])
            stack.emplace_back(root, 0);
        seen[root] = true;
        while (!stack.empty()) {
            auto &[vertex, next] = stack.back();
            if (next == targets[vertex].size()) {
                result.order.push_back(vertex);
                stack.pop_back();
            } else if (const int target = targets[vertex][next++]; !seen[target]) {
                seen[target] = true;
                stack.emplace_back(target, 0);
            }
        }
    }
    std::ranges::reverse(result.order);

    std::vector<int> place(count);
    for (int i = 0; i < count; ++i)
        place[result.order[i]] = i;
    for (const Graph::Link &link : graph.links) {
        const auto [upper, lower] =
            std::minmax(link.from, link.to, [&](int a, int b) { return place[a] < place[b]; });
        result.below[upper].push_back(lower);
        result.above[lower].push_back(upper);
    }
    return result;
}

std::vector<int> shortRanks(const Acyclic &graph)
{
    std::vector<int> ranks(graph.order.size());
    const auto highest = [&](int vertex) {
        int rank = std::numeric_limits<int>::min();
        for (const int upper : graph.above[vertex])
            rank = std::max(rank, ranks[upper] + 1);
        return rank;
    };
    const auto lowest = [&](int vertex) {
        int rank = std::numeric_limits<int>::max();
        for (const int lower : graph.below[vertex])
            rank = std::min(rank, ranks[lower] - 1);
        return rank;
    };
    for (const int vertex : graph.order)
        ranks[vertex] = std::max(0, highest(vertex));

    // A vertex with as many links each way moves too, which lets a whole chain follow its end.
    for (int round = 0; round < 3; ++round) {
        for (auto it = graph.order.rbegin(); it != graph.order.rend(); ++it) {
            if (!graph.below[*it].empty() && graph.below[*it].size() >= graph.above[*it].size())
                ranks[*it] = lowest(*it);
        }
        for (const int vertex : graph.order) {
            if (!graph.above[vertex].empty() && graph.above[vertex].size() >= graph.below[vertex].size())
                ranks[vertex] = highest(vertex);
        }
    }
    return ranks;
}

} // namespace

std::vector<int> assignRanks(const Graph &graph, double maxWidth)
{
    const Acyclic acyclic = breakCycles(graph);
    std::vector<int> ranks = shortRanks(acyclic);

    // Of a row that is split, those with most links upwards go above.
    const auto key = [&](int vertex) {
        return std::pair(ranks[vertex],
                         int(acyclic.below[vertex].size()) - int(acyclic.above[vertex].size()));
    };
    std::vector<int> order = acyclic.order;
    std::ranges::stable_sort(order, {}, key);

    std::vector<int> rows(ranks.size());
    int row = 0;
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(), [&](int v) { return ranks[v] != ranks[*first]; });
        double width = 0;
        for (auto it = first; it != last; ++it)
            width += graph.sizes[*it].width() + columnGap;
        const qsizetype count = last - first;
        const qsizetype parts = std::clamp<qsizetype>(qsizetype(std::ceil(width / maxWidth)), 1, count);
        for (auto it = first; it != last; ++it)
            rows[*it] = row + int((it - first) * parts / count);
        row += int(parts);
        first = last;
    }
    return rows;
}

} // namespace cyano::layout
