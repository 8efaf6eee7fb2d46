#pragma once

#include "ui/common/canvas/node_adder.h"
#include "ui/common/canvas/type_catalog.h"

#include <QListView>

namespace cyano::ui {

class DesignCanvas;
class PaletteModel;

/// The palette's list. It follows a drag with plain mouse events rather than QDrag, which nests an event loop
/// and could not show the node at the canvas's own zoom.
class PaletteView : public QListView
{
    Q_OBJECT

public:
    PaletteView(PaletteModel *model, DesignCanvas *canvas, QWidget *parent = nullptr);

    /// For rows that are more than types.
    void setAdders(std::function<NodeAdder(const TypeEntry &)> adderFor) { m_adderFor = std::move(adderFor); }
    /// Adds the current row's type, or opens its plugin.
    void useCurrent();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void dragTo(QPoint point);
    void endDrag();

    PaletteModel *m_model;
    DesignCanvas *m_canvas;
    std::function<NodeAdder(const TypeEntry &)> m_adderFor;
    std::optional<TypeEntry> m_held;
};

} // namespace cyano::ui
