#pragma once

#include "ui/console/log_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTableView;
class QToolButton;

namespace cyano::ui {

class EmptyState;

/// The log, which follows its newest line until the user scrolls away.
class LogPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LogPanel(QWidget *parent = nullptr);

    LogModel *model() const { return m_model; }
    /// The filters, for the heading of the panel that holds this.
    QWidget *tools() const { return m_tools; }

    /// The instances that are selected elsewhere, to which the log can be narrowed.
    void setSelectedInstances(const QSet<QString> &instances);
    void scrollToTime(qint64 time);

signals:
    void instanceChosen(const QString &instanceId);

private:
    void makeTools();
    void applyFilter();
    void updateEmptyState();
    void copySelection();
    void exportLines();

    LogModel *m_model;
    QTableView *m_view;
    EmptyState *m_empty;
    QWidget *m_tools;
    QLineEdit *m_search = nullptr;
    QComboBox *m_level = nullptr;
    QToolButton *m_narrow = nullptr;
    QToolButton *m_follow = nullptr;
    QSet<QString> m_selected;
};

} // namespace cyano::ui
