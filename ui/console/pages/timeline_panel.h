#pragma once

#include "ui/console/run/indexed_view.h"

#include <QWidget>

class QToolButton;

namespace cyano::ui {

class EmptyState;
class OpenDeployment;
class Refresher;
class Timeline;

/// The operations of the view's run along its time, with their attempts and the critical path.
class TimelinePanel : public QWidget
{
    Q_OBJECT

public:
    explicit TimelinePanel(OpenDeployment *deployment, QWidget *parent = nullptr);
    ~TimelinePanel() override;

    /// For the heading of the panel that holds this.
    QWidget *tools() const;

private:
    /// What is drawn. It is worked out on another thread, since a run may have thousands of tasks.
    struct Chart
    {
        IndexedView view;
        /// Task ids, in the order that they began.
        QList<int> rows;
        QSet<int> critical;
        QHash<int, QList<model::Attempt>> attempts;
        qint64 now = 0;
        qint64 span = 1;
    };

    static Chart chartOf(Chart chart, const QList<model::Attempt> &attempts, bool onlyCritical);
    void refresh();
    void showChart();
    QVariantMap describe(int row) const;
    QVariantList barsOf(const model::TaskRecord &task) const;
    double placeOf(qint64 time) const;

    OpenDeployment *m_deployment;
    Refresher *m_refresher;
    Timeline *m_timeline;
    EmptyState *m_empty;
    QToolButton *m_onlyCritical;
    /// Goes before what it shows does.
    std::unique_ptr<QWidget> m_page;
    Chart m_chart;
    int m_charts = 0;
};

} // namespace cyano::ui
