#include "core/blueprint/layout/routing.h"

#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/path_finder.h"

namespace cyano::layout {

namespace {

/// More wires than this, into or out of one node, are gathered into trunks.
int crowdIn(const Layout &layout)
{
    return layout.wires.size() > 80 ? 12 : 20;
}

constexpr double unhurried = 1.15;

/// The fewer wires there are to route, the more time each may take.
double hasteFor(qsizetype wires)
{
    return wires <= 100 ? unhurried : wires <= 400 ? 1.8 : 3;
}

/// After an edit there are only milliseconds, and the larger the picture, the longer its wires.
double hasteAfterEdit(qsizetype pending, qsizetype wires)
{
    return pending * wires <= 200 ? unhurried : pending * wires <= 1000 ? 1.8 : 3;
}

Route reversed(Route route)
{
    std::ranges::reverse(route);
    return route;
}

Route routeBetween(const Layout &layout, PathFinder &finder, int from, int to, double haste)
{
    const bool inwards = layout.isWithin(to, from);
    if (const auto path = finder.find({inwards ? to : from, inwards ? from : to, haste}))
        return inwards ? reversed(path->route) : path->route;
    return directRoute(layout.boxes.at(from).rect, layout.boxes.at(to).rect);
}

/// What differs between two layouts, as far as routes care.
class Changes
{
public:
    Changes(const Layout &layout, const Layout &previous)
        : m_layout(layout), m_same(previous.boxes.size(), -1)
    {
        for (int i = 0; i < layout.boxes.size(); ++i) {
            const Box &box = layout.boxes.at(i);
            const qsizetype index = previous.boxes.indexOf(box.name);
            const Box *old = index < 0 ? nullptr : &previous.boxes.at(index);
            if (old && old->rect == box.rect && old->depth == box.depth && old->isOpen() == box.isOpen())
                m_same[index] = i;
            else
                m_arrived.push_back(i);
        }
        // A wire that went round a node may now have a better way.
        for (int i = 0; i < previous.boxes.size(); ++i) {
            if (m_same[i] < 0)
                m_vacated.push_back(previous.boxes.at(i).rect.adjusted(-30, -30, 30, 30));
        }
    }

    /// A previous box's index now, or -1 if it is gone or has changed.
    int unchanged(int previousBox) const { return m_same[previousBox]; }

    bool disturbs(const Route &route) const
    {
        const auto blocks = [&](int box) {
            return passesThrough(route, m_layout.boxes.at(box).rect.adjusted(-6, -6, 6, 6));
        };
        return std::ranges::any_of(m_arrived, blocks)
               || std::ranges::any_of(m_vacated,
                                      [&](const QRectF &area) { return passesThrough(route, area); });
    }

private:
    const Layout &m_layout;
    std::vector<int> m_same;
    std::vector<int> m_arrived;
    std::vector<QRectF> m_vacated;
};

void keepRoutes(Layout &layout, const Layout &previous)
{
    const Changes changes(layout, previous);
    QMultiHash<std::pair<int, int>, int> offers;
    for (int i = int(previous.wires.size()) - 1; i >= 0; --i) {
        const Wire &old = previous.wires.at(i);
        const std::pair ends(changes.unchanged(old.from), changes.unchanged(old.to));
        if (ends.first >= 0 && ends.second >= 0 && !changes.disturbs(old.route))
            offers.insert(ends, i);
    }
    std::vector<int> heirs(previous.wires.size(), -1);
    for (int i = 0; i < layout.wires.size(); ++i) {
        if (const auto offer = offers.find({layout.wires.at(i).from, layout.wires.at(i).to});
            offer != offers.end() && previous.wires.at(*offer).isImplied == layout.wires.at(i).isImplied) {
            heirs[*offer] = i;
            offers.erase(offer);
        }
    }
    for (int i = 0; i < previous.wires.size(); ++i) {
        int link = i;
        while (link >= 0 && heirs[link] >= 0)
            link = previous.wires.at(link).trunk;
        if (link >= 0)
            continue;
        const Wire &old = previous.wires.at(i);
        Wire &wire = layout.wires[heirs[i]];
        wire.route = old.route;
        wire.fansOut = old.fansOut;
        wire.trunk = old.trunk < 0 ? -1 : heirs[old.trunk];
    }
}

class Router
{
public:
    explicit Router(Layout &layout)
        : m_layout(layout), m_grid(layout), m_finder(layout, m_grid), m_bundles(layout.wires.size(), -1)
    {
        std::vector<int> counts(2 * layout.boxes.size());
        for (const Wire &wire : std::as_const(layout.wires)) {
            ++counts[2 * wire.to];
            ++counts[2 * wire.from + 1];
        }
        for (int i = 0; i < layout.wires.size(); ++i) {
            Wire &wire = layout.wires[i];
            const int in = 2 * wire.to;
            const int out = 2 * wire.from + 1;
            if (wire.route.isEmpty())
                wire.fansOut = counts[out] > counts[in];
            const int bundle = wire.fansOut ? out : in;
            if (counts[bundle] > crowdIn(layout) && !layout.isWithin(wire.from, wire.to)
                && !layout.isWithin(wire.to, wire.from))
                m_bundles[i] = bundle;
            if (!wire.route.isEmpty())
                lay(i);
        }
    }

