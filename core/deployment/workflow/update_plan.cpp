#include "core/deployment/workflow/update_plan.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/update_shapes.h"
#include "core/deployment/workflow/update_verdicts.h"

namespace cyano::workflow {

using namespace model;

namespace {

Result<> checkReinstallList(const Topology &topology, const QStringList &listed)
{
    for (const QString &id : listed) {
        if (topology.find(id))
            continue;
        QStringList ids;
        for (const Instance &instance : topology.instances())
            ids.append(instance.id);
        return fail(withSuggestion(Tr::tr("This deployment has no node instance '%1'.").arg(id), id, ids));
    }
    return {};
}

class UpdatePlanner
{
public:
    UpdatePlanner(const Topology &present, QList<dsl::NodeInstance> wanted, const UpdateFlags &flags,
                  bool hasCheckedDrift)
        : m_present(present),
          m_wanted(std::move(wanted)),
          m_future(allMoved(present, m_wanted)),
          m_flags(flags),
          m_verdicts(present, m_future, flags, hasCheckedDrift)
    {
    }

    Result<UpdatePlan> run()
    {
        if (const Result<> decided = decide(); !decided)
            return decided.failure();
        const Result<UpdateSteps> steps = stepsOf(m_present, m_wanted, m_plan.fates, m_flags);
        if (!steps)
            return steps.failure();
        m_plan.steps = *steps;
        for (const Instance &instance : m_present.instances())
            listPresent(instance);
        for (const Instance &instance : m_plan.steps.future.instances())
            listRising(instance);
        std::ranges::stable_sort(m_plan.changes, {}, rankOf);
        return m_plan;
    }

private:
    using Action = PlannedChange::Action;

    static std::pair<bool, qsizetype> rankOf(const PlannedChange &change)
    {
        static const QList<Action> order = {Action::Remove, Action::Replace, Action::Unlink,
                                            Action::Update, Action::Add,     Action::Link};
        return {change.isOfLink(), order.indexOf(change.action)};
    }

    bool stays(const Instance &instance) const { return instance.isLive() && m_future.find(instance.id); }

    /// Goes by the replacements that are known so far, and adds those that follow from them.
    void judgeAll()
    {
        Fates &fates = m_plan.fates;
        fates.updated.clear();
        fates.postponed.clear();
        m_own.clear();
        InstanceIds causes;
        for (const Instance &instance : m_present.instances()) {
            const std::optional<PlannedChange> verdict =
                stays(instance) ? m_verdicts.judge(instance, fates.replaced) : std::nullopt;
            if (!verdict)
                continue;
            m_own.insert(instance.id, *verdict);
            if (verdict->action == Action::Update)
                fates.updated.insert(instance.id);
            else if (m_flags.skipReinstall && !m_flags.reinstall.contains(instance.id))
                fates.postponed.insert(instance.id);
            else
                causes.insert(instance.id);
        }
        fates.replaced += m_present.withContents(causes);
        fates.replaced.removeIf([&](const QString &id) { return !stays(*m_present.find(id)); });
    }

    Result<> decide()
    {
        Fates &fates = m_plan.fates;
        qsizetype known = -1;
        while (std::exchange(known, fates.replaced.size()) != fates.replaced.size())
            judgeAll();
        fates.updated -= fates.replaced;
        fates.postponed -= fates.replaced;

        for (const Instance &instance : m_present.instances()) {
            if (!stays(instance) || fates.replaced.contains(instance.id))
                continue;
            if (m_verdicts.hasMoved(instance)) {
                return fail(Tr::tr("%1 cannot change its container or host without being replaced. Update "
                                   "without --skip-reinstall.")
                                .arg(instance.id));
            }
            for (const dsl::InstanceLink &link : m_future.find(instance.id)->links) {
                if (!fates.postponed.contains(instance.id) && m_verdicts.hasLinkDrifted(instance, link))
                    fates.driftedLinks.insert({instance.id, link.targetId});
            }
        }
        return {};
    }

