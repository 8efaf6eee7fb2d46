#pragma once

#include "core/layout/layout.h"

#include <QRect>

#include <array>
#include <unordered_map>

namespace cyano::layout {

enum Axis { Level, Upright };

/// The points, a pitch apart, that wires run through, and what stands on each. Only used areas take memory.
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

    /// Whether the boxes cover too much to be held as cells.
    static bool isTooLarge(const Boxes &boxes);
    static QPointF pointOf(QPoint cell);
    /// The cells that lie in a rectangle or on its border.
    static QRect cellsIn(const QRectF &rect);
    /// The parts of an open container's header that wires keep off.
    static std::array<QRectF, 2> titleAreas(const Box &box);

    Cell &at(int x, int y)
    {
        const int column = x >> tileBits;
        const int row = y >> tileBits;
        Recent &recent = m_recent[(row & 31) * 32 + (column & 31)];
        if (!recent.cells || recent.column != column || recent.row != row)
            recent = {column, row, tile(column, row)};
        return recent.cells[(y & (tileSize - 1)) * tileSize + (x & (tileSize - 1))];
    }

    void add(const Route &route, int trunk = -1) { mark(route, 1, trunk); }
    void remove(const Route &route) { mark(route, -1, -1); }

private:
    static constexpr int tileBits = 4;
    static constexpr int tileSize = 1 << tileBits;

    struct Recent
    {
        int column = 0;
        int row = 0;
        Cell *cells = nullptr;
    };

    Cell *tile(int column, int row);
    void addBox(const Box &box, int index);
    void addOutline(const QRect &cells, int toll);
    void addToll(const QRect &cells, Axis axis, int toll);
    void mark(const Route &route, int change, int trunk);

    std::unordered_map<qint64, std::vector<Cell>> m_tiles;
    Recent m_recent[32 * 32];
};

} // namespace cyano::layout
