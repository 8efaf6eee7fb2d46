#pragma once

#include "tests/e2e/session/session.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/console/pages/console.h"

namespace cyano::test {

/// The window, with the moves that a person makes in its console.
class ConsoleUser : public Session
{
public:
    using Session::Session;

    ui::Console *console() const { return window()->console(); }
    ui::CanvasView *canvas() const { return console()->canvas(); }
    template <typename T>
    T *part(const QString &name) const
    {
        return console()->findChild<T *>(name);
    }

    /// Each of these waits until it is so.
    [[nodiscard]] bool logShows(const QString &text) const;
    [[nodiscard]] bool nodeShows(const QString &node, const QString &text) const;
    /// A card of the details panel: `status`, `why` or `outputNote`.
    [[nodiscard]] bool noteSays(const QString &card, const QString &text) const;
    /// A list of facts, in any column.
    [[nodiscard]] bool listShows(const QString &list, const QString &text) const;
    [[nodiscard]] bool treeShows(const QString &tree, const QString &name, const QString &value) const;

    /// The log's messages, a line each.
    QString logText() const;
    /// The delegate of a Qt Quick page whose text ends with this, once there is one.
    QQuickItem *quickItem(const QString &page, const QString &text) const;

    /// Presses Deploy in the designer, and then this button of the dialog.
    [[nodiscard]] bool deploy(const QString &button = QStringLiteral("Deploy")) const;
    [[nodiscard]] bool clickTab(const QString &title) const;
    [[nodiscard]] bool clickQuick(const QString &page, const QString &text) const;
    [[nodiscard]] bool clickEdge(const ui::EdgeId &edge) const;
    /// Opens the menu of the canvas's selection, and follows these entries.
    [[nodiscard]] bool chooseOnCanvas(const QStringList &entries) const;
    /// Replaces the text of the field with this object name in the dialog on top.
    [[nodiscard]] bool fill(const QString &field, const QString &text) const;
    /// Once the window has the keys again.
    [[nodiscard]] bool press(Qt::Key key) const;

private:
    ui::CanvasView *canvasOnShow() const;
};

} // namespace cyano::test
