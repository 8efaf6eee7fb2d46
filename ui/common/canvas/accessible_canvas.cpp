#include "ui/common/canvas/accessible_canvas.h"

#include "ui/common/canvas/accessible_item.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"

#include <QAccessibleWidget>

#include <map>

namespace cyano::ui {

namespace {

/// Its children are the boxes, the wires and the groups, in the layout's order, and then its widgets.
class AccessibleCanvas : public QAccessibleWidget
{
public:
    explicit AccessibleCanvas(CanvasView *view) : QAccessibleWidget(view, QAccessible::List), m_view(view) {}
    ~AccessibleCanvas() override
    {
        for (const auto &[key, id] : m_items)
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleCanvas)

    static AccessibleCanvas *of(CanvasView *view)
    {
        return dynamic_cast<AccessibleCanvas *>(QAccessible::queryAccessibleInterface(view));
    }

    /// Made when first asked for, so that a large picture costs nothing while no tool reads it.
    QAccessibleInterface *itemFor(const Hit &hit) const
    {
        if (!m_view->canvasScene().itemFor(hit))
            return nullptr;
        const Hit subject = focusOf(hit.toSelection());
        QAccessible::Id &id = m_items[keyOf(subject)];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleItem(m_view, subject));
        return QAccessible::accessibleInterface(id);
    }

    void dropWhatIsGone()
    {
        std::erase_if(m_items, [](const auto &entry) {
            if (QAccessible::accessibleInterface(entry.second)->isValid())
                return false;
            QAccessible::deleteAccessibleInterface(entry.second);
            return true;
        });
    }

    int childCount() const override { return itemCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface *child(int index) const override
    {
        if (index >= itemCount())
            return QAccessibleWidget::child(index - itemCount());
        return index < 0 ? nullptr : itemFor(subjectAt(index));
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        if (const int widget = QAccessibleWidget::indexOfChild(child); widget >= 0)
            return itemCount() + widget;
        for (int index = 0; index < itemCount(); ++index) {
            const auto known = m_items.find(keyOf(subjectAt(index)));
            if (known != m_items.end() && QAccessible::accessibleInterface(known->second) == child)
                return index;
        }
        return -1;
    }

    QAccessibleInterface *childAt(int x, int y) const override
    {
        const QPoint point = m_view->mapFromGlobal(QPoint(x, y));
        QWidget *widget = m_view->childAt(point);
        while (widget && widget->parentWidget() != m_view)
            widget = widget->parentWidget();
        return widget == m_view->viewport() ? itemFor(m_view->hitAt(point))
                                            : QAccessible::queryAccessibleInterface(widget);
    }

    QAccessibleInterface *focusChild() const override
    {
        return m_view->hasFocus() ? itemFor(focusOf(m_view->selection())) : QAccessibleWidget::focusChild();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.multiSelectable = state.extSelectable = true;
        return state;
    }

private:
    using Key = std::tuple<Hit::Kind, QString, int>;

    static Key keyOf(const Hit &hit)
    {
        return {hit.kind, hit.isEdge() ? hit.edge.source : hit.name, hit.edge.index};
    }

    int itemCount() const
    {
        const layout::Layout &picture = m_view->picture();
        return int(picture.boxes.size() + picture.wires.size() + picture.groups.size());
    }

    Hit subjectAt(qsizetype index) const
    {
        const layout::Layout &picture = m_view->picture();
        if (index < picture.boxes.size())
            return {Hit::Kind::Node, picture.boxes.at(index).name};
        index -= picture.boxes.size();
        if (index >= picture.wires.size())
            return {Hit::Kind::Group, picture.groups.at(index - picture.wires.size()).name};
        const layout::Wire &wire = picture.wires.at(index);
        return {Hit::Kind::Edge, {}, {wire.source, wire.relationship}};
    }

    CanvasView *m_view;
    mutable std::map<Key, QAccessible::Id> m_items;
};

QAccessibleInterface *makeInterface(const QString &, QObject *object)
{
    auto *view = qobject_cast<CanvasView *>(object);
    return view ? new AccessibleCanvas(view) : nullptr;
}

} // namespace

CanvasAnnouncer::CanvasAnnouncer(CanvasView *view) : QObject(view), m_view(view)
{
    // Qt ignores a factory that it already has.
    QAccessible::installFactory(makeInterface);
    view->installEventFilter(this);
    connect(&view->canvasScene(), &QGraphicsScene::selectionChanged, this, &CanvasAnnouncer::tellSelection);
    connect(&view->canvasScene(), &CanvasScene::statusChanged, this, &CanvasAnnouncer::tellFocus);
    connect(view, &CanvasView::pictureChanged, this, &CanvasAnnouncer::tellPicture);
}

bool CanvasAnnouncer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        m_focus = {};
        tellFocus();
    }
    return false;
}

void CanvasAnnouncer::announce(QAccessibleInterface *source, QAccessible::Event kind)
{
    QAccessibleEvent event =
        source->object() ? QAccessibleEvent(source->object(), kind) : QAccessibleEvent(source, kind);
    QAccessible::updateAccessibility(&event);
    emit announced(source, kind);
}

void CanvasAnnouncer::tellPicture()
{
    if (AccessibleCanvas *canvas = AccessibleCanvas::of(m_view)) {
        canvas->dropWhatIsGone();
        announce(canvas, QAccessible::ObjectReorder);
        // A node that has just been added is selected before it is drawn.
        tellFocus();
    }
}

void CanvasAnnouncer::tellSelection()
{
    AccessibleCanvas *canvas = AccessibleCanvas::of(m_view);
    if (!canvas)
        return;
    QAccessibleInterface *item = canvas->itemFor(focusOf(m_view->selection()));
    if (item && m_view->selection().size() == 1)
        announce(item, QAccessible::Selection);
    else
        announce(canvas, QAccessible::SelectionWithin);
    tellFocus();
}

void CanvasAnnouncer::tellFocus()
{
    AccessibleCanvas *canvas = m_view->hasFocus() ? AccessibleCanvas::of(m_view) : nullptr;
    if (!canvas)
        return;
    QAccessibleInterface *item = canvas->focusChild();
    const Hit focus = item ? focusOf(m_view->selection()) : Hit();
    const QString description = item ? item->text(QAccessible::Description) : QString();
    const bool differs = std::exchange(m_description, description) != description;
    if (std::exchange(m_focus, focus) != focus)
        announce(item ? item : canvas, QAccessible::Focus);
    else if (item && differs)
        announce(item, QAccessible::DescriptionChanged);
}

} // namespace cyano::ui
