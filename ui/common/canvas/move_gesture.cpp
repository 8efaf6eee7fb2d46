#include "ui/common/canvas/move_gesture.h"

#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/painting.h"

namespace cyano::ui {

MoveGesture::MoveGesture(CanvasScene &scene, CanvasCommands &commands, QStringList nodes, const QString &held,
                         QPointF start)
    : m_scene(scene), m_commands(commands), m_nodes(std::move(nodes)), m_start(start)
{
    const layout::Layout &layout = *scene.layout();
    for (const int box : outermostBoxes(layout, m_nodes)) {
        if (layout.isWithin(layout.indexOf(held), box))
            m_home = layout.placementOf(box).container;
    }
}

MoveGesture::~MoveGesture()
{
    if (!m_awaitsPicture)
        m_scene.endDisplacement();
}

void MoveGesture::move(QPointF point, Qt::KeyboardModifiers modifiers)
{
    m_distance = QPointF(layout::snapped(point.x() - m_start.x()), layout::snapped(point.y() - m_start.y()));
    m_scene.displace(m_nodes, m_distance);

    std::optional<QString> container = m_scene.nodeAt(point, m_nodes);
    if (!m_home || container == m_home || modifiers & Qt::AltModifier || m_distance.isNull())
        container.reset();
    if (std::exchange(m_container, container) == container)
        return;
    if (!container)
        setHint({});
    else if (const Result<> allowed = edit::checkMove(*m_scene.blueprint(), m_nodes, *container); !allowed)
        setHint(allowed.error(), true);
    else
        setHint(container->isEmpty() ? tr("Move out of %1").arg(*m_home)
                                     : tr("Move into %1").arg(*container));
}

void MoveGesture::finish()
{
    Document &document = m_commands.document();
    if (isRefused())
        document.notify(hint());
    if (isRefused() || m_distance.isNull())
        return;
    const Placements placements =
        placementsAfterMove(*m_scene.layout(), document.arrangement(), m_nodes, m_distance, m_container);
    if (m_container)
        m_commands.moveInto(m_nodes, *m_container, placements);
    else
        m_commands.place(placements);
    // The nodes stay where they were dropped until the new layout arrives, or they would flicker.
    m_awaitsPicture = !document.isCurrent();
}

void MoveGesture::paint(QPainter &painter) const
{
    if (const NodeItem *target = m_container ? m_scene.node(*m_container) : nullptr)
        paintRing(painter, target->sceneRect(), isRefused() ? Role::Failed : Role::Accent, true);
}

} // namespace cyano::ui
