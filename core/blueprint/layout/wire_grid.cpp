#include "core/blueprint/layout/wire_grid.h"

#include "core/blueprint/layout/metrics.h"

namespace cyano::layout {

namespace {

/// Puts a row through the middle of a node that is on the grid.
constexpr int rowOffset = nodeHeight / 2 % pitch;

} // namespace

struct WireGrid::Tile
{
    template <typename Visit>
    void forEach(const QRect &area, Visit visit)
    {
        const int firstX = std::max(area.left() - left, 0);
        const int lastX = std::min(area.right() - left, tileSize - 1);
        const int lastY = std::min(area.bottom() - top, tileSize - 1);
        for (int y = std::max(area.top() - top, 0); y <= lastY; ++y) {
            for (int x = firstX; x <= lastX; ++x)
                visit(cells[y * tileSize + x]);
        }
    }

    void addToll(const QRect &area, Axis axis, int toll)
    {
        forEach(area,
                [=](Cell &cell) { cell.toll[axis] = quint8(std::clamp(cell.toll[axis] + toll, 0, 255)); });
    }

    void addOutline(const QRect &area, int toll)
    {
        for (const int y : {area.top(), area.bottom()})
            addToll(QRect(area.left(), y, area.width(), 1), Level, toll);
        for (const int x : {area.left(), area.right()})
            addToll(QRect(x, area.top(), 1, area.height()), Upright, toll);
    }

    void addBox(const Box &box, int index)
    {
        const QRect area = cellsIn(box.rect);
        // Where the user has laid a container over another node, that node still has to be avoided.
        forEach(area, [&](Cell &cell) {
            if (cell.box == box.parent || !box.isOpen())
                cell.box = index;
        });
        addOutline(area.adjusted(-1, -1, 1, 1), 7);
        addOutline(area.adjusted(-2, -2, 2, 2), 1);
        if (!box.isOpen())
            return;
        addOutline(area, 120);
        addOutline(area.adjusted(1, 1, -1, -1), 5);
        constexpr int titleHeight = nodeHeight - 4;
        constexpr int marksWidth = 72;
        const QSizeF title(std::max<double>(box.titleWidth, minNodeWidth - 24), titleHeight);
        for (const QRectF &words :
             {QRectF(box.rect.topLeft(), title),
              QRectF(box.rect.right() - marksWidth, box.rect.top(), marksWidth, titleHeight)}) {
            forEach(cellsIn(words), [](Cell &cell) { cell.isTitle = true; });
        }
    }

    int left = 0;
    int top = 0;
    std::vector<Cell> cells;
    /// What will be drawn on the cells if they are ever looked at.
    std::vector<Mark> waiting;
};

WireGrid::WireGrid(const Layout &layout) : m_recent(recentSize * recentSize)
{
    for (int i = 0; i < layout.boxes.size(); ++i) {
        const Box &box = layout.boxes.at(i);
        draw(cellsIn(box.rect).adjusted(-2, -2, 2, 2), [&box, i](Tile &tile) { tile.addBox(box, i); });
    }
    for (const GroupFrame &group : layout.groups) {
        for (const QRectF &part : group.parts) {
            const QRect outline = cellsIn(part.adjusted(-6, -6, 6, 6));
            draw(outline, [outline](Tile &tile) { tile.addOutline(outline, 12); });
        }
        for (const QPointF &start : group.tags) {
            const QRect tag = cellsIn(QRectF(start - QPointF(4, 12), QSizeF(40 + 6 * group.name.size(), 24)));
            draw(tag, [tag](Tile &tile) {
                tile.addToll(tag, Level, 60);
                tile.addToll(tag, Upright, 60);
            });
        }
    }
}

WireGrid::~WireGrid() = default;

bool WireGrid::isTooLarge(const Layout &layout)
{
    double area = 0;
    for (const Box &box : layout.boxes)
        area += box.parent < 0 ? box.rect.width() * box.rect.height() : 0;
    for (const GroupFrame &group : layout.groups) {
        for (const QRectF &part : group.parts)
            area += part.width() * part.height();
    }
    return area / (pitch * pitch) > 2e7;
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

WireGrid::Tile &WireGrid::tile(int column, int row)
{
    std::unique_ptr<Tile> &tile = m_tiles[qint64(row) * 1'000'003 + column];
    if (!tile)
        tile = std::make_unique<Tile>(Tile{column * tileSize, row * tileSize});
    return *tile;
}

WireGrid::Cell *WireGrid::cellsOf(int column, int row)
{
    Tile &wanted = tile(column, row);
    wanted.cells.resize(size_t(tileSize) * tileSize);
    for (const Mark &mark : std::exchange(wanted.waiting, {}))
        mark(wanted);
    return wanted.cells.data();
}

void WireGrid::draw(const QRect &area, const Mark &mark)
{
    for (int row = area.top() >> tileBits; row <= area.bottom() >> tileBits; ++row) {
        for (int column = area.left() >> tileBits; column <= area.right() >> tileBits; ++column) {
            Tile &touched = tile(column, row);
            touched.cells.empty() ? touched.waiting.push_back(mark) : mark(touched);
        }
    }
}

void WireGrid::drawRoute(const Route &route, int change, int trunk)
{
    for (qsizetype i = 1; i < route.size(); ++i) {
        const Axis axis = route[i - 1].y() == route[i].y() ? Level : Upright;
        const QRect area = cellsIn(QRectF(route[i - 1], route[i]).normalized());
        draw(area.adjusted(-1, -1, 1, 1), [=](Tile &tile) {
            tile.forEach(area, [=](Cell &cell) {
                cell.wires[axis] = quint8(cell.wires[axis] + change);
                if (trunk >= 0 && cell.trunk < 0)
                    cell.trunk = trunk;
            });
            // Wires spread out where there is room.
            for (const int side : {-1, 1})
                tile.addToll(axis == Level ? area.translated(0, side) : area.translated(side, 0), axis,
                             change);
        });
    }
}

} // namespace cyano::layout
