// What a manager refuses in an update, and what it does wrong while it reports success.

#include "core/targets/manager/update_forecast.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace cyano::manager {

namespace {

using NodeNames = QSet<QString>;

NodeNames membersOf(const dsl::Group &group)
{
    return {group.members.begin(), group.members.end()};
}

class FaultFinder
{
public:
    FaultFinder(const UpdateFacts &facts, const Forecast &forecast)
        : m_facts(facts), m_before(*facts.present.blueprint()), m_after(*facts.after)
    {
        for (const model::PlannedChange &change : forecast.changes) {
            (change.isOfLink() ? m_linked : m_acted)[change.action].insert(change.node);
            if (change.action == Action::Replace)
                m_replaced.insert(change.instanceId);
        }
        for (const model::PlannedChange &change : forecast.postponed)
            m_postponed.insert(change.node);
    }

    Diagnostics run()
    {
        for (const dsl::Node &old : m_before.nodes) {
            if (is(Action::Remove, old.name))
                checkRemoval(old);
            if (const dsl::Node *node = m_after.nodes.find(old.name)) {
                checkReplacement(*node);
                checkUpdateInPlace(*node);
                checkLinks(old, *node);
                checkCount(node->name, old.instances.initial, node->instances.initial, node->nameRange);
            }
        }
        for (const dsl::ScalingGroup &group : m_after.scalingGroups) {
            if (const dsl::ScalingGroup *old = m_before.scalingGroups.find(group.name))
                checkCount(group.name, old->instances.initial, group.instances.initial, {});
        }
        checkDriftChecks();
        const bool addsAny = m_acted.contains(Action::Add) || !m_linked.isEmpty();
        if (addsAny && std::ranges::none_of(m_facts.present.instances(), &model::Instance::isLive))
            warn(
                {},
                Tr::tr(
                    "Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Give --skip-install and --skip-uninstall."));
        return m_found;
    }

private:
    using Action = model::PlannedChange::Action;

    bool is(Action action, const QString &node) const { return m_acted.value(action).contains(node); }

    void warn(const SourceRange &range, const QString &text, Severity severity = Severity::Warning)
    {
        m_found.append({severity, "manager-fault", range, text});
    }

    void checkRemoval(const dsl::Node &old)
    {
        const QStringList ids = m_facts.present.instancesOf(old.name);
        const auto isLive = [this](const QString &id) { return m_facts.present.find(id)->isLive(); };
        if (m_facts.flags.skipUninstall || m_after.nodes.contains(old.name)
            || std::ranges::none_of(ids, isLive))
            return;
        QList<const dsl::Operation *> operations;
        for (const char *name :
             {"lifecycle.prestop", "lifecycle.stop", "lifecycle.delete", "lifecycle.postdelete"})
            operations.append(implemented(old.operations, name));
        for (const dsl::Relationship &relationship : old.relationships) {
            operations << implemented(relationship.sourceOperations, "relationship_lifecycle.unlink")
                       << implemented(relationship.targetOperations, "relationship_lifecycle.unlink");
        }
        QStringList lost;
        for (const dsl::Operation *operation : std::as_const(operations)) {
            const QString script = operation ? Value(operation->inputs)["script_path"].string() : QString();
            if (!script.isEmpty() && QFileInfo::exists(m_before.resourcePath(script))
                && !QFileInfo::exists(m_after.resourcePath(script)) && !lost.contains(script))
                lost.append(script);
        }
        if (!lost.isEmpty())
            warn(
                {},
                Tr::tr(
                    "The manager would fail to uninstall '%1', since it looks for %2 in the new blueprint's folder. Keep that there for this update.")
                    .arg(old.name, lost.join(u", ")),
                m_facts.flags.ignoreFailure ? Severity::Warning : Severity::Error);
    }