    void route(std::vector<int> pending, double haste)
    {
        // Wires that may be hidden take what is left. Short wires have least choice. A trunk grows outwards
        // from its node.
        std::ranges::stable_sort(pending, {}, [this](int index) {
            const Wire &wire = m_layout.wires.at(index);
            const QPointF span =
                m_layout.boxes.at(wire.from).rect.center() - m_layout.boxes.at(wire.to).rect.center();
            return std::tuple(isHidden(index), m_bundles[index] >= 0, span.manhattanLength());
        });

        const auto hidden = std::ranges::find_if(pending, [this](int index) { return isHidden(index); });
        routeAll({pending.begin(), hidden}, haste);
        routeAll({hidden, pending.end()}, haste);
    }

private:
    bool isHidden(int index) const
    {
        return m_layout.wires.at(index).isImplied && m_layout.lens.hidesImplied;
    }

    void routeAll(const std::vector<int> &pending, double haste)
    {
        for (const int index : pending)
            routeOne(index, haste);

        // The early wires chose without knowing of the later ones.
        if (pending.size() < 2 || haste > unhurried)
            return;
        for (const int index : pending) {
            if (m_bundles[index] < 0 && isCrossed(m_layout.wires.at(index).route)) {
                m_grid.remove(m_layout.wires.at(index).route);
                routeOne(index, haste);
            }
        }
    }

    bool isCrossed(const Route &route)
    {
        for (qsizetype i = 1; i < route.size(); ++i) {
            const QRect cells = WireGrid::cellsIn(QRectF(route[i - 1], route[i]).normalized());
            for (int y = cells.top(); y <= cells.bottom(); ++y) {
                for (int x = cells.left(); x <= cells.right(); ++x) {
                    const WireGrid::Cell &cell = m_grid.at(x, y);
                    const QPointF point = WireGrid::pointOf({x, y});
                    if (cell.wires[Level] + cell.wires[Upright] > 1 && point != route[i - 1]
                        && point != route[i])
                        return true;
                }
            }
        }
        return false;
    }

    void routeOne(int index, double haste)
    {
        Wire &wire = m_layout.wires[index];
        const int bundle = m_bundles[index];
        std::optional<Path> path;
        if (bundle >= 0) {
            const int far = wire.fansOut ? wire.to : wire.from;
            const auto mayJoin = [&](int other) {
                // A trunk must be in view whenever its branches are.
                return m_bundles[other] == bundle && (wire.isImplied || !m_layout.wires.at(other).isImplied);
            };
            path =
                m_finder.find({far, bundle / 2, std::max(haste, 2.0), mayJoin, nearestJunction(bundle, far)});
        }
        if (path) {
            wire.route = wire.fansOut ? reversed(path->route) : path->route;
            wire.trunk = path->trunk;
        } else {
            m_bundles[index] = -1;
            wire.route = routeBetween(m_layout, m_finder, wire.from, wire.to, haste);
        }
        lay(index);
    }

    void lay(int index)
    {
        const Route &route = m_layout.wires.at(index).route;
        const int bundle = m_bundles[index];
        m_grid.add(route, bundle < 0 ? -1 : index);
        for (qsizetype i = 1; bundle >= 0 && !m_layout.wires.at(index).isImplied && i < route.size(); ++i) {
            const QRect cells = WireGrid::cellsIn(QRectF(route[i - 1], route[i]).normalized());
            const QPoint step = cells.width() > 1 ? QPoint(6, 0) : QPoint(0, 6);
            for (QPoint cell = cells.topLeft() + step / 3; cells.contains(cell); cell += step)
                m_junctions[bundle].push_back(cell);
        }
    }

