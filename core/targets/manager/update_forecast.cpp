#include "core/targets/manager/update_forecast.h"

#include "core/base/tr.h"
#include "core/blueprint/diff/report.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/update_verdicts.h"

namespace cyano::manager {

using model::PlannedChange;

namespace {

/// `modify property nodes.web.properties.size`.
QString stepText(const Value &step)
{
    QStringList path;
    for (const Value &part : step["entity_id"].list())
        path.append(part.toPythonString());
    return QStringList{step["action"].string(), step["entity_type"].string(), path.join(u'.')}.join(u' ');
}

class Forecaster
{
public:
    explicit Forecaster(const UpdateFacts &facts) : m_facts(facts), m_present(facts.present) {}

    Forecast run()
    {
        readSteps();
        listRemovals();
        listChanged();
        listAdditions();
        listLinks("reduced", Action::Unlink);
        listLinks("extended", Action::Link);
        listRelinked();
        attachSteps();
        return m_forecast;
    }

private:
    using Action = PlannedChange::Action;

    void readSteps()
    {
        for (const Value &step : m_facts.record["steps"].list()) {
            const QString &type = step["entity_type"].string();
            const ValueList &path = step["entity_id"].list();
            // Every update lists every workflow as modified.
            if (type == u"workflow" && step["action"].string() == u"modify")
                continue;
            const QString node = path.value(0).string() == u"nodes" ? path.value(1).string() : QString();
            m_steps[{node, type == u"relationship"}].append(stepText(step));
            if (type == u"property" || type == u"operation")
                m_changedNodes.insert(node);
        }
    }

    /// The instances that the manager calls added, removed, extended or reduced.
    ValueList marked(const char *modification) const
    {
        const QString name = QString::fromLatin1(modification);
        ValueList items = m_facts.record["deployment_update_node_instances"][name + "_and_related"].list();
        items.removeIf([&](const Value &item) { return item["modification"].string() != name; });
        return items;
    }

    static PlannedChange changeTo(Action action, const dsl::Blueprint &blueprint, const QString &node,
                                  const QString &instanceId, const QString &reason)
    {
        const dsl::Node *written = blueprint.nodes.find(node);
        return {.action = action,
                .node = node,
                .instanceId = instanceId,
                .reason = reason,
                .range = written ? written->nameRange : SourceRange()};
    }

    void listRemovals()
    {
        for (const Value &item : marked("removed")) {
            const model::Instance *instance = m_present.find(item["id"].string());
            if (!instance)
                continue;
            m_removed.insert(instance->id);
            PlannedChange change = changeTo(
                Action::Remove, *m_present.blueprint(), instance->node, instance->id,
                m_facts.after->nodes.contains(instance->node)
                    ? Tr::tr(
                          "The new blueprint has fewer instances of this node, or of its container or group.")
                    : Tr::tr("The new blueprint does not have this node."));
            change.destroys = instance->isLive();
            if (change.destroys) {
                change.warning =
                    m_facts.flags.skipUninstall
                        ? Tr::tr("It is forgotten without being uninstalled, so what it made stays behind.")
                        : workflow::dataLossOf(m_present, *instance);
            }
            m_forecast.changes.append(change);
        }
    }

    bool isConsidered(const model::Instance &instance) const
    {
        return instance.state == model::State::Started && !m_removed.contains(instance.id)
               && m_facts.after->nodes.contains(instance.node);
    }

    PlannedChange driftOf(const model::Instance &instance, const dsl::Node &node) const
    {
        using enum diff::ValueChange::Aspect;
        PlannedChange change = changeTo(Action::Replace, *m_facts.after, node.name, instance.id, {});
        if (const diff::NodeChange *differing = m_facts.difference.nodes.find(node.name)) {
            change.values = differing->values;
            for (const diff::RelationshipChange &relationship : differing->relationships)
                change.values += relationship.values;
        }
        change.values.removeIf([](const diff::ValueChange &value) {
            return value.aspect != Property && value.aspect != Operation;
        });
        QStringList paths;
        for (const diff::ValueChange &value : std::as_const(change.values))
            paths.append(diff::pathText(value));
        change.reason =
            paths.isEmpty()
                ? Tr::tr("The manager finds it changed.")
                : Tr::tr("Changed: %1.")
                      .arg(paths.mid(0, 3).join(u", ") + QLatin1String(paths.size() > 3 ? ", etc" : ""));
        if (!m_facts.flags.skipDriftCheck && implemented(node.operations, "lifecycle.check_drift"))
            change.reason += u' ' + Tr::tr("It is left alone if its check_drift reports no difference.");
        return change;
    }

    /// Gives the instances that take their contents with them.
    workflow::InstanceIds judge(QHash<QString, PlannedChange> &verdicts) const
    {
        workflow::InstanceIds containers;
        for (const model::Instance &instance : m_present.instances()) {
            if (!isConsidered(instance))
                continue;
            if (m_facts.flags.reinstall.contains(instance.id)) {
                verdicts.insert(instance.id,
                                changeTo(Action::Replace, *m_facts.after, instance.node, instance.id,
                                         Tr::tr("It is on the list to reinstall.")));
            }
            if (!m_changedNodes.contains(instance.node) || verdicts.contains(instance.id))
                continue;
            const dsl::Node &node = *m_facts.after->nodes.find(instance.node);
            PlannedChange change = driftOf(instance, node);
            if (!implemented(node.operations, "lifecycle.update")
                && !implemented(node.operations, "lifecycle.update_config")
                && !implemented(node.operations, "lifecycle.update_apply")) {
                change.reason += u' ' + Tr::tr("It has no update operation.");
                containers.insert(instance.id);
            } else if (m_facts.flags.forceReinstall) {
                change.reason += u' ' + Tr::tr("A reinstall is forced.");
            } else {
                change.action = Action::Update;
            }
            verdicts.insert(instance.id, change);
        }
        return containers;
    }