    void checkReplacement(const dsl::Node &node)
    {
        if (m_postponed.contains(node.name))
            warn(
                node.nameRange,
                Tr::tr(
                    "The manager stores the new values of '%1', so no later update will reinstall it unless --reinstall-list names it.")
                    .arg(node.name));
        if (!is(Action::Replace, node.name))
            return;
        const diff::NodeChange *change = m_facts.difference.nodes.find(node.name);
        if (change && !change->values.isEmpty()
            && (implemented(node.operations, "lifecycle.stop")
                || implemented(node.operations, "lifecycle.delete")))
            warn(
                node.nameRange,
                Tr::tr(
                    "The manager uninstalls '%1' with its new properties and operations. A delete operation that finds its resource by a changed value will look for the wrong resource.")
                    .arg(node.name));
        const QStringList ids = m_facts.present.instancesOf(node.name);
        const workflow::InstanceIds replaced = workflow::InstanceIds(ids.begin(), ids.end()) & m_replaced;
        QStringList left;
        for (const QString &id : m_facts.present.withContents(replaced) - m_replaced) {
            const model::Instance &inner = *m_facts.present.find(id);
            if (inner.isLive() && m_after.nodes.contains(inner.node))
                left.append(id);
        }
        left.sort();
        if (!left.isEmpty())
            warn(
                node.nameRange,
                Tr::tr(
                    "The manager reinstalls '%1' without what it contains. Name these with --reinstall-list too: %2.")
                    .arg(node.name, left.join(u", ")));
    }

    /// A changed node that this one depends on and may be updated before; or empty.
    QString unorderedDependency(const dsl::Node &node) const
    {
        QStringList reached;
        for (const dsl::Relationship &relationship : node.relationships)
            reached.append(relationship.target);
        const qsizetype direct = reached.size();
        for (qsizetype index = 0; index < reached.size(); ++index) {
            const QString name = reached.at(index);
            if (is(Action::Replace, name) || is(Action::Add, name)
                || (index >= direct && is(Action::Update, name)))
                return name;
            if (is(Action::Update, name))
                continue;
            for (const dsl::Relationship &relationship : m_after.nodes.find(name)->relationships) {
                if (!reached.contains(relationship.target))
                    reached.append(relationship.target);
            }
        }
        return {};
    }

    void checkUpdateInPlace(const dsl::Node &node)
    {
        if (!is(Action::Update, node.name))
            return;
        if (!m_facts.flags.skipReinstall)
            warn(
                node.nameRange,
                Tr::tr(
                    "If the update or the health check of '%1' fails, the manager reinstalls it, without what it contains, and reports success. --skip-reinstall prevents that.")
                    .arg(node.name));
        if (const QString other = unorderedDependency(node); !other.isEmpty())
            warn(
                node.nameRange,
                Tr::tr(
                    "The manager may update '%1' before '%2', which it depends on, is ready. Change them in two updates.")
                    .arg(node.name, other));
        if (node.derivesFrom("cloudify.nodes.Component"))
            warn(
                node.nameRange,
                Tr::tr(
                    "The manager does not refresh the capabilities that '%1' has copied from its deployment.")
                    .arg(node.name));
    }

    void checkLinks(const dsl::Node &old, const dsl::Node &node)
    {
        const diff::NodeChange *change = m_facts.difference.nodes.find(node.name);
        if (!change || change->relationships.isEmpty())
            return;
        const auto countTo = [](const dsl::Node &source, const QString &target) {
            return std::ranges::count(source.relationships, target, &dsl::Relationship::target);
        };
        NodeNames doubled;
        bool isRelinked = false;
        for (const diff::RelationshipChange &link : change->relationships) {
            if (link.kind == diff::Kind::Changed)
                continue;
            isRelinked = true;
            if (countTo(old, link.name) > 0 && countTo(node, link.name) > 0 && !doubled.contains(link.name)) {
                doubled.insert(link.name);
                warn(
                    node.nameRange,
                    Tr::tr(
                        "The manager runs nothing for the changed relationships from '%1' to '%2', and loses a link between them. Remove them all in one update, and add them in the next.")
                        .arg(node.name, link.name));
            }
            if (link.kind == diff::Kind::Added && m_facts.flags.skipInstall
                && m_before.nodes.contains(link.name))
                warn(
                    link.range,
                    Tr::tr(
                        "With --skip-install, no later install on a manager establishes the link from '%1' to '%2'.")
                        .arg(node.name, link.name));
        }
        bool touchesReplaced = is(Action::Replace, node.name);
        for (const dsl::Relationship &relationship : old.relationships + node.relationships)
            touchesReplaced = touchesReplaced || is(Action::Replace, relationship.target);
        if (isRelinked && touchesReplaced)
            warn(
                node.nameRange,
                Tr::tr(
                    "During the reinstall, '%1' has both its old and its new links, so the manager runs operations for links that do not exist. Change its relationships in an update of their own.")
                    .arg(node.name));
        for (const dsl::Relationship &relationship : node.relationships) {
            if (hasSeveralLinks(node.name, relationship.target))
                warn(
                    node.nameRange,
                    Tr::tr(
                        "Since the relationships of '%1' change, the manager keeps its link to only the first instance of '%2'.")
                        .arg(node.name, relationship.target));
        }
    }