    std::optional<QPoint> nearestJunction(int bundle, int box)
    {
        std::vector<QPoint> &junctions = m_junctions[bundle];
        const QPoint start = WireGrid::cellsIn(m_layout.boxes.at(box).rect).center();
        while (!junctions.empty()) {
            const auto nearest = std::ranges::min_element(
                junctions, {}, [start](QPoint cell) { return (cell - start).manhattanLength(); });
            const int around = m_grid.at(nearest->x(), nearest->y()).box;
            if (around < 0 || m_layout.isWithin(bundle / 2, around))
                return *nearest;
            junctions.erase(nearest);
        }
        return {};
    }

    Layout &m_layout;
    WireGrid m_grid;
    PathFinder m_finder;
    /// For a wire of a crowded node: twice that box's index, plus one if the wire leaves it.
    std::vector<int> m_bundles;
    std::unordered_map<int, std::vector<QPoint>> m_junctions;
};

} // namespace

void routeWires(Layout &layout, const Layout *previous)
{
    if (previous && previous->generation == layout.generation)
        keepRoutes(layout, *previous);
    std::vector<int> pending;
    for (int i = 0; i < layout.wires.size(); ++i) {
        if (layout.wires.at(i).route.isEmpty())
            pending.push_back(i);
    }
    if (pending.empty())
        return;
    if (!WireGrid::isTooLarge(layout)) {
        const auto count = qsizetype(pending.size());
        const qsizetype all = layout.wires.size();
        Router(layout).route(std::move(pending), count == all ? hasteFor(all) : hasteAfterEdit(count, all));
        return;
    }
    for (const int index : pending) {
        Wire &wire = layout.wires[index];
        wire.route = directRoute(layout.boxes.at(wire.from).rect, layout.boxes.at(wire.to).rect);
    }
}

QList<Route> routeOverlay(const Layout &layout, const QList<std::pair<int, int>> &links)
{
    QList<Route> routes;
    if (links.isEmpty() || WireGrid::isTooLarge(layout)) {
        for (const auto &[from, to] : links)
            routes.append(directRoute(layout.boxes.at(from).rect, layout.boxes.at(to).rect));
        return routes;
    }
    WireGrid grid(layout);
    for (const Wire &wire : layout.wires)
        grid.add(wire.route);
    PathFinder finder(layout, grid);
    for (const auto &[from, to] : links) {
        routes.append(
            routeBetween(layout, finder, from, to, hasteFor(links.size() + layout.wires.size() / 8)));
        grid.add(routes.last());
    }
    return routes;
}

Route directRoute(const QRectF &from, const QRectF &to)
{
    const QPointF start = from.center();
    const QPointF end = to.center();
    if (to.contains(from))
        return {{start.x(), from.bottom()}, {start.x(), to.bottom()}};
    const qreal apartDown = std::max(to.top() - from.bottom(), from.top() - to.bottom());
    const qreal apartAcross = std::max(to.left() - from.right(), from.left() - to.right());
    if (apartDown >= std::min<qreal>(apartAcross, 2 * pitch)) {
        const qreal leave = end.y() > start.y() ? from.bottom() : from.top();
        const qreal arrive = end.y() > start.y() ? to.top() : to.bottom();
        const qreal middle = (leave + arrive) / 2;
        return {{start.x(), leave}, {start.x(), middle}, {end.x(), middle}, {end.x(), arrive}};
    }
    const qreal leave = end.x() > start.x() ? from.right() : from.left();
    const qreal arrive = end.x() > start.x() ? to.left() : to.right();
    const qreal middle = (leave + arrive) / 2;
    return {{leave, start.y()}, {middle, start.y()}, {middle, end.y()}, {arrive, end.y()}};
}

bool passesThrough(const Route &route, const QRectF &rect)
{
    for (qsizetype i = 1; i < route.size(); ++i) {
        const QPointF a = route[i - 1];
        const QPointF b = route[i];
        if (std::max(a.x(), b.x()) > rect.left() && std::min(a.x(), b.x()) < rect.right()
            && std::max(a.y(), b.y()) > rect.top() && std::min(a.y(), b.y()) < rect.bottom()) {
            return true;
        }
    }
    return false;
}

} // namespace cyano::layout
