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
    void doubleClicked(const Hit &hit) override;
    void fillMenu(QMenu &menu) override;
    QString notice() const override;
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
    /// A node that has failed where Focus does not show it.
    void noteHiddenFailure();
    /// The deployment that a box, a wire's source or a group belongs to, and its name there. The first is
    /// null for a child that has just gone.
    std::pair<OpenDeployment *, QString> ownerOf(const QString &name) const;
    RunStatus innerStatus(const layout::Box &box) const;
    /// Whether a node within an opened child gives the cause already.
    bool showsInnerFailure(const QString &name) const;
    void showEdges();
    Selection innerSelection(const OpenDeployment &owner) const;
    void showPick();
    void pickSelection();
    void toggleInstances(const QString &node);
    void toggleContents(const QString &container);
    /// To the deployment behind the selected node, or else to the child that the node is in.
    void visitSelection();
    bool leadsElsewhere(const QString &name) const;

    OpenDeployment *m_deployment;
    Refresher *m_refresher;
    Unfolding m_unfolding;
    QStringList m_drawnInstances;
    LiveChildren m_children;
    int m_drawings = 0;
    Notes m_notes;
    QString m_hiddenFailure;
    /// Counts down to the next try, while there is one.
    QTimer m_clock;
};

} // namespace cyano::ui
