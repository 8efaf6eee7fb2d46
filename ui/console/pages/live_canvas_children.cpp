// How the LiveCanvas shows, selects and goes to what is in other deployments.

#include "ui/console/pages/live_canvas.h"

#include "ui/console/run/open_deployment.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/run_statuses.h"

namespace cyano::ui {

std::pair<OpenDeployment *, QString> LiveCanvas::ownerOf(const QString &name) const
{
    QString component;
    if (const layout::Box *box = picture().boxes.find(name)) {
        component = box->component;
    } else {
        for (const QString &opened : m_children.opened) {
            if (name.startsWith(opened + u'/') && opened.size() > component.size())
                component = opened;
        }
    }
    if (component.isEmpty())
        return {m_deployment, name};
    return {m_deployment->relatives().find(m_children.deployments.value(component)),
            name.mid(component.size() + 1)};
}

RunStatus LiveCanvas::innerStatus(const layout::Box &box) const
{
    const auto [owner, node] = ownerOf(box.name);
    // Only a child's present state is known.
    if (!owner || m_deployment->moment())
        return {};
    RunStatus status = statusOf(owner->live(), owner->live().instancesOf(node), m_deployment->now());
    if (showsInnerFailure(box.name))
        status.detail.clear();
    return status;
}

bool LiveCanvas::showsInnerFailure(const QString &name) const
{
    const OpenDeployment *child = m_children.opened.contains(name) && !m_deployment->moment()
                                      ? m_deployment->relatives().find(m_children.deployments.value(name))
                                      : nullptr;
    return child && child->live().run().status == model::Status::Failed
           && std::ranges::count(child->live().tasks, model::TaskStatus::Failed, &model::TaskRecord::status)
                  > 0;
}

Selection LiveCanvas::innerSelection(const OpenDeployment &owner) const
{
    const Pick &pick = owner.pick();
    QStringList boxes = m_children.deployments.keys(owner.id());
    // A shared deployment may be behind several boxes: one that is opened is best, and then the outermost.
    std::ranges::stable_sort(boxes, {}, [this](const QString &box) {
        return std::pair(!m_children.opened.contains(box), box.count(u'/'));
    });
    if (boxes.isEmpty())
        return {};
    const QString node = layout::innerName(boxes.first(), pick.node);
    if (!picture().boxes.contains(node))
        return {.nodes = {boxes.first()}};
    const bool isWired = std::ranges::any_of(picture().wires, [&](const layout::Wire &wire) {
        return wire.source == node && wire.relationship == pick.relationship;
    });
    return isWired ? Selection{.edges = {{node, pick.relationship}}} : Selection{.nodes = {node}};
}

bool LiveCanvas::leadsElsewhere(const QString &name) const
{
    return m_children.deployments.contains(name) || picture().isInner(name);
}

void LiveCanvas::visitSelection()
{
    const QString name = selection().nodes.value(0);
    if (m_children.deployments.contains(name))
        emit m_deployment->visitRequested(m_children.deployments.value(name), {});
    else if (const auto [owner, node] = ownerOf(name); owner && owner != m_deployment)
        emit m_deployment->visitRequested(owner->id(), {.node = node});
}

} // namespace cyano::ui
