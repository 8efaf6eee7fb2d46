#include "ui/common/canvas/annotations.h"

#include "core/blueprint/layout/routing.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"

#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

/// More labels than this would hide the picture.
constexpr int mostLabels = 40;

/// Places along a route, the middles of its longest stretches first.
QList<QPointF> placementsOn(const layout::Route &route)
{
    QList<QLineF> stretches;
    for (qsizetype i = 1; i < route.size(); ++i)
        stretches.append(QLineF(route[i - 1], route[i]));
    std::ranges::stable_sort(stretches, std::greater(), &QLineF::length);
    QList<QPointF> placements;
    for (const QLineF &stretch : std::as_const(stretches)) {
        for (const qreal share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.15, 0.85})
            placements.append(stretch.pointAt(share));
    }
    return placements;
}

} // namespace

Annotations::Annotations(CanvasScene *scene) : QObject(scene), m_scene(scene)
{
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        m_searching = false;
        if (std::exchange(m_searchIsStale, false)) {
            pictureChanged();
            return;
        }
        m_links = m_search.result();
        invalidate();
    });
}

void Annotations::setShowsAllData(bool shown)
{
    m_showsAllData = shown;
    pictureChanged();
}

void Annotations::pictureChanged()
{
    const bool wanted = m_showsAllData || hasEarlyReads(m_scene->drawn());
    if (!wanted)
        m_links.clear();
    if (m_searching) {
        m_searchIsStale = true;
    } else if (wanted) {
        m_searching = true;
        m_search.setFuture(QtConcurrent::run(
            [blueprint = m_scene->blueprint(), layout = m_scene->layout(), all = m_showsAllData] {
                return findDataLinks(layout->drawn(*blueprint), *layout, !all);
            }));
    }
    invalidate();
}

void Annotations::invalidate()
{
    m_labels.reset();
    m_scene->update();
}

QList<QRectF> Annotations::labelRects()
{
    placeLabels();
    QList<QRectF> rects;
    for (const Label &label : std::as_const(*m_labels))
        rects.append(label.rect);
    return rects;
}

QString Annotations::earlyReaderAt(QPointF point)
{
    if (m_links.isEmpty())
        return {};
    placeLabels();
    const auto found =
        std::ranges::find_if(*m_labels, [point](const Label &label) { return label.rect.contains(point); });
    return found == m_labels->end() ? QString() : found->reader;
}

std::optional<QPointF> Annotations::endHandle() const
{
    const Selection &selection = m_scene->selection();
    const WireItem *wire = selection.size() == 1 ? m_scene->wire(selection.edges.value(0)) : nullptr;
    return wire && !m_scene->layout()->isInner(wire->id().source) ? std::optional(wire->look().route.last())
                                                                  : std::nullopt;
}

void Annotations::placeLabels()
{
    if (m_labels)
        return;
    m_labels.emplace();
    if (m_scene->zoom() < labelZoom)
        return;
    const Selection &selection = m_scene->selection();
    const Hit &hover = m_scene->hover();
    for (const DataLink &link : std::as_const(m_links)) {
        // From afar, it must not hide the names of the nodes that it is about.
        if (link.isEarly
            && (addLabel(link.route, link.label, Role::Warning, m_scene->zoom() >= detailZoom)
                || addLabel(link.route, QStringLiteral("!"), Role::Warning, false)))
            m_labels->last().reader = link.reader;
    }
    for (const WireItem *wire : m_scene->wireItems()) {
        const EdgeId &id = wire->id();
        const RunStatus &status = wire->status();
        const bool singledOut =
            wire->emphasis() == Emphasis::Selected || (hover.isEdge() && hover.edge == id);
        if (!status.text.isEmpty()) {
            addLabel(wire->look().route,
                     status.hasBreakpoint ? QStringLiteral("● ") + status.text : status.text,
                     glyphOf(status.state).role, true);
        } else if (status.hasBreakpoint) {
            addLabel(wire->look().route, QStringLiteral("● ") + tr("Breakpoint"), Role::Failed, true);
        } else if (wire->look().mark == ChangeMark::None
                   && (singledOut || (selection.size() == 1 && selection.nodes.contains(id.source)))) {
            QString text = relationshipLabel(wire->look().type);
            // A dashed line says as much, and from afar there is no room to say it twice.
            if (!singledOut && m_scene->zoom() < detailZoom && wire->look().type.endsWith(u".depends_on"))
                continue;
            // Relationships are established in the order written.
            const dsl::Node *source = m_scene->drawn().nodes.find(id.source);
            if (singledOut && source && source->relationships.size() > 1)
                text = tr("%1 · %2 of %3")
                           .arg(text, QString::number(id.index + 1),
                                QString::number(source->relationships.size()));
            addLabel(wire->look().route, text, Role::Accent, singledOut);
        }
    }
    for (const DataLink &link : std::as_const(m_links)) {
        const bool matters = m_links.size() <= 12 || selection.nodes.contains(link.reader);
        if (!link.isEarly && !link.label.isEmpty() && matters)
            addLabel(link.route, link.label, Role::Function, false);
    }
}

