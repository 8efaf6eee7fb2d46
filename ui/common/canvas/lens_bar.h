#pragma once

#include "core/blueprint/layout/lens.h"
#include "ui/common/canvas/view_controls.h"

class QLabel;
class QMenu;
class QToolButton;

namespace cyano::ui {

/// Folding, Focus and implied relationships: their commands, which it adds to the view, and their buttons.
/// It only chooses a lens. Whoever owns the picture lays it out again.
class LensBar : public Card
{
    Q_OBJECT

public:
    explicit LensBar(CanvasView *view);

    const layout::Lens &lens() const { return m_lens; }
    /// Forgets what was chosen for another blueprint.
    void reset();

    /// Opens a fold or the one that hides a node, or closes the one that a node came from. False if there is
    /// none.
    bool toggleFold(const QString &name);
    bool canToggleFold(const QString &name) const;
    /// Takes away the outermost fold or the Focus that hides a node. False if none does.
    bool uncover(const QString &node);
    bool leaveFocus();
    /// Asks for a picture of this shape, if the present one was made for quite another.
    void suit(QSize room);
    void fillMenu(QMenu &menu) const;

signals:
    void changed();

private:
    void addCommands();
    void addButtons();
    void change(const std::function<void(layout::Lens &)> &edit);
    void toggleFocus();
    void chooseFolding();
    void refresh();
    /// The selected node, if it is one.
    QString subject() const;
    /// The fold that has this name or hides this node, or empty.
    QString closedFoldOf(const QString &name) const;

    CanvasView *m_view;
    layout::Lens m_lens{.hidesImplied = true};
    QSize m_windowSize;
    QMenu *m_foldMenu;
    QToolButton *m_fold = nullptr;
    QToolButton *m_implied = nullptr;
    QToolButton *m_focus = nullptr;
    QLabel *m_depth;
    /// Shown only in Focus.
    QList<QWidget *> m_depthControls;
};

} // namespace cyano::ui
