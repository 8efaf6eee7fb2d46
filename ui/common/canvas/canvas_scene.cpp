#include "ui/common/canvas/canvas_scene.h"

#include "core/blueprint/layout/routing.h"
#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"

namespace cyano::ui {

namespace {

/// Moves an item from the old picture's table to the new one's, making it if there was none.
template <typename Key, typename Item, typename... Arguments>
Item *carryOver(QGraphicsScene &scene, QHash<Key, Item *> &old, QHash<Key, Item *> &current, const Key &key,
                const Arguments &...arguments)
{
    Item *item = old.take(key);
    if (!item) {
        item = new Item(arguments...);
        scene.addItem(item);
    }
    current.insert(key, item);
    return item;
}

} // namespace

std::vector<bool> withinAny(const layout::Layout &layout, const QStringList &nodes)
{
    std::vector<bool> within(layout.boxes.size());
    for (const QString &name : nodes) {
        if (const qsizetype index = layout.boxes.indexOf(name); index >= 0)
            within[index] = true;
    }
    for (int i = 0; i < layout.boxes.size(); ++i) {
        if (const int parent = layout.boxes.at(i).parent; parent >= 0 && within[parent])
            within[i] = true;
    }
    return within;
}

CanvasScene::CanvasScene(QObject *parent)
    : QGraphicsScene(parent),
      m_blueprint(std::make_shared<dsl::Blueprint>()),
      m_layout(std::make_shared<layout::Layout>()),
      m_annotations(new Annotations(this))
{
}

void CanvasScene::setPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout)
{
    if (blueprint == m_blueprint && layout == m_layout)
        return;
    // An edit that leaves the topology alone shares the last layout's lists.
    const bool isSame = !m_displaced && layout->boxes.begin() == m_layout->boxes.begin()
                        && layout->wires.isSharedWith(m_layout->wires) && layout->groups.isEmpty()
                        && m_groups.isEmpty();
    m_blueprint = blueprint;
    m_layout = layout;
    // The index is rebuilt whenever this changes, so it is generous.
    if (!sceneRect().contains(layout->bounds))
        setSceneRect(layout->bounds.adjusted(-2000, -2000, 2000, 2000));
    isSame ? updateLooks() : updateItems();
    m_annotations->pictureChanged();
}

void CanvasScene::setZoom(qreal zoom)
{
    const qreal before = std::exchange(m_zoom, zoom);
    if (labelScale(before) == labelScale(zoom) || std::max(before, zoom) < labelZoom)
        return;
    placeTags();
    m_annotations->invalidate();
}

void CanvasScene::placeTags()
{
    QList<QRectF> tags;
    for (const layout::GroupFrame &frame : m_layout->groups)
        group(frame.name)->placeTags(tags);
}

QList<QRectF> CanvasScene::groupTags() const
{
    QList<QRectF> tags;
    for (const GroupItem *item : m_groups)
        tags += item->tags();
    return tags;
}

void CanvasScene::updateLooks()
{
    Looks looks = looksOf(*m_blueprint, *m_layout, m_designing, m_marks);
    for (size_t i = 0; i < m_nodeItems.size(); ++i)
        m_nodeItems[i]->setLook(std::move(looks.nodes[i]));
    for (size_t i = 0; i < m_wireItems.size(); ++i)
        m_wireItems[i]->setLook(std::move(looks.wires[i]));
    updateEmphasis();
}

void CanvasScene::updateItems()
{
    Looks looks = looksOf(*m_blueprint, *m_layout, m_designing, m_marks);
    auto oldNodes = std::exchange(m_nodes, {});
    auto oldWires = std::exchange(m_wires, {});
    auto oldGroups = std::exchange(m_groups, {});
    m_nodeItems.clear();
    m_wireItems.clear();
    m_displaced = false;

    for (int i = 0; i < m_layout->boxes.size(); ++i) {
        const layout::Box &box = m_layout->boxes.at(i);
        NodeItem *item = carryOver(*this, oldNodes, m_nodes, box.name);
        item->setLook(std::move(looks.nodes[i]));
        item->setPos(box.rect.topLeft());
        item->setLifted(false);
        item->setStatus(m_nodeStatuses.value(box.name));
        m_nodeItems.push_back(item);
    }
    for (int i = 0; i < m_layout->wires.size(); ++i) {
        const layout::Wire &wire = m_layout->wires.at(i);
        const EdgeKey key(wire.source, wire.relationship);
        WireItem *item = carryOver(*this, oldWires, m_wires, key, EdgeId{wire.source, wire.relationship});
        item->setLook(std::move(looks.wires[i]));
        item->setLifted(false);
        item->setStatus(m_edgeStatuses.value(key));
        m_wireItems.push_back(item);
    }
    for (GroupLook &look : looks.groups) {
        GroupItem *item = carryOver(*this, oldGroups, m_groups, look.name);
        item->setLook(std::move(look));
        item->show();
    }
    placeTags();
    qDeleteAll(oldNodes);
    qDeleteAll(oldWires);
    qDeleteAll(oldGroups);
    updateEmphasis();
}

