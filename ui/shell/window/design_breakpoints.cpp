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

std::pair<const dsl::Node *, int> DesignBreakpoints::selected() const
{
    const Selection &selection = m_canvas->selection();
    const EdgeId edge = selection.edges.value(0, {selection.nodes.value(0), -1});
    return {selection.size() == 1 ? m_canvas->blueprint().nodes.find(edge.source) : nullptr, edge.index};
}

OperationFilters DesignBreakpoints::filters() const
{
    OperationFilters filters;
    for (auto [filter, target] : m_breakpoints) {
        const dsl::Node *node = m_canvas->blueprint().nodes.find(filter.node);
        if (!node)
            continue;
        if (filter.relationship >= 0 && node->relationships.value(filter.relationship).target != target)
            filter.relationship =
                int(std::ranges::find(node->relationships, target, &dsl::Relationship::target)
                    - node->relationships.begin());
        if (filter.relationship < node->relationships.size())
            filters.append(filter);
    }
    return filters;
}

void DesignBreakpoints::setFilters(const OperationFilters &filters)
{
    m_breakpoints.clear();
    for (const model::OperationFilter &filter : filters) {
        if (const dsl::Node *node = m_canvas->blueprint().nodes.find(filter.node))
            m_breakpoints.append({filter, node->relationships.value(filter.relationship).target});
    }
    mark();
}

void DesignBreakpoints::mark()
{
    m_canvas->clearStatuses();
    for (const model::OperationFilter &filter : filters()) {
        const dsl::Node *node = m_canvas->blueprint().nodes.find(filter.node);
        if (filter.relationship < 0 || node->relationships[filter.relationship].isContainment())
            m_canvas->setNodeStatus(filter.node, {.hasBreakpoint = true});
        else
            m_canvas->setEdgeStatus({filter.node, filter.relationship}, {.hasBreakpoint = true});
    }
}

} // namespace cyano::ui
