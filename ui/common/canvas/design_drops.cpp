#include "ui/common/canvas/design_canvas.h"

#include "core/base/threads.h"
#include "ui/common/canvas/blueprint_entries.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/commands.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>

// Files that are dragged onto a DesignCanvas from another program. Those from outside the blueprint's folder
// are left to the window, which opens them.

namespace cyano::ui {

namespace {

QStringList childPathsIn(const QDropEvent &event, const Document &document)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (!url.isLocalFile() || !liesBeside(document.path(), url.toLocalFile()) || document.isReadOnly())
            return {};
        paths.append(url.toLocalFile());
    }
    return paths;
}

/// A file manager deletes the original of what it is told was moved.
void acceptAsCopy(QDropEvent &event, bool accepted)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(accepted);
}

} // namespace

void DesignCanvas::dragEnterEvent(QDragEnterEvent *event)
{
    acceptAsCopy(*event, !childPathsIn(*event, *m_document).isEmpty());
}

void DesignCanvas::dragMoveEvent(QDragMoveEvent *event)
{
    const QStringList paths = childPathsIn(*event, *m_document);
    acceptAsCopy(*event, !paths.isEmpty());
    if (paths.isEmpty())
        return;
    dragType({.title = QFileInfo(paths.first()).fileName(),
              .glyph = theme::glyphForType({dsl::names::component}),
              .child = dsl::ChildReference()},
             viewport()->mapToGlobal(event->position().toPoint()));
}

void DesignCanvas::dragLeaveEvent(QDragLeaveEvent *)
{
    cancelDrag();
}

void DesignCanvas::dropEvent(QDropEvent *event)
{
    cancelDrag();
    const QStringList paths = childPathsIn(*event, *m_document);
    acceptAsCopy(*event, !paths.isEmpty());
    const QPointF point = mapToScene(event->position().toPoint());
    const QString container = event->modifiers() & Qt::AltModifier ? QString() : canvasScene().nodeAt(point);
    Placement placement = placementForNewNode(picture(), container, newNodeRect(point));
    for (const QString &path : paths) {
        holdStill();
        inBackground([parent = m_document->path(), path] {
            return blueprintEntryAt(parent, path);
        }).then(this, [this, placement](const Result<TypeEntry> &entry) {
            entry ? m_commands->addNode(*entry, placement) : m_document->notify(entry.error());
        });
        // Layout finds room for any others.
        placement.position.reset();
    }
}

} // namespace cyano::ui
