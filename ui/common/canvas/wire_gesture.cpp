#include "ui/common/canvas/wire_gesture.h"

#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/layout/routing.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/painting.h"
#include "ui/common/canvas/prompts.h"

namespace cyano::ui {

WireGesture::WireGesture(CanvasView &view, CanvasCommands &commands, CanvasPrompts &prompts, QString source,
                         std::optional<EdgeId> edge)
    : m_view(view),
      m_commands(commands),
      m_prompts(prompts),
      m_source(std::move(source)),
      m_edge(std::move(edge))
{
    // Only what is in view is asked about now; the rest is asked when the pointer gets there.
    const QRectF inView = view.visibleArea();
    QStringList candidates{m_source};
    for (const layout::Box &box : view.picture().boxes) {
        if (!box.rect.intersects(inView) || check(box.name))
            candidates.append(box.name);
    }
    view.canvasScene().setCandidates(candidates);
}

WireGesture::~WireGesture()
{
    m_view.canvasScene().setCandidates({});
}

Result<> WireGesture::check(const QString &target) const
{
    return edit::checkRelationship(m_view.blueprint(), m_source, target);
}

bool WireGesture::changesNothing(const QString &target) const
{
    const WireItem *wire = m_edge ? m_view.canvasScene().wire(*m_edge) : nullptr;
    return target == m_source || (m_edge && (target.isEmpty() || !wire || wire->look().target == target));
}

void WireGesture::move(QPointF point, Qt::KeyboardModifiers)
{
    m_point = point;
    const QString target = m_view.canvasScene().nodeAt(point);
    if (std::exchange(m_target, target) == target)
        return;
    if (changesNothing(target))
        setHint({});
    else if (target.isEmpty())
        setHint(tr("Connect to a new node"));
    else if (const Result<> allowed = check(target); !allowed)
        setHint(allowed.error(), true);
    else
        setHint(tr("Connect to %1").arg(target));
}

void WireGesture::finish()
{
    if (changesNothing(*m_target) || !m_view.visibleArea().contains(m_point))
        return;
    if (isRefused())
        m_commands.document().notify(hint());
    else if (m_edge)
        m_commands.retarget(*m_edge, *m_target);
    else if (m_target->isEmpty())
        m_prompts.quickAdd(placementForNewNode(m_view.picture(), {}, newNodeRect(m_point)), m_point,
                           m_source);
    else if (const NodeItem *target = m_view.canvasScene().node(*m_target))
        m_prompts.chooseRelationship(
            m_source, *m_target,
            {m_point.x() - 24, std::max(m_point.y(), target->y() + theme::nodeHeight + 8)});
}

void WireGesture::paint(QPainter &painter) const
{
    const NodeItem *source = m_view.canvasScene().node(m_source);
    if (!source || !m_target || *m_target == m_source)
        return;
    const NodeItem *target = m_view.canvasScene().node(*m_target);
    const Role role = isRefused() ? Role::Failed : Role::Accent;
    if (target)
        paintRing(painter, target->sceneRect(), role, true);
    const bool snaps = target && !target->sceneRect().intersects(source->sceneRect());
    paintWire(painter,
              {layout::directRoute(source->sceneRect(),
                                   snaps ? target->sceneRect() : QRectF(m_point, QSizeF(0, 0)))},
              role, 2);
}

} // namespace cyano::ui
