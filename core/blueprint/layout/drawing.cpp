#include "core/blueprint/layout/drawing.h"

#include "core/blueprint/layout/layers.h"
#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/ranking.h"

#include <QRectF>

#include <numeric>

namespace cyano::layout {

namespace {

/// Up to this many vertices, several drawings are tried.
constexpr int smallGraph = 48;
/// Nothing is gained by being narrower than a real window.
constexpr double roomy = 720;
constexpr double unlimited = 1e9;

double idealWidth(const std::vector<QSizeF> &sizes, double aspect)
{
    double area = 0;
    for (const QSizeF &size : sizes)
        area += (size.width() + columnGap) * (size.height() + rowGap);
    return std::sqrt(area * aspect);
}

Drawing normalised(std::vector<QPointF> positions, const std::vector<QSizeF> &sizes)
{
    QRectF bounds;
    for (size_t i = 0; i < sizes.size(); ++i)
        bounds |= QRectF(positions[i], sizes[i]);
    for (QPointF &position : positions)
        position = QPointF(snapped(position.x() - bounds.x()), snapped(position.y() - bounds.y()));
    return {std::move(positions), bounds.size()};
}

Graph transposed(Graph graph)
{
    for (QSizeF &size : graph.sizes)
        size.transpose();
    for (Graph::Link &link : graph.links)
        link = {link.from, link.to, link.fromPort.transposed(), link.toPort.transposed()};
    return graph;
}

Drawing transposed(Drawing drawing)
{
    for (QPointF &position : drawing.positions)
        position = position.transposed();
    drawing.size.transpose();
    return drawing;
}

// Wires that have to move sideways each need a lane between the rows.
double gapBelow(const Layers &layers, const std::vector<int> &row, const std::vector<double> &centres)
{
    std::vector<std::pair<double, int>> ends;
    for (const int index : row) {
        for (const Layers::Step &step : layers.vertices[index].down) {
            const auto [left, right] = std::minmax(centres[index], centres[step.other]);
            if (right - left > minNodeWidth / 2.0)
                ends.insert(ends.end(), {{left, 1}, {right, -1}});
        }
    }
    std::ranges::sort(ends);
    int open = 0;
    int lanes = 0;
    for (const auto &[position, change] : ends)
        lanes = std::max(lanes, open += change);
    return rowGap + pitch * std::clamp(lanes - 2, 0, 8);
}

struct Candidate
{
    Drawing drawing;
    qint64 crossings = 0;
};

// A drawing far taller than the window is cut into columns of this height, like a newspaper.
Candidate folded(const Candidate &tall, const Graph &graph, double height, int columns)
{
    std::vector<QPointF> positions = tall.drawing.positions;
    const auto columnOf = [&](int index) {
        return std::min(columns - 1, int(tall.drawing.positions[index].y() / height));
    };
    std::vector<QRectF> extents(columns);
    for (int i = 0; i < graph.size(); ++i)
        extents[columnOf(i)] |= QRectF(positions[i], graph.sizes[i]);
    std::vector<double> lefts(columns);
    for (int column = 1; column < columns; ++column)
        lefts[column] = lefts[column - 1] + extents[column - 1].width() + 2 * columnGap;
    for (int i = 0; i < graph.size(); ++i)
        positions[i] += QPointF(lefts[columnOf(i)], 0) - extents[columnOf(i)].topLeft();
    const auto severed = std::ranges::count_if(
        graph.links, [&](const Graph::Link &link) { return columnOf(link.from) != columnOf(link.to); });
    return {normalised(std::move(positions), graph.sizes), tall.crossings + severed};
}

Candidate drawLayers(const Graph &graph, const std::vector<int> &ranks, int attempts)
{
    Layers layers(graph, ranks);
    const qint64 crossings = orderRows(layers, attempts);
    const std::vector<double> centres = alignRows(layers);
    std::vector<QPointF> positions(graph.size());
    double top = 0;
    for (const std::vector<int> &row : layers.rows) {
        double height = 0;
        for (const int index : row) {
            if (index >= graph.size())
                continue;
            positions[index] = QPointF(centres[index] - graph.sizes[index].width() / 2, top);
            height = std::max(height, graph.sizes[index].height());
        }
        top += roundedUp(height + gapBelow(layers, row, centres));
    }
    return {normalised(std::move(positions), graph.sizes), crossings};
}

Drawing drawConnected(const Graph &graph, Shape shape, bool thorough)
{
    const double aspect = shape.aspect;
    if (graph.size() == 1)
        return {{QPointF()}, graph.sizes.front()};

    Drawing best;
    double lowest = std::numeric_limits<double>::max();
    const auto consider = [&](const Candidate &candidate, double handicap) {
        const auto &[drawing, crossings] = candidate;
        const double tangle = 1 + 1.5 * double(crossings) / double(graph.links.size() + 4);
        const double window = std::max({windowFor(drawing.size, aspect), roomy, shape.width / 0.8});
        // Once names begin to be cut short, size matters more than tidiness.
        const double squint = shape.width > 0 ? std::max(1.0, 1.2 * readableZoom * window / shape.width) : 1;
        if (const double cost = window * squint * squint * tangle * handicap; cost < lowest) {
            lowest = cost;
            best = drawing;
        }
    };
    const int attempts = !thorough ? 1 : graph.links.size() > 60 ? 4 : 10;
    const double ideal = idealWidth(graph.sizes, aspect);
    std::vector<int> tried;
    for (const double width : {unlimited, 1.6 * ideal, 1.25 * ideal, ideal}) {
        std::vector<int> ranks = assignRanks(graph, width);
        if (ranks == tried)
            continue;
        const Candidate down = drawLayers(graph, ranks, attempts);
        const double handicap = tried.empty() ? 1 : 1.05;
        consider(down, handicap);
        const QSizeF size = down.drawing.size;
        const int columns = int(std::sqrt(size.height() * aspect / (size.width() + 2 * columnGap)) + 0.7);
        for (const double share : {1.0, 0.7, 0.85, 1.15, 1.3}) {
            if (columns >= 2)
                consider(folded(down, graph, share * size.height() / columns, columns), 1.2 * handicap);
        }
        tried = std::move(ranks);
    }
    // Reading downwards is the habit, so left to right has to be clearly better.
    if (thorough) {
        const Graph turned = transposed(graph);
        const Candidate across = drawLayers(turned, assignRanks(turned, unlimited), attempts);
        consider({transposed(across.drawing), across.crossings}, 1.2);
    }
    if (!thorough || shape.width <= 0 || windowFor(best.size, aspect) < 1.5 * shape.width)
        return best;

    // A real window is worth more tries: narrower layers in more columns, and the same from left to right.
    const Graph turned = transposed(graph);
    for (const bool isAcross : {false, true}) {
        const Graph &drawn = isAcross ? turned : graph;
        const double breadth = isAcross ? ideal / aspect : ideal;
        for (const double width : {unlimited, breadth, 0.7 * breadth, 0.5 * breadth, 0.35 * breadth}) {
            std::vector<int> ranks = assignRanks(drawn, width);
            if (std::exchange(tried, ranks) == ranks && width != unlimited)
                continue;
            const Candidate whole = drawLayers(drawn, ranks, attempts);
            for (const int columns : {1, 2, 3, 4}) {
                for (const double share : {1.0, 0.85, 1.15}) {
                    Candidate cut =
                        folded(whole, drawn, share * whole.drawing.size.height() / columns, columns);
                    if (isAcross)
                        cut.drawing = transposed(cut.drawing);
                    consider(cut, (isAcross ? 1.15 : 1.1) * (columns > 1 ? 1.2 : 1));
                }
            }
        }
    }
    return best;
}

struct Part
{
    std::vector<int> members;
    Graph graph;
};

// In a large graph, a few nodes that everything uses would tie it all into one ribbon. They stand alone.
std::vector<Part> connectedParts(const Graph &graph)
{
    std::vector<int> degrees(graph.size());
    for (const Graph::Link &link : graph.links) {
        ++degrees[link.from];
        ++degrees[link.to];
    }
    const auto counts = [&](const Graph::Link &link) {
        return graph.size() <= smallGraph || std::max(degrees[link.from], degrees[link.to]) <= 16;
    };
    std::vector<int> leaders(graph.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int index) {
        while (leaders[index] != index)
            index = leaders[index] = leaders[leaders[index]];
        return index;
    };
    for (const Graph::Link &link : graph.links) {
        if (counts(link)) {
            const auto [first, second] = std::minmax({leaderOf(link.from), leaderOf(link.to)});
            leaders[second] = first;
        }
    }

    std::vector<Part> parts;
    std::vector<size_t> partOf(graph.size());
    std::vector<int> inPart(graph.size());
    for (int i = 0; i < graph.size(); ++i) {
        partOf[i] = leaderOf(i) == i ? parts.size() : partOf[leaderOf(i)];
        if (partOf[i] == parts.size())
            parts.emplace_back();
        Part &part = parts[partOf[i]];
        inPart[i] = part.graph.size();
        part.members.push_back(i);
        part.graph.sizes.push_back(graph.sizes[i]);
    }
    for (const Graph::Link &link : graph.links) {
        if (counts(link))
            parts[partOf[link.from]].graph.links.push_back(
                {inPart[link.from], inPart[link.to], link.fromPort, link.toPort});
    }
    return parts;
}

// Each goes as high as it can, then as far left, onto the outline of those before it.
Drawing packed(const std::vector<QSizeF> &sizes, double width)
{
    const auto span = [](QSizeF size) { return roundedUp(size.width() + columnGap) / pitch; };
    int columns = int(width + columnGap) / pitch;
    for (const QSizeF &size : sizes)
        columns = std::max(columns, span(size));
    std::vector<int> skyline(columns);
    std::vector<QPointF> positions;
    for (const QSizeF &size : sizes) {
        const int needed = span(size);
        QPoint best(0, std::numeric_limits<int>::max());
        for (int x = 0; x + needed <= columns; ++x) {
            if (skyline[x] >= best.y() || (x > 0 && skyline[x] == skyline[x - 1]))
                continue;
            if (const int y = *std::max_element(&skyline[x], &skyline[x] + needed); y < best.y())
                best = {x, y};
        }
        std::fill_n(&skyline[best.x()], needed, best.y() + roundedUp(size.height() + rowGap));
        positions.emplace_back(best.x() * pitch, best.y());
    }
    return normalised(std::move(positions), sizes);
}

Drawing packParts(const std::vector<QSizeF> &sizes, double aspect)
{
    const double ideal = idealWidth(sizes, aspect);
    const auto cost = [aspect](const Drawing &drawing) {
        return windowFor(drawing.size, aspect) + drawing.size.height() / 10;
    };
    Drawing best = packed(sizes, ideal);
    for (const double factor : {0.85, 1.15, 1.3, 1.6}) {
        if (Drawing other = packed(sizes, ideal * factor); cost(other) < cost(best))
            best = std::move(other);
    }
    return best;
}

} // namespace

double windowFor(QSizeF size, double aspect)
{
    return std::max(size.width(), size.height() * aspect);
}

Drawing drawGraph(const Graph &graph, Shape shape)
{
    std::vector<Part> parts = connectedParts(graph);
    // The main part leads. In a large graph the file's own order says more than size does.
    const bool small = graph.size() <= smallGraph;
    if (small)
        std::ranges::stable_sort(parts, std::greater(), [](const Part &part) { return part.members.size(); });

    std::vector<Drawing> drawings;
    std::vector<QSizeF> sizes;
    for (const Part &part : parts) {
        drawings.push_back(drawConnected(part.graph, shape, small));
        sizes.push_back(drawings.back().size);
    }
    const Drawing whole = packParts(sizes, shape.aspect);
    std::vector<QPointF> positions(graph.size());
    for (size_t i = 0; i < parts.size(); ++i) {
        for (size_t member = 0; member < parts[i].members.size(); ++member)
            positions[parts[i].members[member]] = whole.positions[i] + drawings[i].positions[member];
    }
    return {std::move(positions), whole.size};
}

} // namespace cyano::layout
