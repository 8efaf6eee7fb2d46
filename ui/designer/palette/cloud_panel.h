#pragma once

#include "ui/designer/cloud/cloud_link.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace cyano::ui {

class DesignCanvas;
class EmptyState;
class Label;
class PaletteModel;
class PaletteView;

/// Connects a blueprint to a cloud, and lists the resources there that can be put on its canvas.
class CloudPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CloudPanel(DesignCanvas *canvas, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void connectOrStop();
    void showState();
    void showResources();

    CloudLink *m_link;
    /// One for each item of `m_source`.
    QList<CloudChoice> m_choices{CloudChoice()};
    QComboBox *m_source;
    QToolButton *m_refresh;
    Label *m_status;
    QLineEdit *m_search;
    PaletteModel *m_model;
    PaletteView *m_view;
    EmptyState *m_empty;
    QPushButton *m_connect;
};

} // namespace cyano::ui
