#pragma once

#include "ui/common/theme/theme.h"

#include <QPixmap>
#include <QTimer>
#include <QWidget>

class QToolButton;

namespace cyano::ui {

class CanvasView;

/// A rounded panel that floats over the canvas, and keeps clicks from reaching it.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent, Role border = Role::Hairline);

protected:
    /// At the end of its layout. The keys stay with the canvas.
    QToolButton *addButton(QAction *action, const QString &icon, const QString &text = {});
    void paintEvent(QPaintEvent *event) override;

private:
    Role m_border;
};

class ZoomBar : public Card
{
    Q_OBJECT

public:
    explicit ZoomBar(CanvasView *view);
};

/// The whole picture in small, with the part in view marked. Pressing on it moves the view.
class Minimap : public Card
{
    Q_OBJECT

public:
    explicit Minimap(CanvasView *view);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QTransform fromScene() const;
    void redraw();

    CanvasView *m_view;
    QPixmap m_picture;
    QTimer m_redraw;
};

} // namespace cyano::ui
