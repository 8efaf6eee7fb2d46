#include "core/blueprint/layout/placement.h"

#include "core/blueprint/layout/drawing.h"
#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/occupancy.h"

namespace cyano::layout {

namespace {

using Homes = QHash<HomeKey, QPoint>;

HomeKey keyOf(const Layout &layout, const Box &box)
{
    return {box.parent < 0 ? QString() : layout.boxes.at(box.parent).name, box.name};
}

std::optional<QPoint> lookUp(const QMap<QString, Placement> &placements, const HomeKey &key)
{
    const auto it = placements.find(key.second);
    return it != placements.end() && it->container == key.first ? std::optional(it->position) : std::nullopt;
}

/// One name gone and one new is a rename, which is also what typing in a name looks like.
std::optional<std::pair<QString, QString>> findRename(const Layout &layout, const Layout &previous)
{
    const auto missing = [](const Layout &from, const Layout &in) {
        QStringList names;
        for (const Box &box : from.boxes) {
            if (box.component.isEmpty() && in.indexOf(box.name) < 0)
                names.append(box.name);
        }
        return names;
    };
    const QStringList gone = missing(previous, layout);
    const QStringList added = gone.size() == 1 ? missing(layout, previous) : QStringList();
    return added.size() == 1 ? std::optional(std::pair(gone.first(), added.first())) : std::nullopt;
}

// Homes of nodes that are gone are remembered for a while, so that undoing brings them back in place.
Homes inheritedHomes(const Layout &layout, const Arrangement &arrangement, const Layout *previous)
{
    if (!previous || previous->generation != arrangement.generation)
        return {};
    Homes homes = previous->homes;
    if (const auto rename = findRename(layout, *previous)) {
        const auto renamed = [&](const QString &name) {
            return name == rename->first ? rename->second : name;
        };
        for (auto it = previous->homes.begin(); it != previous->homes.end(); ++it) {
            if (const HomeKey key(renamed(it.key().first), renamed(it.key().second)); key != it.key())
                homes.insert(key, *it);
        }
    }
    const auto strangers = std::count_if(layout.boxes.begin(), layout.boxes.end(), [&](const Box &box) {
        const HomeKey key = keyOf(layout, box);
        return box.component.isEmpty() && !homes.contains(key) && !previous->hidden.contains(box.name)
               && !lookUp(arrangement.placed, key);
    });
    if (strangers > 3 && strangers * 3 > layout.boxes.size())
        return {};
    if (homes.size() > 2 * (layout.boxes.size() + layout.hidden.size()) + 200)
        homes.removeIf([&](Homes::iterator it) { return layout.indexOf(it.key().second) < 0; });
    return homes;
}

/// Until the end, each rectangle is measured from its container's corner.
class Placer
{
public:
    Placer(Layout &layout, const Arrangement &arrangement, Shape shape, double containerAspect)
        : m_layout(layout),
          m_arrangement(arrangement),
          m_shape(shape),
          m_containerAspect(containerAspect),
          m_contents(layout.boxes.size() + 1),
          m_slots(layout.boxes.size())
    {
        for (int i = 0; i < layout.boxes.size(); ++i) {
            std::vector<int> &siblings = m_contents[box(i).parent + 1].children;
            m_slots[i] = int(siblings.size());
            siblings.push_back(i);
        }
        for (const Wire &wire : std::as_const(layout.wires)) {
            if (wire.isImplied && shape.width > 0)
                continue;
            int from = wire.from;
            int to = wire.to;
            while (box(from).parent != box(to).parent) {
                int &deeper = box(from).depth > box(to).depth ? from : to;
                deeper = box(deeper).parent;
            }
            if (from != to)
                m_contents[box(from).parent + 1].wires.emplace_back(wire.from, wire.to);
        }
    }

    void run()
    {
        for (int container = int(m_layout.boxes.size()) - 1; container >= -1; --container) {
            if (!m_contents[container + 1].children.empty())
                arrange(container);
        }
        for (int i = 0; i < m_layout.boxes.size(); ++i) {
            if (box(i).parent >= 0)
                rect(i).translate(box(box(i).parent).rect.topLeft());
            m_layout.bounds |= box(i).rect;
        }
    }

private:
    struct Contents
    {
        std::vector<int> children;
        std::vector<std::pair<int, int>> wires;
    };

    const Box &box(int index) const { return m_layout.boxes.at(index); }
    QRectF &rect(int index) { return m_layout.boxes.edit(index).rect; }
    HomeKey key(int index) const { return keyOf(m_layout, box(index)); }

