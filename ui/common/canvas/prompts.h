#pragma once

#include "ui/common/canvas/placing.h"
#include "ui/common/document/selection.h"

#include <QCoreApplication>

namespace cyano::ui {

class CanvasCommands;
class DesignCanvas;
class Popover;

/// The commands that have to ask something first. Points are in the scene's coordinates.
class CanvasPrompts
{
    Q_DECLARE_TR_FUNCTIONS(CanvasPrompts)

public:
    CanvasPrompts(DesignCanvas &canvas, CanvasCommands &commands) : m_canvas(canvas), m_commands(commands) {}

    void quickAdd(const Placement &placement, QPointF at, const QString &wiredFrom = {});
    void chooseRelationship(const QString &source, const QString &target, QPointF at);

    // These act on the selection.
    void chooseTarget();
    void chooseContainer();
    void retarget();
    void retype();
    void joinGroup();
    void leaveGroup();
    void selectGroup();
    void rename();
    void extract();
    void remove();
    void cut();

private:
    void askToRemove(Selection selection);
    void show(Popover *popover, QPointF at);
    QPointF besideSelection() const;

    DesignCanvas &m_canvas;
    CanvasCommands &m_commands;
};

} // namespace cyano::ui
