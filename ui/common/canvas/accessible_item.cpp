#include "ui/common/canvas/accessible_item.h"

#include "core/base/tr.h"
#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"

#include <QContextMenuEvent>

namespace cyano::ui {

namespace {

QString nameOf(const CanvasItem &item, const Hit &subject)
{
    if (subject.isNode() && static_cast<const NodeItem &>(item).look().isFold())
        return Tr::tr("Fold %1").arg(static_cast<const NodeItem &>(item).look().foldTitle);
    if (!subject.isEdge())
        return subject.isNode() ? subject.name : item.description();
    return Tr::tr("%1 to %2").arg(subject.edge.source, static_cast<const WireItem &>(item).look().target);
}

QStringList wordsFor(const RunStatus &status)
{
    return {status.text, status.detail, status.note, status.hasBreakpoint ? Tr::tr("Breakpoint") : QString()};
}

QStringList wordsFor(const Problems &problems)
{
    return QStringList{problems.errors > 0 ? Tr::tr("%n errors", nullptr, problems.errors) : QString(),
                       problems.warnings > 0 ? Tr::tr("%n warnings", nullptr, problems.warnings) : QString()}
           + problems.messages;
}

QStringList wordsFor(const NodeItem &item, const dsl::Node &node)
{
    const NodeLook &look = item.look();
    QStringList words = wordsFor(item.status()) << wordFor(look.mark) << look.shortType;
    if (!node.container.isEmpty())
        words << Tr::tr("Inside %1").arg(node.container);
    if (look.descendants > 0)
        words << Tr::tr("Holds %n nodes", nullptr, look.descendants);
    if (look.childNodes > 0 && !look.showsChild)
        words << Tr::tr("Its blueprint has %n nodes", nullptr, look.childNodes);
    const int instances =
        item.status().instances >= 0 ? item.status().instances : int(node.instances.initial);
    if (instances != 1)
        words << Tr::tr("%n instances", nullptr, instances);
    if (!look.importedFrom.isEmpty())
        words << Tr::tr("From %1").arg(QFileInfo(look.importedFrom).fileName());
    if (look.isReadOnly)
        words << Tr::tr("Read-only");
    return words + wordsFor(look.problems);
}

/// All that the picture says by colour, nesting and marks, with the state first.
QString descriptionOf(const CanvasItem &item, const Hit &subject, const dsl::Blueprint &blueprint)
{
    QStringList words;
    if (subject.isEdge()) {
        const WireLook &look = static_cast<const WireItem &>(item).look();
        words = wordsFor(item.status())
                << wordFor(look.mark) << layout::shortTypeName(look.type) << wordsFor(look.problems);
        if (look.isImplied)
            words << Tr::tr("Implied by other relationships");
    } else if (subject.isNode() && static_cast<const NodeItem &>(item).look().isFold()) {
        const NodeLook &look = static_cast<const NodeItem &>(item).look();
        words = wordsFor(item.status())
                << look.shortType << look.contents.join(", ") << wordsFor(look.problems);
    } else if (const dsl::Node *node = subject.isNode() ? blueprint.nodes.find(subject.name) : nullptr) {
        words = wordsFor(static_cast<const NodeItem &>(item), *node);
    } else if (const dsl::Group *group = blueprint.groups.find(subject.name)) {
        words << Tr::tr("Members: %1").arg(QLocale().createSeparatedList(group->members));
    }
    words.removeAll(QString());
    return words.join(u'\n');
}

} // namespace

Hit focusOf(const Selection &selection)
{
    if (!selection.edges.isEmpty())
        return {Hit::Kind::Edge, {}, selection.edges.last()};
    if (!selection.nodes.isEmpty())
        return {Hit::Kind::Node, selection.nodes.last()};
    return selection.groups.isEmpty() ? Hit() : Hit{Hit::Kind::Group, selection.groups.last()};
}

const CanvasItem *AccessibleItem::item() const
{
    return m_view->canvasScene().itemFor(m_subject);
}

QWindow *AccessibleItem::window() const
{
    return m_view->window()->windowHandle();
}

QAccessibleInterface *AccessibleItem::parent() const
{
    return QAccessible::queryAccessibleInterface(m_view);
}

QString AccessibleItem::text(QAccessible::Text kind) const
{
    if (isValid() && kind == QAccessible::Name)
        return nameOf(*item(), m_subject);
    if (isValid() && kind == QAccessible::Description)
        return descriptionOf(*item(), m_subject, m_view->canvasScene().drawn());
    return {};
}

QRect AccessibleItem::viewportRect() const
{
    if (m_subject.isNode())
        return m_view->nodeRect(m_subject.name);
    return isValid() ? m_view->viewportTransform().mapRect(item()->sceneBoundingRect()).toRect() : QRect();
}

QRect AccessibleItem::rect() const
{
    return viewportRect().translated(m_view->viewport()->mapToGlobal(QPoint()));
}

QAccessible::State AccessibleItem::state() const
{
    QAccessible::State state;
    if (!isValid()) {
        state.invalid = true;
        return state;
    }
    state.focusable = state.selectable = true;
    state.selected = item()->emphasis() == Emphasis::Selected;
    state.focused = m_view->hasFocus() && focusOf(m_view->selection()) == m_subject;
    state.invisible = !m_view->isVisible();
    state.offscreen = !m_view->viewport()->rect().intersects(viewportRect());
    state.busy = item()->status().state == RunState::Running;
    if (m_subject.isNode()) {
        const NodeLook &look = static_cast<const NodeItem *>(item())->look();
        state.expandable = look.descendants > 0 || look.childNodes >= 0;
        state.expanded = look.isOpen() && !look.isFolded();
        state.collapsed = look.isFolded();
    }
    return state;
}

void *AccessibleItem::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
}

QStringList AccessibleItem::actionNames() const
{
    return {pressAction(), setFocusAction(), showMenuAction()};
}

void AccessibleItem::doAction(const QString &name)
{
    if (!isValid() || !actionNames().contains(name))
        return;
    // Whoever follows the selection may change the picture, and so delete this.
    CanvasView *view = m_view;
    const Selection selection = m_subject.toSelection();
    view->setFocus();
    view->select(selection);
    if (name == showMenuAction())
        QCoreApplication::postEvent(view, new QContextMenuEvent(QContextMenuEvent::Keyboard, {}, {}));
    else if (!selection.nodes.isEmpty() && !view->rect().intersects(view->nodeRect(selection.nodes.first())))
        view->centreOnNode(selection.nodes.first());
}

} // namespace cyano::ui
