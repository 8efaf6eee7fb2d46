#include "ui/common/canvas/items.h"

#include "core/base/tr.h"
#include "core/blueprint/layout/routing.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"
#include "ui/common/canvas/small_text.h"

#include <QPainter>

namespace cyano::ui {

namespace {

// Open containers lie lowest, by their depth.
constexpr qreal wireHeight = 100;
constexpr qreal nodeHeight = 200;
constexpr qreal groupHeight = 300;
constexpr qreal liftHeight = 1000;

QRectF around(QPointF point, qreal reach)
{
    return {point - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

QString joined(QStringList lines, const Problems &problems, const RunStatus &status)
{
    lines << status.text << status.detail << status.note << problems.messages;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

void CanvasItem::setEmphasis(Emphasis emphasis)
{
    if (std::exchange(m_emphasis, emphasis) != emphasis) {
        restack();
        update();
    }
}

void CanvasItem::setStatus(const RunStatus &status)
{
    if (std::exchange(m_status, status) != status)
        update();
}

void CanvasItem::setLifted(bool lifted)
{
    m_lifted = lifted;
    restack();
}

void CanvasItem::restack()
{
    setZValue(restingHeight() + (m_lifted ? liftHeight : 0));
}

void CanvasItem::applyFade(QPainter &painter) const
{
    if (m_lifted)
        painter.setOpacity(0.88);
    else if (m_emphasis == Emphasis::None && scene()
             && static_cast<const CanvasScene *>(scene())->hasCandidates())
        painter.setOpacity(0.4);
}

bool CanvasItem::isDimmed() const
{
    return m_emphasis == Emphasis::None && scene()
           && static_cast<const CanvasScene *>(scene())->dimsUnrelated();
}

qreal CanvasItem::zoom() const
{
    return scene() ? static_cast<const CanvasScene *>(scene())->zoom() : 1;
}

void NodeItem::setLook(NodeLook look)
{
    if (look == m_look)
        return;
    if (look.size != m_look.size)
        prepareGeometryChange();
    m_look = std::move(look);
    restack();
    update();
}

Role NodeItem::overviewRole() const
{
    if (status().state != RunState::None)
        return glyphOf(status().state).role;
    if (!m_look.problems.isEmpty())
        return m_look.problems.role();
    if (m_look.outlined)
        return glyphOf(m_look.mark).role;
    return m_look.dimmed ? Role::Edge : m_look.role;
}

Hit NodeItem::hitAt(QPointF scenePoint, qreal) const
{
    const NodeGeometry geometry = this->geometry();
    const std::pair<QRectF, Hit::Kind> parts[] = {
        {geometry.badge, Hit::Kind::Badge},
        {geometry.chevron, Hit::Kind::Chevron},
        {geometry.importMark, Hit::Kind::ImportMark},
        {status().instances > 1 ? geometry.count : QRectF(), Hit::Kind::Count},
        {geometry.body, Hit::Kind::Node}};
    for (const auto &[rect, kind] : parts) {
        if (rect.contains(scenePoint - pos()))
            return {kind, m_look.name};
    }
    return {};
}

QString NodeItem::description() const
{
    QStringList lines{m_look.name, m_look.type, wordFor(m_look.mark)};
    if (m_look.isFold())
        lines = {m_look.foldTitle, m_look.shortType, m_look.contents.mid(0, 20).join(", ")};
    if (!m_look.importedFrom.isEmpty())
        lines.append(Tr::tr("From %1").arg(QDir::toNativeSeparators(m_look.importedFrom)));
    if (m_look.isReadOnly)
        lines.append(Tr::tr("Read-only"));
    return joined(lines, m_look.problems, status());
}

QRectF NodeItem::boundingRect() const
{
    return QRectF({}, m_look.size).adjusted(-14, -11, 14, 19);
}

void NodeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    applyFade(*painter);
    NodeLook look = m_look;
    look.ringed = emphasis() == Emphasis::Selected;
    if (look.ringed)
        paintRing(*painter, geometry().body);
    look.dimmed = look.dimmed || isDimmed();
    paintNode(*painter, look, status());
}

qreal NodeItem::restingHeight() const
{
    return m_look.isOpen() ? m_look.depth : nodeHeight;
}

void WireItem::setLook(WireLook look)
{
    if (look == m_look)
        return;
    prepareGeometryChange();
    m_look = std::move(look);
    m_bounds = (QPolygonF(m_look.route).boundingRect().adjusted(-8, -8, 8, 8) | m_look.markRect)
                   .adjusted(-1, -1, 1, 1);
    restack();
}

Role WireItem::role() const
{
    const RunState state = status().state;
    if (state == RunState::Running || state == RunState::Retrying || state == RunState::Paused
        || state == RunState::Failed) {
        return glyphOf(state).role;
    }
    if (!m_look.problems.isEmpty() && emphasis() != Emphasis::Selected)
        return m_look.problems.role();
    if (m_look.mark != ChangeMark::None)
        return glyphOf(m_look.mark).role;
    return emphasis() == Emphasis::None ? Role::Edge : Role::Accent;
}

void WireItem::updateVisibility()
{
    setVisible(!m_look.isImplied || emphasis() != Emphasis::None || !m_look.problems.isEmpty()
               || m_look.mark != ChangeMark::None || status() != RunStatus());
}

Hit WireItem::hitAt(QPointF scenePoint, qreal reach) const
{
    const bool isHit = m_look.markRect.contains(scenePoint)
                       || layout::passesThrough(m_look.route, around(scenePoint, reach));
    return isHit ? Hit{Hit::Kind::Edge, {}, m_id} : Hit();
}

QString WireItem::description() const
{
    return joined({Tr::tr("%1 to %2").arg(m_id.source, m_look.target), m_look.type, wordFor(m_look.mark)},
                  m_look.problems, status());
}

void WireItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    applyFade(*painter);
    const bool strong = emphasis() == Emphasis::Selected || status().state == RunState::Running;
    paintWire(*painter, m_look, role(), strong ? 2.5 : isDimmed() ? 1 : 1.5);
    if (m_look.markRect.isNull())
        return;
    const qreal scale = labelScale(std::max(zoom(), labelZoom));
    const QString word = zoom() >= detailZoom ? m_look.markWord : QString();
    QRectF rect({}, markSize(word));
    rect.moveCenter(m_look.markRect.center() / scale);
    painter->scale(scale, scale);
    paintMark(*painter, rect, m_look.mark, word);
}

qreal WireItem::restingHeight() const
{
    return wireHeight + int(emphasis()) + (m_look.mark == ChangeMark::None ? 0 : 10);
}

void GroupItem::setLook(GroupLook look)
{
    m_look = std::move(look);
    restack();
    update();
}

void GroupItem::placeTags(QList<QRectF> &taken)
{
    prepareGeometryChange();
    m_tags.clear();
    m_bounds = {};
    for (qsizetype i = 0; i < m_look.parts.size(); ++i) {
        const QRectF &part = m_look.parts.at(i);
        const qreal scale = labelScale(std::max(zoom(), labelZoom));
        const QSizeF size(
            std::min(pillSize(titleWithin((part.width() - 16) / scale)).width() * scale, part.width() - 16),
            std::max(18.0, 15 * scale));
        // As it is enlarged, it grows away from the members.
        const QPointF anchor = m_look.tags.at(i);
        QRectF tag(anchor - QPointF(0, anchor.y() < part.center().y() ? size.height() - 9 : 9), size);
        for (bool moved = true; std::exchange(moved, false);) {
            for (const QRectF &other : std::as_const(taken)) {
                if (other.intersects(tag)) {
                    tag.moveLeft(other.right() + theme::unit);
                    moved = true;
                }
            }
        }
        taken.append(tag);
        m_tags.append(tag);
        m_bounds |= (part | tag).adjusted(-2, -2, 2, 2);
    }
}

QString GroupItem::titleWithin(qreal width) const
{
    const QString title = m_look.count.isEmpty() ? m_look.name : m_look.name + "  " + m_look.count;
    return pillSize(title).width() <= width ? title : title.mid(namespaceLength(m_look.name));
}

Hit GroupItem::hitAt(QPointF scenePoint, qreal) const
{
    const bool onTag =
        std::ranges::any_of(m_tags, [&](const QRectF &tag) { return tag.contains(scenePoint); });
    return onTag && zoom() >= labelZoom ? Hit{Hit::Kind::Group, m_look.name} : Hit();
}

QString GroupItem::description() const
{
    return (m_look.count.isEmpty() ? Tr::tr("Group %1") : Tr::tr("Scaling group %1")).arg(m_look.name);
}

void GroupItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    applyFade(*painter);
    const bool selected = emphasis() == Emphasis::Selected;
    const Role role = selected ? Role::Accent : m_look.count.isEmpty() ? Role::SecondaryText : Role::Function;
    QPen pen(theme::color(role), selected ? 2 : 1, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern({1, 3});
    for (qsizetype i = 0; i < m_tags.size(); ++i) {
        painter->setPen(pen);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(m_look.parts.at(i), 14, 14);
        if (zoom() >= labelZoom)
            paintPill(*painter, m_tags.at(i), titleWithin(m_tags.at(i).width() / labelScale(zoom()) + 0.5),
                      role, selected);
    }
}

qreal GroupItem::restingHeight() const
{
    return groupHeight;
}

} // namespace cyano::ui
