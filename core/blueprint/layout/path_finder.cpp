#include "core/blueprint/layout/path_finder.h"

#include "core/blueprint/layout/metrics.h"

namespace cyano::layout {

namespace {

// Headings are right, down, left and up, so that an odd one is upright.
constexpr int stepX[] = {1, 0, -1, 0};
constexpr int stepY[] = {0, 1, 0, -1};
constexpr int noHeading = -1;

constexpr int stepCost = 10;
constexpr int bendCost = 45;
constexpr int crossingCost = 170;
constexpr int overlapCost = 900;
/// For a bend that leaves no room for an arrowhead.
constexpr int crampedCost = 60;
constexpr int unreached = std::numeric_limits<int>::max();

/// The lanes that meet a box clear of its round corners.
QRect portsOf(const QRectF &rect)
{
    return WireGrid::cellsIn(rect.adjusted(10, 10, -10, -10));
}

/// Wires like the middle of a side, and shun its ends.
int portCost(int lane, int first, int last)
{
    const int fromEnd = std::min(lane - first, last - lane);
    const int half = (last - first) / 2;
    return std::min(half - fromEnd, 10) * 2 + std::max(0, std::min(half, 3) - fromEnd) * 11;
}

QPointF onBorder(const QRectF &rect, int side, QPointF lane)
{
    const qreal borders[] = {rect.right(), rect.bottom(), rect.left(), rect.top()};
    return side % 2 == Upright ? QPointF(lane.x(), borders[side]) : QPointF(borders[side], lane.y());
}

} // namespace

PathFinder::Span::Span(const QRect &cells)
    : left(cells.left()), top(cells.top()), right(cells.right()), bottom(cells.bottom())
{
}

PathFinder::PathFinder(const Layout &layout, WireGrid &grid)
    : m_layout(layout), m_grid(grid), m_allowed(layout.boxes.size())
{
}

std::optional<Path> PathFinder::find(const PathRequest &request)
{
    m_request = request;
    const QRectF target = m_layout.boxes.at(request.to).rect;
    m_targetEncloses = m_layout.isWithin(request.from, request.to);
    m_target = Span(WireGrid::cellsIn(target));
    m_targetPorts = Span(portsOf(target));
    m_aim = request.junction ? Span(QRect(*request.junction, QSize(1, 1))) : m_target;
    // A wire between two things in a container stays in it, if it can.
    int shared = m_layout.boxes.at(request.from).parent;
    while (shared >= 0 && !m_layout.isWithin(request.to, shared))
        shared = m_layout.boxes.at(shared).parent;
    const QRect everywhere = WireGrid::cellsIn(m_layout.bounds).adjusted(-12, -12, 12, 12);
    m_window = Span(shared < 0 ? everywhere : WireGrid::cellsIn(m_layout.boxes.at(shared).rect));

    const QPoint start = WireGrid::cellsIn(m_layout.boxes.at(request.from).rect).center();
    const int distance = std::abs(start.x() - m_aim.left) + std::abs(start.y() - m_aim.top);
    if (auto path = search((request.haste > 1.3 ? 3'000 : 40'000) + 10 * distance))
        return path;
    m_request.haste = 12;
    m_window = Span(everywhere);
    return search(60'000 + 100 * distance);
}

std::optional<Path> PathFinder::search(int budget)
{
    ++m_search;
    for (const int end : {m_request.from, m_request.to}) {
        for (int box = m_layout.boxes.at(end).parent; box >= 0; box = m_layout.boxes.at(box).parent)
            m_allowed[box] = m_search;
    }
    m_queue = {};
    leaveSource();
    while (!m_queue.empty() && budget-- > 0) {
        const State state = m_queue.top();
        m_queue.pop();
        if (state.lastHeading != noHeading)
            return trace(state);
        expand(state);
    }
    return {};
}

void PathFinder::leaveSource()
{
    const QRectF rect = m_layout.boxes.at(m_request.from).rect;
    const Span cells(WireGrid::cellsIn(rect));
    const Span ports(portsOf(rect));
    for (int x = ports.left; x <= ports.right; ++x) {
        const int cost = portCost(x, ports.left, ports.right);
        enter(x, cells.bottom + 1, 1, cost, noHeading);
        enter(x, cells.top - 1, 3, cost + stepCost, noHeading);
    }
    for (int y = ports.top; y <= ports.bottom; ++y) {
        const int cost = portCost(y, ports.top, ports.bottom) + stepCost;
        enter(cells.right + 1, y, 0, cost, noHeading);
        enter(cells.left - 1, y, 2, cost, noHeading);
    }
}

void PathFinder::expand(const State &state)
{
    WireGrid::Cell &cell = m_grid.at(state.x, state.y);
    if (cell.cost[state.heading] < state.cost)
        return;
    // No later, cheaper way reopens it: a hurried search would otherwise go over the same ground many times.
    cell.cost[state.heading] = -1;

    for (const int turn : {0, 1, 3}) {
        const int heading = (state.heading + turn) % 4;
        const int axis = heading % 2;
        int cost = state.cost;
        if (turn != 0) {
            cost += bendCost + (cell.wires[axis] ? overlapCost : 0) + cell.toll[axis];
            cost += cell.before[state.heading] == noHeading ? crampedCost / 2 : 0;
        }
        const int x = state.x + stepX[heading];
        const int y = state.y + stepY[heading];
        if (m_target.contains(x, y) == m_targetEncloses) {
            enter(x, y, heading, cost, state.heading);
            continue;
        }
        const int lane = axis == Upright ? x : y;
        const int first = axis == Upright ? m_targetPorts.left : m_targetPorts.top;
        const int last = axis == Upright ? m_targetPorts.right : m_targetPorts.bottom;
        if (lane >= first && lane <= last) {
            cost += m_targetEncloses ? 0 : portCost(lane, first, last);
            cost += turn != 0 ? crampedCost : 0;
            m_queue.push({cost, cost, state.x, state.y, state.heading, heading});
        }
    }
}

void PathFinder::enter(int x, int y, int heading, int cost, int before)
{
    if (!m_window.contains(x, y) || m_target.contains(x, y) != m_targetEncloses)
        return;
    WireGrid::Cell &cell = m_grid.at(x, y);
    if (cell.isTitle || (cell.box >= 0 && m_allowed[cell.box] != m_search))
        return;
    const int axis = heading % 2;
    const bool joins =
        cell.trunk >= 0 && !cell.wires[axis] && m_request.mayJoin && m_request.mayJoin(cell.trunk);
    cost += stepCost + cell.toll[axis];
    if (!joins)
        cost += cell.wires[axis] ? overlapCost : cell.wires[1 - axis] ? crossingCost : 0;

    if (cell.search != m_search) {
        cell.search = m_search;
        cell.cost[0] = cell.cost[1] = cell.cost[2] = cell.cost[3] = unreached;
    }
    if (cost >= cell.cost[heading])
        return;
    cell.cost[heading] = cost;
    cell.before[heading] = qint8(before);
    if (joins)
        m_queue.push({cost, cost, x, y, heading, heading});
    else
        m_queue.push({cost + int(remaining(x, y, heading) * m_request.haste), cost, x, y, heading});
}

int PathFinder::remaining(int x, int y, int heading) const
{
    if (m_targetEncloses && !m_request.junction) {
        return stepCost
               * std::min({x - m_target.left, m_target.right - x, y - m_target.top, m_target.bottom - y});
    }
    const int across = x < m_aim.left ? m_aim.left - x : x > m_aim.right ? m_aim.right - x : 0;
    const int down = y < m_aim.top ? m_aim.top - y : y > m_aim.bottom ? m_aim.bottom - y : 0;
    const int ahead = across * stepX[heading] + down * stepY[heading];
    const int aside = heading % 2 == Upright ? across : down;
    const int bends = ahead < 0 ? 2 : aside != 0 ? 1 : 0;
    return stepCost * (std::abs(across) + std::abs(down)) + bendCost * bends;
}

Path PathFinder::trace(const State &last)
{
    Path path;
    QPoint cell(last.x, last.y);
    const QPoint beyond = cell + QPoint(stepX[last.lastHeading], stepY[last.lastHeading]);
    if (m_target.contains(beyond.x(), beyond.y()) == m_targetEncloses) {
        path.trunk = m_grid.at(last.x, last.y).trunk;
        path.route.append(WireGrid::pointOf(cell));
    } else {
        const int side = m_targetEncloses ? last.lastHeading : (last.lastHeading + 2) % 4;
        path.route.append(onBorder(m_layout.boxes.at(m_request.to).rect, side, WireGrid::pointOf(cell)));
    }

    int leaving = last.lastHeading;
    for (int arriving = last.heading; arriving != noHeading;) {
        if (arriving != leaving)
            path.route.append(WireGrid::pointOf(cell));
        leaving = std::exchange(arriving, m_grid.at(cell.x(), cell.y()).before[arriving]);
        cell -= QPoint(stepX[leaving], stepY[leaving]);
    }
    path.route.append(onBorder(m_layout.boxes.at(m_request.from).rect, leaving, WireGrid::pointOf(cell)));
    std::ranges::reverse(path.route);
    return path;
}

} // namespace cyano::layout
