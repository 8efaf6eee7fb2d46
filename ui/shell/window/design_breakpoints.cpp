#include "ui/shell/window/design_breakpoints.h"

#include "ui/common/canvas/canvas_view.h"
#include "ui/common/theme/icons.h"

#include <QMenu>

namespace cyano::ui {

DesignBreakpoints *DesignBreakpoints::of(CanvasView *canvas)
{
    auto *known = canvas->findChild<DesignBreakpoints *>(QString(), Qt::FindDirectChildrenOnly);
    return known ? known : new DesignBreakpoints(canvas);
}

DesignBreakpoints::DesignBreakpoints(CanvasView *canvas) : QObject(canvas), m_canvas(canvas)
{
    const QIcon icon = theme::icon("breakpoint", Role::Failed);
    auto *toggle = new QAction(icon, tr("Toggle &Breakpoint"), this);
    toggle->setShortcut(Qt::Key_F9);
    toggle->setShortcutContext(Qt::WidgetShortcut);
    canvas->insertAction(canvas->action("selectAll"), toggle);
    connect(toggle, &QAction::triggered, this, [this] {
        if (const auto [node, relationship] = selected(); node)
            setFilters(toggledAt(filters(), node->name, relationship));
    });
    connect(canvas, &CanvasView::menuAboutToShow, this, [this, icon](QMenu *menu) {
        if (const auto [node, relationship] = selected(); node) {
            menu->addSeparator();
            fillFilterMenu(*menu->addMenu(icon, tr("&Break Before")), m_canvas->blueprint(), *node,
                           relationship, filters(),
                           [this](const OperationFilters &chosen) { setFilters(chosen); });
        }
    });
    connect(canvas, &CanvasView::pictureChanged, this, [this] {
        if (!m_breakpoints.isEmpty())
            mark();
    });
}

std::pair<const dsl::Node *, dsl::RelationshipKey> DesignBreakpoints::selected() const
{
    const Selection &selection = m_canvas->selection();
    const EdgeId edge = selection.edges.value(0, {selection.nodes.value(0), -1});
    const dsl::Node *node = selection.size() == 1 ? m_canvas->blueprint().nodes.find(edge.source) : nullptr;
    return {node, node ? node->keyAt(edge.index) : dsl::RelationshipKey()};
}

OperationFilters DesignBreakpoints::filters() const
{
    OperationFilters filters = m_breakpoints;
    filters.removeIf([this](const model::OperationFilter &filter) {
        const dsl::Node *node = m_canvas->blueprint().nodes.find(filter.node);
        return !node || !(filter.relationship.isNull() || node->findRelationship(filter.relationship));
    });
    return filters;
}

void DesignBreakpoints::setFilters(const OperationFilters &filters)
{
    m_breakpoints = filters;
    mark();
}

void DesignBreakpoints::mark()
{
    m_canvas->clearStatuses();
    for (const model::OperationFilter &filter : filters()) {
        const dsl::Node *node = m_canvas->blueprint().nodes.find(filter.node);
        const int index = node->indexOf(filter.relationship);
        if (index < 0 || node->relationships[index].isContainment())
            m_canvas->setNodeStatus(filter.node, {.hasBreakpoint = true});
        else
            m_canvas->setEdgeStatus({filter.node, index}, {.hasBreakpoint = true});
    }
}

} // namespace cyano::ui