void CanvasScene::setNodeStatus(const QString &name, const RunStatus &status)
{
    const RunState before = std::exchange(m_nodeStatuses[name], status).state;
    if (NodeItem *item = node(name))
        item->setStatus(status);
    if (before != status.state)
        emit statusChanged();
}

void CanvasScene::setEdgeStatus(const EdgeId &edge, const RunStatus &status)
{
    if (std::exchange(m_edgeStatuses[{edge.source, edge.index}], status) == status)
        return;
    if (WireItem *item = wire(edge)) {
        item->setStatus(status);
        item->updateVisibility();
        m_annotations->invalidate();
    }
}

void CanvasScene::clearStatuses()
{
    m_nodeStatuses.clear();
    m_edgeStatuses.clear();
    updateItems();
    emit statusChanged();
}

void CanvasScene::setMarks(const ChangeMarks &marks)
{
    if (std::exchange(m_marks, marks) == marks)
        return;
    // During a drag they wait for its end.
    if (!m_displaced)
        updateItems();
    emit statusChanged();
}

void CanvasScene::setSelection(const Selection &selection)
{
    m_selection = selection;
    updateEmphasis();
    emit selectionChanged();
}

void CanvasScene::setHover(const Hit &hover)
{
    if (std::exchange(m_hover, hover) != hover)
        m_annotations->invalidate();
}

void CanvasScene::setCandidates(std::optional<QStringList> nodes)
{
    m_candidates = std::move(nodes);
    updateEmphasis();
}

void CanvasScene::updateEmphasis()
{
    const layout::Layout &layout = *m_layout;
    std::vector<Emphasis> boxes(layout.boxes.size());
    const auto raise = [&](int box, Emphasis emphasis) {
        if (box >= 0)
            boxes[box] = std::max(boxes[box], emphasis);
    };
    for (const QString &name : std::as_const(m_selection.nodes))
        raise(layout.indexOf(name), Emphasis::Selected);
    for (const QString &name : m_candidates.value_or(QStringList()))
        raise(layout.indexOf(name), Emphasis::Related);

    bool isWired = false;
    for (int i = 0; i < layout.wires.size(); ++i) {
        const layout::Wire &wire = layout.wires.at(i);
        Emphasis emphasis = Emphasis::None;
        if (m_selection.edges.contains(m_wireItems[i]->id()))
            emphasis = Emphasis::Selected;
        else if (!m_candidates && std::max(boxes[wire.from], boxes[wire.to]) == Emphasis::Selected)
            emphasis = Emphasis::Related;
        m_wireItems[i]->setEmphasis(emphasis);
        m_wireItems[i]->updateVisibility();
        if (emphasis != Emphasis::None && !m_candidates) {
            isWired = true;
            raise(wire.from, Emphasis::Related);
            raise(wire.to, Emphasis::Related);
        }
    }
    if (!m_candidates) {
        const std::vector<bool> within = withinAny(layout, m_selection.nodes);
        for (int i = int(boxes.size()) - 1; i >= 0; --i) {
            if (within[i] || boxes[i] != Emphasis::None) {
                raise(i, Emphasis::Related);
                raise(layout.boxes.at(i).parent, Emphasis::Related);
            }
        }
    }
    for (size_t i = 0; i < boxes.size(); ++i)
        m_nodeItems[i]->setEmphasis(boxes[i]);
    for (auto it = m_groups.cbegin(); it != m_groups.cend(); ++it)
        (*it)->setEmphasis(m_selection.groups.contains(it.key()) ? Emphasis::Selected : Emphasis::None);

    m_dimsUnrelated = m_designing && isWired;
    m_annotations->invalidate();
}

QRectF CanvasScene::selectionBounds() const
{
    QRectF bounds;
    for (const QString &name : m_selection.nodes) {
        if (const int box = m_layout->indexOf(name); box >= 0)
            bounds |= m_layout->boxes.at(box).rect;
    }
    for (const EdgeId &edge : m_selection.edges)
        bounds |= wire(edge) ? wire(edge)->boundingRect() : QRectF();
    for (const QString &name : m_selection.groups)
        bounds |= group(name) ? group(name)->boundingRect() : QRectF();
    return bounds;
}

