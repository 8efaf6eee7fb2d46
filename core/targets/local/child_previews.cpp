#include "core/targets/local/child_previews.h"

#include "core/base/tr.h"
#include "core/deployment/engine/child_service.h"
#include "core/deployment/model/on_demand.h"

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
                                .reason = Tr::tr("It is added with its Component."),
                                .range = child.deployment.topology.nodeOf(instance).nameRange});
        if (const PlannedChild *below = plannedFor(child.children, instance.node))
            preview.children.append(arrivalOf(*below, {}));
    }
    return preview;
}

/// A SharedResource that is replaced joins the same deployment again, unless it now names another.
bool letsGoForGood(const PlannedChange &change)
{
    return change.action == PlannedChange::Action::Remove
           || std::ranges::any_of(change.values, [](const diff::ValueChange &value) {
                  return value.path.contains(u"resource_config");
              });
}

/// Lists the deployments that go with instances: their children, and on-demand ones that lose their last
/// user.
class Departures
{
public:
    explicit Departures(store::Store &store) : m_store(store) {}

    void add(QList<UpdatePreview> &previews, const engine::Deployed &parent, const QString &instanceId,
             bool isForGood = true)
    {
        const QString usedId = parent.record.deploymentUsedBy(instanceId);
        const Result<engine::Deployed> used =
            usedId.isEmpty() ? fail({}) : engine::loadDeployed(m_store, usedId);
        if (!used)
            return;
        const dsl::Node &node = parent.topology.nodeOf(*parent.topology.find(instanceId));
        const bool isChild = !parent.record.childOf(instanceId).isEmpty();
        if (!isChild) {
            if (!isForGood || !engine::operationMappedTo(node, u"shared_resource.disconnect_deployment"))
                return;
            m_leavers.insert({parent.record.id, instanceId});
            if (!model::leavesWithLastUser(used->record) || keepsAUser(used->record)
                || m_listed.contains(usedId))
                return;
        }
        m_listed.insert(usedId);
        UpdatePreview preview{.before = used->topology.blueprint(),
                              .deploymentId = usedId,
                              .parentNode = node.name,
                              .parentInstanceId = instanceId};
        for (const model::Instance &instance : used->topology.instances()) {
            preview.changes.append(
                {.action = PlannedChange::Action::Remove,
                 .node = instance.node,
                 .instanceId = instance.id,
                 .reason =
                     isChild
                         ? Tr::tr("It is removed with its Component.")
                         : Tr::tr("The on-demand deployment '%1' is removed, because nothing else uses it.")
                               .arg(usedId),
                 .range = used->topology.nodeOf(instance).nameRange,
                 .destroys = instance.isLive()});
            add(preview.children, *used, instance.id);
        }
        previews.append(preview);
    }

private:
    bool keepsAUser(const model::Deployment &shared) const
    {
        return std::ranges::any_of(shared.sharedWith, [&](const QString &userId) {
            const Result<model::Deployment> user = m_store.deployment(userId);
            return !user || std::ranges::any_of(user->dependencies, [&](const model::Dependency &use) {
                return use.deploymentId == shared.id && !m_leavers.contains({userId, use.instanceId});
            });
        });
    }

    store::Store &m_store;
    /// Each a deployment, and its instance that stops sharing.
    QSet<std::pair<QString, QString>> m_leavers;
    QSet<QString> m_listed;
};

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
    Departures departures(store);
    for (const PlannedChange &change : changes) {
        if (change.isOfLink())
            continue;
        if ((change.action == Remove || change.action == Replace) && change.destroys)
            departures.add(previews, parent, change.instanceId, letsGoForGood(change));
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
