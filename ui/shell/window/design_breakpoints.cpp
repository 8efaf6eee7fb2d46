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
            setSpots(toggledAt(spots(), node->name, relationship));
    });
    connect(canvas, &CanvasView::menuAboutToShow, this, [this, icon](QMenu *menu) {
        if (const auto [node, relationship] = selected(); node) {
            menu->addSeparator();
            fillSpotMenu(*menu->addMenu(icon, tr("&Break Before")), m_canvas->blueprint(), *node,
                         relationship, spots(), [this](const Spots &chosen) { setSpots(chosen); });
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

Spots DesignBreakpoints::spots() const
{
    Spots spots;
    for (auto [spot, target] : m_breakpoints) {
        const dsl::Node *node = m_canvas->blueprint().nodes.find(spot.node);
        if (!node)
            continue;
        if (spot.relationship >= 0 && node->relationships.value(spot.relationship).target != target)
            spot.relationship = int(std::ranges::find(node->relationships, target, &dsl::Relationship::target)
                                    - node->relationships.begin());
        if (spot.relationship < node->relationships.size())
            spots.append(spot);
    }
    return spots;
}

void DesignBreakpoints::setSpots(const Spots &spots)
{
    m_breakpoints.clear();
    for (const model::Spot &spot : spots) {
        if (const dsl::Node *node = m_canvas->blueprint().nodes.find(spot.node))
            m_breakpoints.append({spot, node->relationships.value(spot.relationship).target});
    }
    mark();
}

void DesignBreakpoints::mark()
{
    m_canvas->clearStatuses();
    for (const model::Spot &spot : spots()) {
        const dsl::Node *node = m_canvas->blueprint().nodes.find(spot.node);
        if (spot.relationship < 0 || node->relationships[spot.relationship].isContainment())
            m_canvas->setNodeStatus(spot.node, {.hasBreakpoint = true});
        else
            m_canvas->setEdgeStatus({spot.node, spot.relationship}, {.hasBreakpoint = true});
    }
}

} // namespace cyano::ui