    bool hasSeveralLinks(const QString &node, const QString &target) const
    {
        const workflow::Topology &present = m_facts.present;
        return std::ranges::any_of(present.instancesOf(node), [&](const QString &id) {
            workflow::InstanceIds targets;
            for (const dsl::InstanceLink &link : present.find(id)->links) {
                if (present.find(link.targetId)->node == target)
                    targets.insert(link.targetId);
            }
            return targets.size() > 1;
        });
    }

    void checkCount(const QString &name, qint64 before, qint64 after, const SourceRange &range)
    {
        if (is(Action::Remove, name))
            warn(
                range,
                Tr::tr(
                    "The manager may remove other instances of '%1' than those listed, and keeps the links to them. Use the scale workflow instead.")
                    .arg(name));
        else if (before != after && !is(Action::Add, name) && !m_facts.flags.skipInstall)
            warn(range,
                 Tr::tr("The manager ignores the new number of instances of '%1'. Use the scale workflow.")
                     .arg(name));
    }

    void checkDriftChecks()
    {
        if (m_facts.flags.skipDriftCheck || m_facts.flags.skipReinstall)
            return;
        QStringList checked;
        for (const model::Instance &instance : m_facts.present.instances()) {
            const dsl::Node *node = m_after.nodes.find(instance.node);
            if (node && instance.state == model::State::Started && !m_replaced.contains(instance.id)
                && implemented(node->operations, "lifecycle.check_drift"))
                checked.append(node->name);
        }
        checked.removeDuplicates();
        if (!checked.isEmpty())
            warn(
                {},
                Tr::tr(
                    "A manager's preview runs no check_drift, but its update does, for: %1. It reinstalls each, with all that it contains, if the check fails, or finds drift that no update operation can mend. --skip-drift-check prevents that.")
                    .arg(checked.join(u", ")));
    }

    const UpdateFacts &m_facts;
    const dsl::Blueprint &m_before;
    const dsl::Blueprint &m_after;
    /// The nodes to whose instances, and to whose links, each thing is done.
    QMap<Action, NodeNames> m_acted;
    QMap<Action, NodeNames> m_linked;
    NodeNames m_postponed;
    workflow::InstanceIds m_replaced;
    Diagnostics m_found;
};

} // namespace

Diagnostics findRefusals(const UpdateFacts &facts)
{
    const dsl::Blueprint &before = *facts.present.blueprint();
    Diagnostics found;
    const auto refuse = [&](const SourceRange &range, const QString &text) {
        found.append({Severity::Error, "manager-refused", range, text});
    };
    for (const dsl::Node &node : facts.after->nodes) {
        const dsl::Node *old = before.nodes.find(node.name);
        if (!old)
            continue;
        if (old->type != node.type || old->container != node.container)
            refuse(
                node.nameRange,
                Tr::tr(
                    "A manager cannot change the type or container of '%1'. Give the node a new name, so that it is removed and added.")
                    .arg(node.name));
        for (const auto &[was, is] : diff::pairRelationships(*old, node)) {
            if (was && is && was->properties != is->properties)
                refuse(
                    is->definition.range(),
                    Tr::tr(
                        "A manager cannot change the properties of the relationship from '%1' to '%2'. Remove it in one update, and add it in the next.")
                        .arg(node.name, is->target));
        }
    }
    QStringList groups = before.groups.names() + facts.after->groups.names();
    groups.removeDuplicates();
    for (const QString &name : std::as_const(groups)) {
        const dsl::Group *was = before.groups.find(name);
        const dsl::Group *is = facts.after->groups.find(name);
        if (!was || !is || membersOf(*was) != membersOf(*is))
            refuse(
                is ? is->range : SourceRange(),
                Tr::tr("A manager cannot add, remove or change the group '%1'. That takes a new deployment.")
                    .arg(name));
    }
    // A manager would pass over it in silence.
    for (const QString &id : facts.flags.reinstall) {
        if (!facts.present.find(id))
            found.append({.code = "workflow-refused",
                          .summary = Tr::tr("This deployment has no node instance '%1'.").arg(id)});
    }
    return found;
}

Diagnostics findUpdateFaults(const UpdateFacts &facts, const Forecast &forecast)
{
    return FaultFinder(facts, forecast).run();
}

} // namespace cyano::manager
