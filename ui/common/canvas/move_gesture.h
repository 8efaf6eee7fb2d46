#pragma once

#include "ui/common/canvas/gesture.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace cyano::ui {

class CanvasCommands;
class CanvasScene;

/// Moves nodes, and with the pointer into and out of containers. Alt keeps them in the one they are in.
class MoveGesture : public Gesture
{
    Q_DECLARE_TR_FUNCTIONS(MoveGesture)

public:
    /// `held` is the node under the pointer. Without one, as when a group is dragged, containers do not
    /// change.
    MoveGesture(CanvasScene &scene, CanvasCommands &commands, QStringList nodes, const QString &held,
                QPointF start);
    ~MoveGesture() override;

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void paint(QPainter &painter) const override;

private:
    CanvasScene &m_scene;
    CanvasCommands &m_commands;
    QStringList m_nodes;
    QPointF m_start;
    QPointF m_distance;
    std::optional<QString> m_home;
    /// Set while the pointer is over another container than the nodes' own; empty for the bare canvas.
    std::optional<QString> m_container;
    bool m_awaitsPicture = false;
};

} // namespace cyano::ui