    Graph graphOf(int container) const
    {
        const auto lift = [&](int index) {
            QPointF port = QRectF({}, box(index).rect.size()).center();
            for (; box(index).parent != container; index = box(index).parent)
                port += box(index).rect.topLeft();
            return std::pair(m_slots[index], port);
        };
        Graph graph;
        for (const int child : m_contents[container + 1].children)
            graph.sizes.push_back(box(child).rect.size());
        for (const auto &[source, target] : m_contents[container + 1].wires) {
            const auto [from, fromPort] = lift(source);
            const auto [to, toPort] = lift(target);
            graph.links.push_back({from, to, fromPort, toPort});
        }
        return graph;
    }

    void drawAfresh(int container)
    {
        const std::vector<int> &children = m_contents[container + 1].children;
        const Shape shape = container < 0 ? m_shape : Shape{m_containerAspect};
        const Drawing drawing =
            children.size() == 1 ? Drawing{{QPointF()}} : drawGraph(graphOf(container), shape);
        const QPoint origin = container < 0 ? QPoint() : contentOrigin + QPoint(lanesIn(container), 0);
        for (const int child : children) {
            const QPoint drawn = origin + drawing.positions[m_slots[child]].toPoint();
            m_layout.homes.insert(key(child), lookUp(m_arrangement.kept, key(child)).value_or(drawn));
        }
    }

    void arrange(int container)
    {
        const std::vector<int> &children = m_contents[container + 1].children;
        if (std::ranges::none_of(children, [&](int child) { return m_layout.homes.contains(key(child)); }))
            drawAfresh(container);

        const std::optional<QPointF> origin =
            container < 0 ? std::nullopt : std::optional(QPointF(contentOrigin));
        const auto inside = [&](QPointF corner) {
            return origin ? QPointF(std::max(corner.x(), origin->x()), std::max(corner.y(), origin->y()))
                          : corner;
        };
        Occupancy taken;
        std::vector<int> fixed;
        std::vector<int> settled;
        std::vector<int> newcomers;
        for (const int child : children) {
            if (const auto placed = lookUp(m_arrangement.placed, key(child))) {
                rect(child).moveTopLeft(inside(*placed));
                fixed.push_back(child);
            } else if (const auto home = m_layout.homes.constFind(key(child));
                       home != m_layout.homes.cend()) {
                rect(child).moveTopLeft(inside(*home));
                settled.push_back(child);
            } else {
                newcomers.push_back(child);
            }
        }
        pushAlong(takeUncovered(std::move(fixed), taken), taken);
        pushAlong(std::move(settled), taken);
        const Graph graph = newcomers.empty() ? Graph() : graphOf(container);
        if (container < 0 && placeTogether(newcomers, graph, taken.bounds()))
            return;
        for (const int child : newcomers) {
            rect(child).moveTopLeft(inside(wishOf(child, graph, taken)));
            rect(child).moveTopLeft(taken.nearestFree(rect(child), Occupancy::Search::AnyWay, origin));
            taken.add(rect(child));
            m_layout.homes.insert(key(child), rect(child).topLeft().toPoint());
        }
        if (container >= 0)
            wrap(container, taken.bounds());
    }

    /// Draws several new nodes of the canvas beside the picture, unless a wire joins one of them to it.
    bool placeTogether(const std::vector<int> &newcomers, const Graph &whole, const QRectF &picture)
    {
        if (newcomers.size() < 2 || picture.isNull())
            return false;
        Graph own;
        QHash<int, int> vertexOf;
        for (const int child : newcomers) {
            vertexOf.insert(m_slots[child], own.size());
            own.sizes.push_back(box(child).rect.size());
        }
        for (const Graph::Link &link : whole.links) {
            if (vertexOf.contains(link.from) != vertexOf.contains(link.to))
                return false;
            if (vertexOf.contains(link.from))
                own.links.push_back({vertexOf[link.from], vertexOf[link.to], link.fromPort, link.toPort});
        }
        const Drawing drawing = drawGraph(own, Shape{m_shape.aspect});
        const QPointF corner = picture.width() > m_shape.aspect * picture.height()
                                   ? QPointF(snapped(picture.left()), snapped(picture.bottom() + rowGap))
                                   : QPointF(snapped(picture.right() + columnGap), snapped(picture.top()));
        for (const int child : newcomers) {
            rect(child).moveTopLeft(corner + drawing.positions[vertexOf[m_slots[child]]]);
            m_layout.homes.insert(key(child), rect(child).topLeft().toPoint());
        }
        return true;
    }

