#pragma once

#include "tests/ui/support/gui.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/popover.h"
#include "ui/designer/palette/palette.h"

namespace cyano::test {

/// `app` in `host`, connected to `db` in `db_host`, and `cache` by itself.
QString shopBlueprint();
QString blueprintWith(const QString &nodeTemplates, const QString &import = {});

/// A palette beside a canvas, on screen and with the keys.
class Designer
{
public:
    explicit Designer(const QString &text = shopBlueprint(), const QMap<QString, QString> &others = {});

    void activate();
    // Each of these waits for the picture that results.
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void clickNode(const QString &node, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint point);
    void dragOnCanvas(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void dragType(const QString &type, QPoint to);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString &text);
    void undo();
    void replaceInSource(const QString &before, const QString &after);

    /// Starts a drag and does not let go.
    void hold(QPoint from, QPoint to);
    void release(QPoint at);

    /// A point of the canvas with nothing near it.
    QPoint emptyPoint() const;
    ui::Picker *picker() const;
    const dsl::Node &node(const QString &name) const;
    /// "connected_to db, contained_in host".
    QString relationships(const QString &node) const;
    QRectF rect(const QString &node) const;
    QStringList selected() const { return file->selection().nodes; }
    void settle() const;

    OpenBlueprint file;
    QWidget window;
    ui::DesignCanvas *canvas;
    ui::Palette *palette;
    QStringList notices;
    QList<SourceRange> revealed;
};

} // namespace cyano::test
