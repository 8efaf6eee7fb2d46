#pragma once

#include "ui/common/canvas/hit.h"

#include <QAccessible>

namespace cyano::ui {

class CanvasView;

/// Shows a canvas to assistive tools as a list of its nodes, relationships and groups, and tells them when
/// the selection, the focus or the focused item's state changes. The view owns it.
class CanvasAnnouncer : public QObject
{
    Q_OBJECT

public:
    explicit CanvasAnnouncer(CanvasView *view);

signals:
    /// Qt passes an event on only while a tool is listening. This comes regardless.
    void announced(QAccessibleInterface *source, QAccessible::Event kind);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void announce(QAccessibleInterface *source, QAccessible::Event kind);
    void tellPicture();
    void tellSelection();
    void tellFocus();

    CanvasView *m_view;
    /// As they were last announced.
    Hit m_focus;
    QString m_description;
};

} // namespace cyano::ui
