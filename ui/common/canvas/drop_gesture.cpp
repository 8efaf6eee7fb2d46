#include "ui/common/canvas/drop_gesture.h"

#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/painting.h"

namespace cyano::ui {

DropGesture::DropGesture(CanvasScene &scene, CanvasCommands &commands, TypeEntry type, NodeAdder adder)
    : m_scene(scene), m_commands(commands), m_type(std::move(type)), m_adder(std::move(adder))
{
}

void DropGesture::move(QPointF point, Qt::KeyboardModifiers modifiers)
{
    m_rect = newNodeRect(point);
    m_container = m_adder || (modifiers & Qt::AltModifier) ? QString() : m_scene.nodeAt(point);
    if (m_adder)
        setHint(tr("Use the existing %1").arg(m_type.title));
    else if (!m_container.isEmpty())
        setHint(tr("Add in %1").arg(m_container));
    else if (m_type.child)
        setHint(tr("Add as a Component"));
    else
        setHint(m_type.import.isEmpty() ? QString() : tr("Add, and import %1").arg(m_type.source));
}

void DropGesture::finish()
{
    const Placement placement = placementForNewNode(*m_scene.layout(), m_container, m_rect);
    if (m_adder)
        m_commands.addWith(m_adder, m_type.title, placement);
    else
        m_commands.addNode(m_type, placement);
}

void DropGesture::paint(QPainter &painter) const
{
    if (const NodeItem *target = m_scene.node(m_container))
        paintRing(painter, target->sceneRect(), Role::Accent, true);
    painter.translate(m_rect.topLeft());
    painter.setOpacity(0.85);
    NodeLook look = lookOfNewNode(m_type.child ? dsl::names::component : m_type.type, m_type.glyph);
    if (m_type.child)
        look.name = m_type.title;
    paintNode(painter, look);
}

} // namespace cyano::ui
