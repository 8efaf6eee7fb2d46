#pragma once

#include "core/blueprint/layout/wire_grid.h"

#include <functional>
#include <queue>

namespace cyano::layout {

struct PathRequest
{
    int from = 0;
    /// It may hold `from`, but not lie in it.
    int to = 0;
    /// Above 1, the search hurries towards its goal and may miss the best route.
    double haste = 1;
    /// Whether the route may end on this wire, and the nearest cell of one that it may.
    std::function<bool(int wire)> mayJoin;
    std::optional<QPoint> junction;
};

struct Path
{
    Route route;
    int trunk = -1;
};

/// Finds the route with the least length, bends and crossings that keeps clear of other boxes, by A*.
class PathFinder
{
public:
    PathFinder(const Layout &layout, WireGrid &grid);

    /// Empty if there is none, as when the user has laid one node over another.
    std::optional<Path> find(const PathRequest &request);

private:
    struct State
    {
        int estimate;
        int cost;
        int x;
        int y;
        int heading;
        /// Set once the route is whole; it then leaves this cell with this heading.
        int lastHeading = -1;

        /// Of equal estimates, the one that has come furthest is the more promising.
        bool operator<(const State &other) const
        {
            return estimate != other.estimate ? estimate > other.estimate : cost < other.cost;
        }
    };

    struct Span
    {
        explicit Span(const QRect &cells = {});
        bool contains(int x, int y) const { return x >= left && x <= right && y >= top && y <= bottom; }
        int left, top, right, bottom;
    };

    std::optional<Path> search(int budget);
    void leaveSource();
    void expand(const State &state);
    void enter(int x, int y, int heading, int cost, int before);
    int remaining(int x, int y, int heading) const;
    Path trace(const State &last);

    const Layout &m_layout;
    WireGrid &m_grid;
    PathRequest m_request;
    int m_search = 0;
    /// For each box, the last search that was allowed through it.
    std::vector<int> m_allowed;
    std::priority_queue<State> m_queue;
    bool m_targetEncloses = false;
    Span m_target;
    Span m_targetPorts;
    Span m_aim;
    Span m_window;
};

} // namespace cyano::layout