void CanvasScene::displace(const QStringList &nodes, QPointF distance)
{
    m_displaced = true;
    const std::vector<bool> moving = withinAny(*m_layout, nodes);
    for (size_t i = 0; i < moving.size(); ++i) {
        if (moving[i]) {
            m_nodeItems[i]->setPos(m_layout->boxes.at(qsizetype(i)).rect.topLeft() + distance);
            m_nodeItems[i]->setLifted(true);
        }
    }
    for (int i = 0; i < m_layout->wires.size(); ++i) {
        const layout::Wire &wire = m_layout->wires.at(i);
        if (!moving[wire.from] && !moving[wire.to])
            continue;
        WireLook look = m_wireItems[i]->look();
        if (moving[wire.from] && moving[wire.to]) {
            look.route = QPolygonF(wire.route).translated(distance);
        } else {
            look.route =
                layout::directRoute(m_nodeItems[wire.from]->sceneRect(), m_nodeItems[wire.to]->sceneRect());
            look.startsOnTrunk = look.endsOnTrunk = false;
        }
        m_wireItems[i]->setLook(std::move(look));
        m_wireItems[i]->setLifted(true);
    }
    for (GroupItem *item : std::as_const(m_groups))
        item->hide();
    m_annotations->invalidate();
}

void CanvasScene::endDisplacement()
{
    if (m_displaced)
        updateItems();
}

Hit CanvasScene::hitAt(QPointF point) const
{
    const qreal zoom = m_zoom;
    const qreal grip = 8 / zoom;
    const auto isNear = [&](QPointF other) { return QLineF(point, other).length() <= grip; };
    if (m_designing && m_selection.edges.size() == 1) {
        if (const auto end = m_annotations->endHandle(); end && isNear(*end))
            return {Hit::Kind::EdgeEnd, {}, m_selection.edges.first()};
    }
    const QList<QGraphicsItem *> near = items(QRectF(point - QPointF(grip, grip), QSizeF(2 * grip, 2 * grip)),
                                              Qt::IntersectsItemBoundingRect);
    for (const QGraphicsItem *item : near) {
        const auto *node = dynamic_cast<const NodeItem *>(item);
        if (!node || !m_designing || zoom < handleZoom || !node->look().isOwn())
            continue;
        const QRectF body = node->geometry().body.translated(node->pos());
        if (std::ranges::none_of(allSides, [&](Qt::Edge side) { return isNear(handleOf(body, side)); }))
            continue;
        // A small node's handles lie close to its marks, and to its middle.
        const QRectF inside = body.adjusted(3 / zoom, 3 / zoom, -3 / zoom, -3 / zoom);
        if (zoom >= detailZoom || !inside.contains(point))
            return {Hit::Kind::Handle, node->look().name};
    }
    if (const QString reader = m_annotations->earlyReaderAt(point); !reader.isEmpty())
        return {m_designing ? Hit::Kind::Badge : Hit::Kind::EarlyRead, reader};
    for (const QGraphicsItem *item : near) {
        Hit hit = static_cast<const CanvasItem *>(item)->hitAt(point, std::min(5 / zoom, 10.0));
        if (hit.isNode() && isOverview())
            hit.kind = Hit::Kind::Node;
        if (hit.kind != Hit::Kind::Nothing)
            return hit;
    }
    return {};
}

const CanvasItem *CanvasScene::itemFor(const Hit &hit) const
{
    if (hit.isEdge())
        return wire(hit.edge);
    if (hit.isNode())
        return node(hit.name);
    return hit.kind == Hit::Kind::Group ? group(hit.name) : nullptr;
}

QString CanvasScene::nodeAt(QPointF point, const QStringList &except) const
{
    const std::vector<bool> excepted = withinAny(*m_layout, except);
    for (qsizetype i = m_layout->boxes.size() - 1; i >= 0; --i) {
        if (!excepted[i] && m_layout->boxes.at(i).component.isEmpty() && !m_layout->boxes.at(i).isFold()
            && m_layout->boxes.at(i).rect.contains(point))
            return m_layout->boxes.at(i).name;
    }
    return {};
}

void CanvasScene::paintOverview(QPainter &painter, const QRectF &area, bool withWires) const
{
    ui::paintOverview(painter, *m_layout, area, withWires,
                      [this](int box) { return m_nodeItems[box]->overviewRole(); });
}

void CanvasScene::drawForeground(QPainter *painter, const QRectF &area)
{
    m_annotations->paint(*painter, area);
}

} // namespace cyano::ui
