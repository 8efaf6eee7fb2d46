#pragma once

#include <QWidget>

class QLineEdit;

namespace cyano::ui {

class DesignCanvas;
class EmptyState;
class PaletteModel;
class PaletteView;

/// The types that can be put on a canvas: those imported, by plugin and kind, then the library's.
class Palette : public QWidget
{
    Q_OBJECT

public:
    explicit Palette(DesignCanvas *canvas, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();

    DesignCanvas *m_canvas;
    QLineEdit *m_search;
    PaletteModel *m_model;
    PaletteView *m_view;
    EmptyState *m_empty;
};

} // namespace cyano::ui
