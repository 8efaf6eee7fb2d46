#pragma once

#include "core/base/result.h"
#include "ui/common/canvas/gesture.h"
#include "ui/common/document/selection.h"

#include <QCoreApplication>

namespace cyano::ui {

class CanvasCommands;
class CanvasPrompts;
class CanvasView;

/// Draws a new relationship from a node, or carries the end of an existing one to another node.
class WireGesture : public Gesture
{
    Q_DECLARE_TR_FUNCTIONS(WireGesture)

public:
    WireGesture(CanvasView &view, CanvasCommands &commands, CanvasPrompts &prompts, QString source,
                std::optional<EdgeId> edge = {});
    ~WireGesture() override;

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void paint(QPainter &painter) const override;

private:
    Result<> check(const QString &target) const;
    /// Whether letting go over this node, or over nothing, would leave things as they are.
    bool changesNothing(const QString &target) const;

    CanvasView &m_view;
    CanvasCommands &m_commands;
    CanvasPrompts &m_prompts;
    QString m_source;
    std::optional<EdgeId> m_edge;
    QPointF m_point;
    std::optional<QString> m_target;
};

} // namespace cyano::ui
