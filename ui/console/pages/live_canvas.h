#pragma once

#include "ui/common/canvas/canvas_view.h"
#include "ui/console/pages/live_picture.h"

#include <QTimer>

namespace cyano::ui {

class OpenDeployment;
class Refresher;

/// The designer's picture of the open deployment, with the state of each node and relationship.
class LiveCanvas : public CanvasView
{
    Q_OBJECT

public:
    /// A word for the header of each of these instances' nodes, such as how its agent is doing.
    using Notes = QHash<QString, std::pair<QString, Role>>;

    explicit LiveCanvas(OpenDeployment *deployment, QWidget *parent = nullptr);

    void setNotes(const Notes &notes);

protected:
    void clicked(const Hit &hit) override;
    void fillMenu(QMenu &menu) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addCommands();
    void startAfresh();
    /// Lays the picture out again, on another thread.
    void redraw();
    QStringList instancesToDraw() const;
    void refresh();
    void showNodes();
    void showEdges();
    void showPick();
    void pickSelection();
    void toggleInstances(const QString &node);
    void toggleContents(const QString &container);

    OpenDeployment *m_deployment;
    Refresher *m_refresher;
    Unfolding m_unfolding;
    QStringList m_drawnInstances;
    int m_drawings = 0;
    Notes m_notes;
    /// Counts down to the next try, while there is one.
    QTimer m_clock;
};

} // namespace cyano::ui
