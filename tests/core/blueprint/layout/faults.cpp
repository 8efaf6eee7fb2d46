#include "tests/core/blueprint/layout/faults.h"

#include <QLineF>

namespace cyano::test {

namespace {

using layout::Box;
using layout::Route;

bool isOnBorder(QPointF point, const QRectF &rect)
{
    return rect.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point)
           && !rect.adjusted(0.5, 0.5, -0.5, -0.5).contains(point);
}

QRectF areaOf(QPointF from, QPointF to)
{
    return QRectF(from, to).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
}

/// Which side of a line a point is on, or 0.
int sideOf(const QLineF &line, QPointF point)
{
    const qreal cross = line.dx() * (point.y() - line.y1()) - line.dy() * (point.x() - line.x1());
    return (cross > 1e-9) - (cross < -1e-9);
}

template <typename Test>
int countPairs(const QList<Route> &lines, Test test)
{
    std::vector<std::pair<qsizetype, QLineF>> stretches;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        for (qsizetype i = 1; i < lines[line].size(); ++i)
            stretches.emplace_back(line, QLineF(lines[line][i - 1], lines[line][i]));
    }
    int count = 0;
    for (auto a = stretches.begin(); a != stretches.end(); ++a) {
        for (auto b = a + 1; b != stretches.end(); ++b)
            count += a->first != b->first && test(a->second, b->second);
    }
    return count;
}

void checkWire(const layout::Layout &layout, int index, QStringList &faults)
{
    const layout::Wire &wire = layout.wires.at(index);
    const Route route = layout.fullRoute(index);
    const QString name = layout.boxes.at(wire.from).name + " -> " + layout.boxes.at(wire.to).name;
    if (route.size() < 2 || !isOnBorder(route.first(), layout.boxes.at(wire.from).rect)
        || !isOnBorder(route.last(), layout.boxes.at(wire.to).rect)) {
        faults.append(name + " does not join its nodes");
    }
    for (qsizetype i = 1; i < route.size(); ++i) {
        if (route[i - 1].x() != route[i].x() && route[i - 1].y() != route[i].y())
            faults.append(name + " slants");
        const QRectF area = areaOf(route[i - 1], route[i]);
        for (int box = 0; box < layout.boxes.size(); ++box) {
            const auto holds = [&](int end) { return end != box && layout.isWithin(end, box); };
            if (layout.boxes.at(box).rect.adjusted(1, 1, -1, -1).intersects(area) && !holds(wire.from)
                && !holds(wire.to))
                faults.append(name + " passes through " + layout.boxes.at(box).name);
        }
    }
}

} // namespace

QStringList faultsOf(const layout::Layout &layout)
{
    QStringList faults;
    for (int i = 0; i < layout.boxes.size(); ++i) {
        const Box &box = layout.boxes.at(i);
        if (box.parent >= 0 && !layout.boxes.at(box.parent).rect.contains(box.rect))
            faults.append(box.name + " is outside its container");
        for (int other = 0; other < i; ++other) {
            if (box.rect.intersects(layout.boxes.at(other).rect) && !layout.isWithin(i, other))
                faults.append(box.name + " overlaps " + layout.boxes.at(other).name);
        }
    }
    for (int i = 0; i < layout.wires.size(); ++i)
        checkWire(layout, i, faults);
    return faults;
}

int crossingsOf(const QList<Route> &lines)
{
    return countPairs(lines, [](const QLineF &a, const QLineF &b) {
        return sideOf(a, b.p1()) * sideOf(a, b.p2()) < 0 && sideOf(b, a.p1()) * sideOf(b, a.p2()) < 0;
    });
}

int overlapsOf(const layout::Layout &layout)
{
    return countPairs(routesOf(layout), [](const QLineF &a, const QLineF &b) {
        const QRectF shared = areaOf(a.p1(), a.p2()) & areaOf(b.p1(), b.p2());
        return std::max(shared.width(), shared.height()) > 1;
    });
}

QList<Route> routesOf(const layout::Layout &layout)
{
    QList<Route> routes;
    for (const layout::Wire &wire : layout.wires)
        routes.append(wire.route);
    return routes;
}

} // namespace cyano::test