    void listChanged()
    {
        QHash<QString, PlannedChange> verdicts;
        const workflow::InstanceIds carried = m_present.withContents(judge(verdicts));
        model::PlannedChanges updates;
        for (const model::Instance &instance : m_present.instances()) {
            if (!isConsidered(instance)
                || (!verdicts.contains(instance.id) && !carried.contains(instance.id)))
                continue;
            PlannedChange change = verdicts.value(instance.id);
            if (carried.contains(instance.id) && change.action != Action::Replace) {
                change = changeTo(
                    Action::Replace, *m_facts.after, instance.node, instance.id,
                    Tr::tr("Its container %1 is replaced.").arg(m_present.containerOf(instance)->id));
                change.values = verdicts.value(instance.id).values;
            }
            if (change.action == Action::Update) {
                updates.append(change);
            } else if (m_facts.flags.skipReinstall && !m_facts.flags.reinstall.contains(instance.id)) {
                m_forecast.postponed.append(change);
            } else {
                change.destroys = true;
                change.warning = workflow::dataLossOf(m_present, instance);
                m_replaced.insert(instance.id);
                m_forecast.changes.append(change);
            }
        }
        m_forecast.changes += updates;
    }

    void listAdditions()
    {
        for (const Value &item : m_facts.flags.skipInstall ? ValueList() : marked("added")) {
            const QString &node = item["node_id"].string();
            m_forecast.changes.append(changeTo(
                Action::Add, *m_facts.after, node, {},
                m_present.instancesOf(node).isEmpty()
                    ? Tr::tr("It is new.")
                    : Tr::tr(
                          "The new blueprint has more instances of this node, or of its container or group.")));
        }
    }

    void addLink(Action action, const model::Instance &source, const QString &type, const QString &targetNode,
                 const QString &targetId, const QString &reason)
    {
        const dsl::Blueprint &blueprint = action == Action::Unlink ? *m_present.blueprint() : *m_facts.after;
        const dsl::Node *node = blueprint.nodes.find(source.node);
        for (const dsl::Relationship &written : node ? node->relationships : QList<dsl::Relationship>()) {
            if (written.type != type || written.target != targetNode)
                continue;
            PlannedChange change = changeTo(action, blueprint, source.node, source.id, reason);
            change.targetNode = targetNode;
            change.targetId = m_present.find(targetId) ? targetId : QString();
            change.relationship = written.key;
            change.relationshipType = type;
            change.range = written.definition.range();
            return m_forecast.changes.append(change);
        }
    }

    void listLinks(const char *modification, Action action)
    {
        if (action == Action::Link && m_facts.flags.skipInstall)
            return;
        for (const Value &item : marked(modification)) {
            const model::Instance *source = m_present.find(item["id"].string());
            for (const Value &link : source ? item["relationships"].list() : ValueList()) {
                const QString &targetId = link["target_id"].string();
                addLink(action, *source, link["type"].string(), link["target_name"].string(), targetId,
                        action == Action::Link ? Tr::tr("The link is new.")
                        : m_removed.contains(targetId)
                            ? Tr::tr("Its target is removed.")
                            : Tr::tr("The new blueprint does not have this link."));
                m_listedLinks.insert({source->id, targetId});
            }
        }
    }

    void listRelinked()
    {
        for (const model::Instance &source : m_present.instances()) {
            if (!isConsidered(source) || m_replaced.contains(source.id))
                continue;
            for (const dsl::InstanceLink &link : source.links) {
                if (!m_replaced.contains(link.targetId) || m_listedLinks.contains({source.id, link.targetId}))
                    continue;
                const dsl::Relationship &written = m_present.relationshipOf(source, link);
                for (const auto &[action, name] :
                     {std::pair(Action::Unlink, "relationship_lifecycle.unlink"),
                      std::pair(Action::Link, "relationship_lifecycle.establish")}) {
                    if (implemented(written.sourceOperations, name)
                        || implemented(written.targetOperations, name))
                        addLink(action, source, written.type, written.target, link.targetId,
                                Tr::tr("Its target is replaced."));
                }
            }
        }
    }

    void attachSteps()
    {
        for (PlannedChange &change : m_forecast.changes) {
            if (const QStringList steps = m_steps.take({change.node, change.isOfLink()}); !steps.isEmpty())
                change.detail = Tr::tr("The manager's steps: %1").arg(steps.join(u"; "));
        }
        for (const QStringList &steps : std::as_const(m_steps))
            m_forecast.otherSteps += steps;
    }

    const UpdateFacts &m_facts;
    const workflow::Topology &m_present;
    /// By their node, and by whether they are of a relationship.
    QMap<std::pair<QString, bool>, QStringList> m_steps;
    QSet<QString> m_changedNodes;
    workflow::InstanceIds m_removed;
    workflow::InstanceIds m_replaced;
    QSet<std::pair<QString, QString>> m_listedLinks;
    Forecast m_forecast;
};

} // namespace

const dsl::Operation *implemented(const dsl::Operations &operations, const char *name)
{
    const dsl::Operation *operation = operations.find(workflow::standardOperation(name));
    return operation && operation->isImplemented() ? operation : nullptr;
}

Forecast forecastUpdate(const UpdateFacts &facts)
{
    return Forecaster(facts).run();
}

} // namespace cyano::manager
