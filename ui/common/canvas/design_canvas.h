#pragma once

#include "ui/common/canvas/canvas_view.h"
#include "ui/common/canvas/node_adder.h"

namespace cyano::ui {

class CanvasCommands;
class CanvasPrompts;
class Document;
class TypeCatalog;
struct TypeEntry;

/// The canvas of an open blueprint. Every gesture becomes one change to the document.
class DesignCanvas : public CanvasView
{
    Q_OBJECT

public:
    explicit DesignCanvas(Document *document, QWidget *parent = nullptr);
    ~DesignCanvas() override;

    Document *document() const { return m_document; }
    TypeCatalog *catalog() const { return m_catalog; }

    /// The blueprint's own nodes that are selected, or are in a selected group.
    QStringList selectedNodes() const;

    /// Adds a node in a free place, and selects it. The type may be one of the library's.
    void addNode(const QString &type);
    void addWith(const NodeAdder &adder, const QString &title);

    /// A type that is being dragged in from another widget, at a point of the screen.
    void dragType(const TypeEntry &type, QPoint globalPoint, const NodeAdder &adder = {});
    void dropType();
    void cancelDrag();

protected:
    std::unique_ptr<Gesture> gestureFor(const Hit &hit, QPointF start,
                                        Qt::KeyboardModifiers modifiers) override;
    void clicked(const Hit &hit) override;
    void doubleClicked(const Hit &hit) override;
    void fillMenu(QMenu &menu) override;
    QString notice() const override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addNodeCommands();
    void addEdgeCommands();
    void addArrangeCommands();
    void addGroupCommands();
    void addComponentCommands();
    void updateCommands();
    void showSnapshot();
    void showInSource();
    /// Where the pointer is, if that is over the canvas or a menu was opened there.
    std::optional<QPointF> pointedPlace() const;

    Document *m_document;
    TypeCatalog *m_catalog;
    std::unique_ptr<CanvasCommands> m_commands;
    std::unique_ptr<CanvasPrompts> m_prompts;
};

} // namespace cyano::ui