bool Annotations::addLabel(const layout::Route &route, const QString &text, Role role, bool essential)
{
    const QList<QPointF> placements = m_labels->size() < mostLabels ? placementsOn(route) : QList<QPointF>();
    QRectF rect({}, pillSize(text).boundedTo({260, m_scene->zoom() < detailZoom ? 17.0 : 20.0})
                        * labelScale(m_scene->zoom()));
    const QList<QRectF> tags = m_scene->groupTags();
    const auto isFree = [&](QPointF placement) {
        rect.moveCenter(placement);
        const QRectF room = rect.adjusted(-4, -3, 4, 3);
        const auto covers = [&](const layout::Box &box) {
            const bool inside =
                box.isOpen() && box.rect.adjusted(0, theme::nodeHeight - 4, 0, 0).contains(room);
            return !inside && room.intersects(box.rect);
        };
        return !rect.adjusted(-9, -9, 9, 9).contains(route.last())
               && std::ranges::none_of(*m_labels,
                                       [&](const Label &label) { return label.rect.intersects(room); })
               && std::ranges::none_of(tags, [&](const QRectF &tag) { return tag.intersects(rect); })
               && std::ranges::none_of(m_scene->layout()->boxes, covers);
    };
    const auto hidesNoWire = [&](QPointF placement) {
        return isFree(placement)
               && std::ranges::none_of(m_scene->layout()->wires, [&](const layout::Wire &wire) {
                      return layout::passesThrough(wire.route, rect) && wire.route != route;
                  });
    };
    auto placement = m_scene->layout()->wires.size() <= 300 ? std::ranges::find_if(placements, hidesNoWire)
                                                            : placements.end();
    if (placement == placements.end())
        placement = std::ranges::find_if(placements, isFree);
    if (placements.isEmpty() || (placement == placements.end() && !essential))
        return false;
    rect.moveCenter(placement == placements.end() ? placements.first() : *placement);
    m_labels->append({rect, text, role});
    return true;
}

void Annotations::paint(QPainter &painter, const QRectF &area)
{
    if (m_scene->isBusy())
        return;
    for (const DataLink &link : std::as_const(m_links)) {
        if (QPolygonF(link.route).boundingRect().adjusted(-8, -8, 8, 8).intersects(area)) {
            paintWire(painter, {.route = link.route, .line = WireLook::Line::Dotted},
                      link.isEarly ? Role::Warning : Role::Function, link.isEarly ? 1.5 : 1);
        }
    }

    // A wire that joins a trunk is followed all the way.
    const std::vector<WireItem *> &wires = m_scene->wireItems();
    const layout::Layout &layout = *m_scene->layout();
    for (int i = 0, followed = 0; i < int(wires.size()) && followed < 8; ++i) {
        if (wires[i]->emphasis() != Emphasis::None && layout.wires.at(i).trunk >= 0) {
            paintWire(painter, {.route = layout.fullRoute(i), .line = wires[i]->look().line}, Role::Accent);
            ++followed;
        }
    }

    placeLabels();
    for (const Label &label : std::as_const(*m_labels))
        paintPill(painter, label.rect, label.text, label.role, label.role != Role::Accent);
    if (m_scene->isDesigning() && painter.worldTransform().m11() >= handleZoom)
        paintHandles(painter);
}

void Annotations::paintHandles(QPainter &painter) const
{
    const Hit &hover = m_scene->hover();
    const Selection &selection = m_scene->selection();
    for (const QString &name : {selection.size() == 1 ? selection.nodes.value(0) : QString(),
                                hover.isNode() ? hover.name : QString()}) {
        const NodeItem *node = m_scene->node(name);
        if (!node || !node->look().isOwn())
            continue;
        const qreal ring = node->emphasis() == Emphasis::Selected ? 3 : 0;
        for (const Qt::Edge side : allSides)
            paintHandle(
                painter,
                handleOf(node->geometry().body.translated(node->pos()).adjusted(-ring, -ring, ring, ring),
                         side),
                false);
    }
    if (const auto end = endHandle())
        paintHandle(painter, *end, hover.kind == Hit::Kind::EdgeEnd);
}

} // namespace cyano::ui