    static PlannedChange changeTo(Action action, const Topology &topology, const Instance &instance)
    {
        return {.action = action,
                .node = instance.node,
                .instanceId = instance.id,
                .range = topology.nodeOf(instance).nameRange};
    }

    PlannedChange changeTo(Action action, const Topology &topology, const Instance &source,
                           const dsl::InstanceLink &link)
    {
        const dsl::Relationship &relationship = topology.relationshipOf(source, link);
        PlannedChange change = changeTo(action, topology, source);
        change.targetNode = relationship.target;
        change.targetId = m_present.find(link.targetId) ? link.targetId : QString();
        change.relationship = link.relationship;
        change.relationshipType = relationship.type;
        change.range = relationship.definition.range();
        if (const diff::NodeChange *node = m_verdicts.changeOf(*m_present.find(source.id))) {
            for (const diff::RelationshipChange &each : node->relationships) {
                if ((action == Action::Unlink ? each.before : each.after) == link.relationship)
                    change.values = each.values;
            }
        }
        return change;
    }

    PlannedChange asDeletion(PlannedChange change, const Instance &instance) const
    {
        change.destroys = true;
        if (change.warning.isEmpty())
            change.warning = dataLossOf(m_present, instance);
        return change;
    }

    PlannedChange removalOf(const Instance &instance)
    {
        PlannedChange change = changeTo(Action::Remove, m_present, instance);
        if (const diff::NodeChange *node = m_verdicts.changeOf(instance)) {
            std::ranges::copy_if(node->values, std::back_inserter(change.values),
                                 [](const diff::ValueChange &value) {
                                     return value.aspect == diff::ValueChange::Aspect::Count;
                                 });
        }
        change.reason =
            m_present.blueprint()->nodes.contains(instance.node)
                ? Tr::tr("The new blueprint has fewer instances of this node, or of its container or group.")
                : Tr::tr("The new blueprint does not have this node.");
        if (m_plan.steps.down.contains(instance.id))
            return asDeletion(change, instance);
        if (instance.isLive()) {
            change.destroys = true;
            change.warning =
                Tr::tr("It is forgotten without being uninstalled, so what it made stays behind.");
        }
        return change;
    }

    PlannedChange replacementOf(const Instance &instance) const
    {
        PlannedChange change = m_own.value(instance.id);
        if (change.action != Action::Replace) {
            const diff::ValueChanges values = change.values;
            change = changeTo(Action::Replace, m_future, *m_future.find(instance.id));
            change.values = values;
            change.reason = Tr::tr("Its container %1 is replaced.").arg(m_present.containerOf(instance)->id);
        }
        return asDeletion(change, instance);
    }

    void listPresent(const Instance &instance)
    {
        const Fates &fates = m_plan.fates;
        if (!m_future.find(instance.id))
            return m_plan.changes.append(removalOf(instance));
        if (fates.replaced.contains(instance.id))
            return m_plan.changes.append(replacementOf(instance));
        if (fates.updated.contains(instance.id))
            m_plan.changes.append(m_own.value(instance.id));
        if (fates.postponed.contains(instance.id))
            m_plan.postponed.append(m_own.value(instance.id));

        const QList<dsl::InstanceLink> dropped = m_plan.steps.unlinked.value(instance.id);
        for (const dsl::InstanceLink &link :
             instance.isLive() ? instance.links : QList<dsl::InstanceLink>()) {
            const bool losesTarget = m_plan.steps.down.contains(link.targetId);
            const bool isDropped = dropped.contains(link) || (losesTarget && !m_future.find(link.targetId));
            const bool isRun = needsUnlinking(m_present, instance, link);
            // Unless something runs, a link is listed only if the blueprint has lost it.
            if (isRun ? !isDropped && !losesTarget
                      : !isDropped
                            || hasLinkOperation(m_present, instance, link, "relationship_lifecycle.unlink"))
                continue;
            PlannedChange change = changeTo(Action::Unlink, m_present, instance, link);
            change.reason = !m_future.find(link.targetId) ? Tr::tr("Its target is removed.")
                            : !isDropped                  ? Tr::tr("Its target is replaced.")
                            : change.values.isEmpty() ? Tr::tr("The new blueprint does not have this link.")
                                                      : Tr::tr("The relationship changes.");
            m_plan.changes.append(change);
        }
    }

