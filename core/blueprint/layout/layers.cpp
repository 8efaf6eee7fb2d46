#include "core/blueprint/layout/layers.h"

#include "core/blueprint/layout/metrics.h"

namespace cyano::layout {

namespace {

struct Pull
{
    double position = 0;
    double weight = 0;
};

enum class From { Above, Below, Both };

Pull pullOn(const Layers &layers, const std::vector<double> &centres, int index, From from)
{
    const Layers::Vertex &vertex = layers.vertices[index];
    std::vector<double> wishes;
    const auto gather = [&](const std::vector<Layers::Step> &steps) {
        for (const Layers::Step &step : steps)
            wishes.push_back(centres[step.other] + step.otherOffset - step.ownOffset);
    };
    if (from != From::Below || vertex.down.empty())
        gather(vertex.up);
    if (from != From::Above || vertex.up.empty())
        gather(vertex.down);
    if (wishes.empty())
        return {centres[index], 0.1};
    std::ranges::sort(wishes);
    const size_t count = wishes.size();
    return {(wishes[(count - 1) / 2] + wishes[count / 2]) / 2, vertex.isLane ? 0.5 : double(count)};
}

double separation(const Layers::Vertex &left, const Layers::Vertex &right)
{
    const double gap = left.isLane && right.isLane ? pitch : left.isLane || right.isLane ? 30 : columnGap;
    return (left.width + right.width) / 2 + gap;
}

// Neighbours that would collide are pooled into a block, which stands at the mean of their wishes.
void alignRow(const Layers &layers, const std::vector<int> &row, std::vector<double> &centres, From from)
{
    struct Block
    {
        size_t first;
        Pull pull;
    };
    std::vector<Block> blocks;
    std::vector<double> packed(row.size());
    for (size_t i = 0; i < row.size(); ++i) {
        if (i > 0)
            packed[i] = packed[i - 1] + separation(layers.vertices[row[i - 1]], layers.vertices[row[i]]);
        Block block{i, pullOn(layers, centres, row[i], from)};
        block.pull.position -= packed[i];
        while (!blocks.empty() && blocks.back().pull.position > block.pull.position) {
            const Pull left = blocks.back().pull;
            const double weight = left.weight + block.pull.weight;
            block = {
                blocks.back().first,
                {(left.position * left.weight + block.pull.position * block.pull.weight) / weight, weight}};
            blocks.pop_back();
        }
        blocks.push_back(block);
    }
    for (size_t i = row.size(); i-- > 0;) {
        if (i < blocks.back().first)
            blocks.pop_back();
        centres[row[i]] = blocks.back().pull.position + packed[i];
    }
}

} // namespace

Layers::Layers(const Graph &graph, const std::vector<int> &ranks) : rows(std::ranges::max(ranks) + 1)
{
    for (int i = 0; i < graph.size(); ++i) {
        vertices.push_back({graph.sizes[i].width()});
        rows[ranks[i]].push_back(i);
    }
    const auto join = [this](int upper, double upperOffset, int lower, double lowerOffset) {
        vertices[upper].down.push_back({lower, upperOffset, lowerOffset});
        vertices[lower].up.push_back({upper, lowerOffset, upperOffset});
    };
    // In a large graph, lanes for every long link would cost more time and room than they save.
    const int longest = graph.links.size() > 200 ? 4 : 16;
    for (Graph::Link link : graph.links) {
        if (ranks[link.from] > ranks[link.to])
            link = {link.to, link.from, link.toPort, link.fromPort};
        if (ranks[link.to] - ranks[link.from] > longest)
            continue;
        int upper = link.from;
        double offset = link.fromPort.x() - vertices[upper].width / 2;
        for (int rank = ranks[link.from] + 1; rank < ranks[link.to]; ++rank) {
            const int lane = int(vertices.size());
            vertices.push_back({0, true});
            rows[rank].push_back(lane);
            join(std::exchange(upper, lane), std::exchange(offset, 0), lane, 0);
        }
        join(upper, offset, link.to, link.toPort.x() - vertices[link.to].width / 2);
    }
}

std::vector<double> alignRows(const Layers &layers)
{
    std::vector<double> centres(layers.vertices.size());
    for (const std::vector<int> &row : layers.rows)
        alignRow(layers, row, centres, From::Both);
    for (int round = 0; round < 4; ++round) {
        for (const std::vector<int> &row : layers.rows)
            alignRow(layers, row, centres, round < 1 ? From::Above : From::Both);
        for (auto row = layers.rows.rbegin(); row != layers.rows.rend(); ++row)
            alignRow(layers, *row, centres, round < 1 ? From::Below : From::Both);
    }
    return centres;
}

} // namespace cyano::layout
