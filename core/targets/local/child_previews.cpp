#include "core/targets/local/child_previews.h"

#include "core/base/tr.h"
#include "core/deployment/engine/child_service.h"

namespace cyano::targets {

using model::PlannedChange;
using model::UpdatePreview;

namespace {

UpdatePreview arrivalOf(const PlannedChild &child, const QString &parentInstanceId)
{
    UpdatePreview preview{.after = child.deployment.topology.blueprint(),
                          .deploymentId = child.knowsId ? child.deployment.record.id : QString(),
                          .parentNode = child.node,
                          .parentInstanceId = parentInstanceId};
    for (const model::Instance &instance : child.deployment.topology.instances()) {
        preview.changes.append({.action = PlannedChange::Action::Add,
                                .node = instance.node,
                                .reason = Tr::tr("It comes with its Component."),
                                .range = child.deployment.topology.nodeOf(instance).nameRange});
        if (const PlannedChild *below = plannedFor(child.children, instance.node))
            preview.children.append(arrivalOf(*below, {}));
    }
    return preview;
}

void addDeparture(QList<UpdatePreview> &previews, const engine::Deployed &parent, const QString &instanceId,
                  store::Store &store)
{
    const QString childId = parent.record.childOf(instanceId);
    const Result<engine::Deployed> child =
        childId.isEmpty() ? fail({}) : engine::loadDeployed(store, childId);
    if (!child)
        return;
    UpdatePreview preview{.before = child->topology.blueprint(),
                          .deploymentId = childId,
                          .parentNode = parent.topology.find(instanceId)->node,
                          .parentInstanceId = instanceId};
    for (const model::Instance &instance : child->topology.instances()) {
        preview.changes.append({.action = PlannedChange::Action::Remove,
                                .node = instance.node,
                                .instanceId = instance.id,
                                .reason = Tr::tr("It goes with its Component."),
                                .range = child->topology.nodeOf(instance).nameRange,
                                .destroys = instance.isLive()});
        addDeparture(preview.children, *child, instance.id, store);
    }
    previews.append(preview);
}

} // namespace

Diagnostics findingsOf(const Comparisons &comparisons, const engine::Deployed &parent)
{
    Diagnostics findings;
    for (auto child = comparisons.cbegin(); child != comparisons.cend(); ++child) {
        for (const Diagnostic &finding : child->findings) {
            if (finding.code == u"deployment-in-use")
                findings.append(finding);
            else if (finding.severity == Severity::Error)
                findings.append(seenFromParent(finding, {parent.topology.find(child.key())->node}));
        }
    }
    return findings;
}

QList<UpdatePreview> previewChildren(const model::PlannedChanges &changes, const engine::Deployed &parent,
                                     const ChildPlans &plans, const Comparisons &comparisons,
                                     store::Store &store)
{
    using enum PlannedChange::Action;
    QList<UpdatePreview> previews;
    for (const PlannedChange &change : changes) {
        if (change.isOfLink())
            continue;
        if ((change.action == Remove || change.action == Replace) && change.destroys)
            addDeparture(previews, parent, change.instanceId, store);
        const PlannedChild *planned = plannedFor(plans.children, change.node);
        // One whose install did not finish may have its child already.
        const bool keepsChild =
            change.action == Update || (change.action == Add && comparisons.contains(change.instanceId));
        if (planned && !keepsChild && (change.action == Add || change.action == Replace))
            previews.append(arrivalOf(*planned, change.instanceId));
        if (UpdatePreview compared = comparisons.value(change.instanceId);
            keepsChild && engine::changesAnything(compared)) {
            compared.parentNode = change.node;
            compared.parentInstanceId = change.instanceId;
            previews.append(compared);
        }
    }
    return previews;
}

} // namespace cyano::targets