    void listRising(const Instance &instance)
    {
        const Topology &future = m_plan.steps.future;
        const Rise &rise = m_plan.steps.rise;
        const Instance *present = m_present.find(instance.id);
        if (rise.installed.contains(instance.id) && !m_plan.fates.replaced.contains(instance.id)) {
            PlannedChange change = changeTo(Action::Add, future, instance);
            if (!present)
                change.instanceId.clear();
            change.reason =
                present && present->isLive() ? Tr::tr("Its install did not finish.")
                : present                    ? Tr::tr("It is not installed.")
                : m_present.instancesOf(instance.node).isEmpty()
                    ? Tr::tr("It is new.")
                    : Tr::tr(
                          "The new blueprint has more instances of this node, or of its container or group.");
            if (present && present->isLive())
                m_verdicts.addDestroyedByFinishing(change, *present);
            m_plan.changes.append(change);
        }
        if (instance.state != State::Started)
            return;
        const QList<dsl::InstanceLink> linked = rise.linked.value(instance.id);
        // In another dialect the same link has another key.
        const auto continued = continuedRelationships(m_present.nodeOf(*present), future.nodeOf(instance));
        QList<dsl::InstanceLink> known = present->links;
        for (dsl::InstanceLink &link : known)
            link.relationship = continued.value(link.relationship, link.relationship);
        for (const dsl::InstanceLink &link : instance.links) {
            const bool isNew = !present->links.contains(link) && !known.contains(link);
            const bool isMade = hasMakingOperation(future, instance, link);
            if (isMade ? !linked.contains(link) : !isNew || m_flags.skipInstall)
                continue;
            PlannedChange change = changeTo(Action::Link, future, instance, link);
            change.reason = isNew                      ? Tr::tr("The link is new.")
                            : !change.values.isEmpty() ? Tr::tr("The relationship changes.")
                            : m_plan.fates.replaced.contains(link.targetId)
                                ? Tr::tr("Its target is replaced.")
                                : Tr::tr("The link has not been established.");
            m_plan.changes.append(change);
        }
        for (const dsl::InstanceLink &link : rise.updatedLinks.value(instance.id)) {
            m_plan.changes.append(changeTo(Action::Update, future, instance, link));
            m_plan.changes.last().reason = Tr::tr("Its check_drift reports a difference.");
        }
    }

    const Topology &m_present;
    const QList<dsl::NodeInstance> m_wanted;
    const Topology m_future;
    const UpdateFlags &m_flags;
    Verdicts m_verdicts;
    /// What each instance needs for its own sake, whatever becomes of its container.
    QHash<QString, PlannedChange> m_own;
    UpdatePlan m_plan;
};

} // namespace

Result<UpdatePlan> planUpdate(const Topology &topology, const UpdateFlags &flags, bool hasCheckedDrift)
{
    if (const Result<> known = checkReinstallList(topology, flags.reinstall); !known)
        return known.failure();
    const Result<QList<dsl::NodeInstance>> wanted = wantedInstances(topology);
    if (!wanted)
        return wanted.failure();
    return UpdatePlanner(topology, *wanted, flags, hasCheckedDrift).run();
}

InstanceIds openToDrift(const Topology &topology, const Topology &future, const UpdateFlags &flags)
{
    const Verdicts verdicts(topology, future, flags, false);
    InstanceIds open;
    InstanceIds forced;
    for (const Instance &instance : topology.instances()) {
        if (!instance.isLive() || !future.find(instance.id))
            continue;
        if (!verdicts.forcedReplacement(instance).isEmpty())
            forced.insert(instance.id);
        else if (instance.state == State::Started)
            open.insert(instance.id);
    }
    // Where a replacement is left for later, what it contains stays, and so is checked.
    if (flags.skipReinstall)
        forced &= InstanceIds(flags.reinstall.begin(), flags.reinstall.end());
    return open - topology.withContents(forced);
}

} // namespace cyano::workflow
