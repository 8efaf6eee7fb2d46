#include "core/layout/wire_grid.h"

#include "core/layout/metrics.h"

namespace cyano::layout {

namespace {

/// Puts a row through the middle of a node that is on the grid.
constexpr int rowOffset = nodeHeight / 2 % pitch;

template <typename Visit>
void forEachCell(WireGrid &grid, const QRect &cells, Visit visit)
{
    const int left = cells.left();
    const int right = cells.right();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = left; x <= right; ++x)
            visit(grid.at(x, y));
    }
}

} // namespace

WireGrid::WireGrid(const Layout &layout)
{
    for (int i = 0; i < layout.boxes.size(); ++i)
        addBox(layout.boxes.at(i), i);
    for (const GroupFrame &group : layout.groups) {
        for (const QRectF &part : group.parts)
 addOutline(cellsIn(part.adjusted(-6, -6, 6, 6)), 12);
 for (const QPointF &start : group.tags) {
 const QRect tag = cellsIn(QRectF(start - QPointF(4, 12), QSizeF(40 + 6 * group.name.size(), 24)));
            addToll(tag, Level, 60);
            addToll(tag, Upright, 60);
        }
    }
}

void WireGrid::addOutline(const QRect &cells, int toll)
{
    for (const int y : {cells.top(), cells.bottom()})
        addToll(QRect(cells.left(), y, cells.width(), 1), Level, toll);
    for (const int x : {cells.left(), cells.right()})
        addToll(QRect(x, cells.top(), 1, cells.height()), Upright, toll);
}

bool WireGrid::isTooLarge(const Boxes &boxes)
{
    double area = 0;
    for (const Box &box : boxes)
        area += box.parent < 0 ? box.rect.width() * box.rect.height() : 0;
    return area / (pitch * pitch) > 5e6;
}

QPointF WireGrid::pointOf(QPoint cell)
{
    return QPointF(cell.x() * pitch, cell.y() * pitch + rowOffset);
}

QRect WireGrid::cellsIn(const QRectF &rect)
{
    const QRectF area = rect.translated(0, -rowOffset);
    return {QPoint(int(std::ceil(area.left() / pitch)), int(std::ceil(area.top() / pitch))),
            QPoint(int(std::floor(area.right() / pitch)), int(std::floor(area.bottom() / pitch)))};
}

std::array<QRectF, 2> WireGrid::titleAreas(const Box &box)
{
    constexpr int height = nodeHeight - 4;
    constexpr int marksWidth = 72;
    return {QRectF(box.rect.topLeft(), QSizeF(std::max<double>(box.titleWidth, minNodeWidth - 24), height)),
            QRectF(box.rect.right() - marksWidth, box.rect.top(), marksWidth, height)};
}

WireGrid::Cell *WireGrid::tile(int column, int row)
{
    return m_tiles.try_emplace(qint64(row) * (qint64(1) << 32) + column, tileSize * tileSize).first->second.data();
}

void WireGrid::addToll(const QRect &cells, Axis axis, int toll)
{
    forEachCell(*this, cells, [=](Cell &cell) { cell.toll[axis] = quint8(std::clamp(cell.toll[axis] + toll, 0, 255)); });
}

void WireGrid::addBox(const Box &box, int index)
{
    const QRect cells = cellsIn(box.rect);
    // Where the user has laid a container over another node, that node still has to be avoided.
    forEachCell(*this, cells, [&](Cell &cell) {
        if (cell.box == box.parent || !box.isOpen())
            cell.box = index;
    });
    const auto ring = [&](int distance, int toll) {
addOutline(cells.adjusted(-distance, -distance, distance, distance), toll);
    };
    ring(1, 7);
    ring(2, 1);
    if (box.isOpen()) {
        ring(0, 120);
        ring(-1, 5);
        for (const QRectF &area : titleAreas(box))
            forEachCell(*this, cellsIn(area), [](Cell &cell) { cell.isTitle = true; });
    }
}

void WireGrid::mark(const Route &route, int change, int trunk)
{
    for (qsizetype i = 1; i < route.size(); ++i) {
        const Axis axis = route[i - 1].y() == route[i].y() ? Level : Upright;
        const QRect cells = cellsIn(QRectF(route[i - 1], route[i]).normalized());
        forEachCell(*this, cells, [=](Cell &cell) {
            cell.wires[axis] = quint8(cell.wires[axis] + change);
            if (trunk >= 0 && cell.trunk < 0)
                cell.trunk = trunk;
        });
        // Wires spread out where there is room.
        for (const int side : {-1, 1})
            addToll(axis == Level ? cells.translated(0, side) : cells.translated(side, 0), axis, change);
    }
}

} // namespace cyano::layout
