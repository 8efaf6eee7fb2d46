#pragma once

#include "ui/console/log/log_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTableView;
class QToolButton;

namespace cyano::ui {

class EmptyState;
class LogDelegate;
class OpenDeployment;

/// The log, which follows its newest line until the user scrolls away.
class LogPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LogPanel(OpenDeployment *deployment, QWidget *parent = nullptr);

    LogModel *model() const { return m_model; }
    /// The filters, for the heading of the panel that holds this.
    QWidget *tools() const { return m_tools; }
    void scrollToTime(qint64 time);

signals:
    void notified(const QString &message);

private:
    void makeView();
    void makeTools();
    void followScrolling();
    void showPick(const QObject *origin);
    void pickLine(const QModelIndex &index);
    void followLog();
    bool canIncludeChildren() const;
    void applyFilter();
    void updateEmptyState();
    void copySelection();
    void exportLines();

    OpenDeployment *m_deployment;
    LogModel *m_model;
    QTableView *m_view;
    LogDelegate *m_delegate;
    EmptyState *m_empty;
    QWidget *m_tools;
    QLineEdit *m_search = nullptr;
    QComboBox *m_level = nullptr;
    QToolButton *m_children = nullptr;
    QToolButton *m_narrow = nullptr;
    QToolButton *m_follow = nullptr;
    /// The selected instances, as last chosen outside the log.
    QStringList m_selected;
    bool m_isMovingItself = false;
};

} // namespace cyano::ui
