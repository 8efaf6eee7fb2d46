#pragma once

#include "ui/common/canvas/gesture.h"
#include "ui/common/canvas/node_adder.h"
#include "ui/common/canvas/type_catalog.h"

namespace cyano::ui {

class CanvasCommands;
class CanvasScene;

/// Carries a type from the palette to the canvas, or into a node.
class DropGesture : public Gesture
{
    Q_DECLARE_TR_FUNCTIONS(DropGesture)

public:
    DropGesture(CanvasScene &scene, CanvasCommands &commands, TypeEntry type, NodeAdder adder);

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void paint(QPainter &painter) const override;

private:
    CanvasScene &m_scene;
    CanvasCommands &m_commands;
    TypeEntry m_type;
    /// If there is one, it decides what contains the node.
    NodeAdder m_adder;
    QRectF m_rect;
    QString m_container;
};

} // namespace cyano::ui
