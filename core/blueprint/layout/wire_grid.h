#pragma once

#include "core/blueprint/layout/layout.h"

#include <QRect>

#include <functional>
#include <unordered_map>

namespace cyano::layout {

enum Axis { Level, Upright };

/// The points, a pitch apart, that wires run through, and what stands on each. An area is worked out only
/// when it is first looked at, so that rerouting a few wires of a large picture is cheap.
class WireGrid
{
public:
    struct Cell
    {
        /// The innermost box here.
        int box = -1;
        /// The wire here, if it is part of a trunk.
        int trunk = -1;
        /// By axis: how many wires pass, and what passing costs for being near something.
        quint8 wires[2] = {};
        quint8 toll[2] = {};
        bool isTitle = false;

        /// For the search with this number, by heading: the best cost, and the heading before.
        int search = 0;
        int cost[4] = {};
        qint8 before[4] = {};
    };

    /// Takes the boxes and groups, but not the wires.
    explicit WireGrid(const Layout &layout);
    ~WireGrid();

    /// Whether the boxes cover too much to be held as cells.
    static bool isTooLarge(const Layout &layout);
    static QPointF pointOf(QPoint cell);
    /// The cells that lie in a rectangle or on its border.
    static QRect cellsIn(const QRectF &rect);

    Cell &at(int x, int y)
    {
        const int column = x >> tileBits;
        const int row = y >> tileBits;
        Recent &recent = m_recent[(row & (recentSize - 1)) * recentSize + (column & (recentSize - 1))];
        if (!recent.cells || recent.column != column || recent.row != row)
            recent = {column, row, cellsOf(column, row)};
        return recent.cells[(y & (tileSize - 1)) * tileSize + (x & (tileSize - 1))];
    }

    void add(const Route &route, int trunk = -1) { drawRoute(route, 1, trunk); }
    void remove(const Route &route) { drawRoute(route, -1, -1); }

private:
    static constexpr int tileBits = 4;
    static constexpr int tileSize = 1 << tileBits;

    static constexpr int recentSize = 64;

    struct Tile;
    using Mark = std::function<void(Tile &)>;

    struct Recent
    {
        int column = 0;
        int row = 0;
        Cell *cells = nullptr;
    };

    Tile &tile(int column, int row);
    Cell *cellsOf(int column, int row);
    void draw(const QRect &area, const Mark &mark);
    void drawRoute(const Route &route, int change, int trunk);

    std::unordered_map<qint64, std::unique_ptr<Tile>> m_tiles;
    std::vector<Recent> m_recent;
};

} // namespace cyano::layout