    /// Gives placed nodes their room, and returns those that a placed container has grown over. Their
    /// placements stand, so they go back when it shrinks.
    std::vector<int> takeUncovered(std::vector<int> placed, Occupancy &taken) const
    {
        // A container grows to the right and down, so of two that meet it is the first that grew.
        std::ranges::stable_sort(placed, {}, [&](int i) {
            return std::pair(!box(i).isOpen(), box(i).rect.x() + box(i).rect.y());
        });
        std::vector<QRectF> containers;
        std::vector<int> covered;
        for (const int child : placed) {
            const QRectF &own = box(child).rect;
            if (std::ranges::any_of(containers, [&](const QRectF &other) { return other.intersects(own); })) {
                covered.push_back(child);
                continue;
            }
            taken.add(own);
            if (box(child).isOpen())
                containers.push_back(own);
        }
        return covered;
    }

    /// In reading order, so that a node that grew pushes its neighbours along without reordering them.
    void pushAlong(std::vector<int> children, Occupancy &taken)
    {
        std::ranges::stable_sort(children, {},
                                 [&](int i) { return std::pair(box(i).rect.y(), box(i).rect.x()); });
        for (const int child : children) {
            rect(child).moveTopLeft(taken.nearestFree(rect(child), Occupancy::Search::RightOrDown));
            taken.add(rect(child));
        }
    }

    /// Above what it needs, below what needs it, or else in a gap or at the end of the picture.
    QPointF wishOf(int child, const Graph &graph, const Occupancy &occupancy) const
    {
        const std::vector<int> &siblings = m_contents[box(child).parent + 1].children;
        const QSizeF size = box(child).rect.size();
        for (const Graph::Link &link : graph.links) {
            const bool isSource = link.from == m_slots[child];
            const int other = siblings[isSource ? link.to : link.from];
            if ((!isSource && link.to != m_slots[child])
                || !(m_layout.homes.contains(key(other)) || lookUp(m_arrangement.placed, key(other)))) {
                continue;
            }
            const QRectF beside = box(other).rect;
            return QPointF(
                snapped(beside.center().x() - size.width() / 2),
                snapped(isSource ? beside.top() - rowGap - size.height() : beside.bottom() + rowGap));
        }
        const QRectF taken = occupancy.bounds();
        // In a larger picture, the gaps are where the wires run.
        constexpr size_t few = 16;
        if (siblings.size() <= few) {
            const QRectF corner(QPointF(snapped(taken.left()), snapped(taken.top())), size);
            const QPointF gap = occupancy.nearestFree(corner, Occupancy::Search::RightOrDown);
            if (taken.contains(QRectF(gap, size).center()))
                return gap;
        }
        if (taken.width() > m_shape.aspect * taken.height())
            return QPointF(snapped(taken.left()), snapped(taken.bottom() + rowGap));
        return QPointF(snapped(taken.right() + columnGap), snapped(taken.top()));
    }

    /// Further room at each side, for a container with many wires inside.
    int lanesIn(int container) const
    {
        return pitch * std::min(int(m_contents[container + 1].wires.size()) / 8, 4);
    }

    void wrap(int container, const QRectF &contents)
    {
        QRectF &frame = rect(container);
        frame.setWidth(std::max<double>(frame.width(),
                                        roundedUp(contents.right() + containerPadding + lanesIn(container))));
        frame.setHeight(nodeHeight + roundedUp(contents.bottom() + containerPadding - nodeHeight));
    }

    Layout &m_layout;
    const Arrangement &m_arrangement;
    Shape m_shape;
    double m_containerAspect;
    /// By container's index plus one; the canvas comes first.
    std::vector<Contents> m_contents;
    /// Each box's place among its siblings.
    std::vector<int> m_slots;
};

} // namespace

void placeBoxes(Layout &layout, const Arrangement &arrangement, const Layout *previous)
{
    layout.generation = arrangement.generation;
    layout.homes = inheritedHomes(layout, arrangement, previous);
    const QSizeF room = layout.lens.room;
    const bool isFree = !room.isEmpty() && arrangement.placed.isEmpty() && arrangement.kept.isEmpty();
    const Shape shape = isFree ? Shape{room.width() / room.height(), room.width()} : Shape();
    // Flat containers suit a picture of many rows, and squarer ones a picture that is little but containers.
    constexpr double flat = 4;
    const bool triesBoth = layout.homes.isEmpty() && layout.boxes.size() <= 150
                           && std::ranges::any_of(layout.boxes, &Box::isOpen);
    Layout squarer = triesBoth ? layout : Layout();
    Placer(layout, arrangement, shape, flat).run();
    if (!triesBoth)
        return;
    Placer(squarer, arrangement, shape, shape.aspect).run();
    if (1.05 * windowFor(squarer.bounds.size(), shape.aspect) < windowFor(layout.bounds.size(), shape.aspect))
        layout = std::move(squarer);
}

} // namespace cyano::layout
