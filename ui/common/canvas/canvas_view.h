#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/layout.h"
#include "ui/common/canvas/hit.h"
#include "ui/common/canvas/run_status.h"

#include <QGraphicsView>

class QMenu;

namespace cyano::ui {

class CanvasInput;
class CanvasScene;
class Gesture;
class LensBar;
class Minimap;
class ZoomBar;

/// A blueprint's picture, to look at, move about in and select from. It changes nothing: DesignCanvas does.
/// Its commands are its actions(), each with an object name, and with separators between their kinds.
///
/// Children come from outside. Attach them with dsl::withChildren, to a Component or any other node, and give
/// layout::layOut the set of nodes that are opened. A node with a child has a chevron, whose hit is
/// Hit::Kind::Chevron: change the set, lay out again and call setPicture. An opened child's nodes are then
/// boxes like any other, called layout::innerName(component, node). Statuses, marks, hits, selections and an
/// EdgeId's source all use that name; Box::component and Box::ownName take it apart, and
/// layout::childrenDownTo gives the children on the way. blueprint() has only the parent's own nodes, and
/// canvasScene().drawn() has them all.
class CanvasView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit CanvasView(QWidget *parent = nullptr);
    ~CanvasView() override;

    void setPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout);
    const dsl::Blueprint &blueprint() const;
    const layout::Layout &picture() const;
    CanvasScene &canvasScene() const { return *m_scene; }

    /// A status outlasts changes of picture.
    void setNodeStatus(const QString &node, const RunStatus &status);
    void setEdgeStatus(const EdgeId &edge, const RunStatus &status);
    void clearStatuses();

    const Selection &selection() const;
    /// Shows a selection that was made elsewhere, scrolling to it. Emits nothing.
    void setSelection(const Selection &selection);
    /// As the user does.
    void select(const Selection &selection);

    qreal zoom() const { return transform().m11(); }
    /// Keeps still what is under a point of the viewport.
    void zoomTo(qreal zoom, QPointF anchor);
    void fit();
    void panBy(QPointF distance);
    /// Opens any fold, and leaves a Focus, that hides it.
    void centreOnNode(const QString &node);
    QRectF visibleArea() const;
    /// Whether the view was last placed by fit(), and not by the user.
    bool isFitting() const { return m_fitting; }
    /// Stops fitting the picture to the view as either changes size.
    void holdStill() { m_fitting = false; }

    // These are in the viewport's coordinates, and null for what is not drawn.
    QRect nodeRect(const QString &node) const;
    Hit hitAt(QPoint point) const;

    /// The command with this object name, such as `fit`.
    QAction *action(const QString &name) const;

signals:
    void selectionChanged();
    /// The selection was double-clicked, or Return was pressed.
    void activated();
    /// A context menu for the selection is about to open, and can be added to.
    void menuAboutToShow(QMenu *menu);
    void pictureChanged();
    void viewChanged();

protected:
    friend class CanvasInput;
    friend class LensBar;

    /// Adds folding, Focus and a shape that suits the window, for a view that can lay its picture out again.
    LensBar *offerLens();
    /// Null unless it was offered.
    LensBar *lensBar() const { return m_lensBar; }

    QAction *addCommand(const QString &name, const QString &text, const QString &icon,
                        const QList<QKeySequence> &keys, const std::function<void()> &run);
    void addSeparator();
    CanvasInput &input() const { return *m_input; }

    /// The drag that starts here, if any.
    virtual std::unique_ptr<Gesture> gestureFor(const Hit &hit, QPointF start,
                                                Qt::KeyboardModifiers modifiers);
    virtual void clicked(const Hit &hit);
    virtual void doubleClicked(const Hit &hit);
    virtual void fillMenu(QMenu &menu);
    /// Something to say across the top, or in the middle if there are no nodes.
    virtual QString notice() const { return {}; }

    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &area) override;

private:
    void addViewCommands();
    void findNode();
    void revealSelection();
    void placeControls();
    /// Where fit() puts the picture.
    QRectF room() const;
    void suitWindow();
    /// Opens the selected box, if it is a fold.
    bool openSelectedFold();

    CanvasScene *m_scene;
    std::unique_ptr<CanvasInput> m_input;
    Minimap *m_minimap = nullptr;
    ZoomBar *m_zoomBar = nullptr;
    LensBar *m_lensBar = nullptr;
    /// The node to go to, once the picture has been unfolded.
    QString m_sought;
    bool m_fitting = true;
    /// The selection names something that the next picture will have.
    bool m_revealPending = false;
};

} // namespace cyano::ui
