// What comes down, what is changed in the store and what goes up, once each instance's fate is decided.

#include "core/base/tr.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/request.h"
#include "core/deployment/workflow/update_plan.h"
#include "core/deployment/workflow/update_shapes.h"

namespace cyano::workflow {

using namespace model;

namespace {

bool hasCircleOfLinks(const Topology &topology)
{
    QHash<QString, qsizetype> waiting;
    QHash<QString, QStringList> sources;
    QStringList free;
    for (const Instance &instance : topology.instances()) {
        waiting.insert(instance.id, instance.links.size());
        for (const dsl::InstanceLink &link : instance.links)
            sources[link.targetId].append(instance.id);
        if (instance.links.isEmpty())
            free.append(instance.id);
    }
    for (qsizetype next = 0; next < free.size(); ++next) {
        for (const QString &source : sources.value(free[next])) {
            if (--waiting[source] == 0)
                free.append(source);
        }
    }
    return free.size() < topology.instances().size();
}

class StepMaker
{
public:
    StepMaker(const Topology &topology, const QList<dsl::NodeInstance> &wanted, const Fates &fates,
              const UpdateFlags &flags)
        : m_topology(topology), m_fates(fates), m_flags(flags)
    {
        for (const dsl::NodeInstance &shape : wanted)
            m_wanted.insert(shape.id, &shape);
        m_steps.reshape = {wanted, topology.scaling(), InstanceIds()};
    }

    Result<UpdateSteps> run()
    {
        for (const Instance &instance : m_topology.instances())
            findWhatComesDown(instance);
        for (dsl::NodeInstance &shape : m_steps.reshape.instances)
            holdBackOrMove(shape);
        foresee();
        for (const Instance &instance : m_steps.future.instances()) {
            const bool isLeft = m_fates.postponed.contains(instance.id)
                                || (m_flags.skipInstall && !m_fates.replaced.contains(instance.id));
            if (instance.state != State::Started && !isLeft)
                m_steps.rise.installed.insert(instance.id);
        }
        m_steps.rise.updated = m_fates.updated;
        for (const Instance &instance : m_steps.future.instances()) {
            if (instance.state == State::Started)
                findLinksToMake(instance);
        }
        if (const Result<> possible = check(); !possible)
            return possible.failure();
        return m_steps;
    }

private:
    void findWhatComesDown(const Instance &instance)
    {
        const dsl::NodeInstance *shape = m_wanted.value(instance.id);
        if (!instance.isLive() || (!shape && m_flags.skipUninstall))
            return;
        if (!shape || m_fates.replaced.contains(instance.id)) {
            m_steps.down.insert(instance.id);
            return;
        }
        if (instance.links.isEmpty() || m_flags.skipUninstall || m_fates.postponed.contains(instance.id))
            return;
        const auto continued = continuedRelationships(m_topology.nodeOf(instance),
                                                      *m_topology.blueprint()->nodes.find(instance.node));
        QSet<std::pair<dsl::RelationshipKey, QString>> links;
        for (const dsl::InstanceLink &link : shape->links)
            links.insert({link.relationship, link.targetId});
        for (const dsl::InstanceLink &link : instance.links) {
            if (!links.contains({continued.value(link.relationship), link.targetId}))
                m_steps.unlinked[instance.id].append(link);
        }
    }

    /// One that is updated in place takes the new revision only as its first operation begins, so that a
    /// delete always gets the values that it was built or last updated with.
    void holdBackOrMove(dsl::NodeInstance &shape)
    {
        const bool isUpdated = m_fates.updated.contains(shape.id);
        if (!isUpdated && !m_fates.postponed.contains(shape.id)) {
            m_steps.reshape.moved->insert(shape.id);
            return;
        }
        InstanceIds targets;
        for (const dsl::InstanceLink &link : std::as_const(shape.links))
            targets.insert(link.targetId);
        shape = *m_topology.find(shape.id);
        shape.links.removeIf([&](const dsl::InstanceLink &link) {
            return isUpdated ? !targets.contains(link.targetId) : !m_wanted.contains(link.targetId);
        });
    }

    void foresee()
    {
        Topology emptied = m_topology;
        for (const QString &id : std::as_const(m_steps.down))
            emptied.edit(id).enter(State::Deleted);
        m_steps.future = reshaped(emptied, m_steps.reshape);
        for (const QString &id : m_fates.updated)
            m_steps.future.moveInstance(*m_wanted.value(id), m_topology.revision().number);
    }

    void findLinksToMake(const Instance &source)
    {
        const Topology &future = m_steps.future;
        for (const dsl::InstanceLink &link : source.links) {
            const bool isRising = m_steps.rise.installed.contains(link.targetId);
            if (!isRising && future.find(link.targetId)->state != State::Started)
                continue;
            if (isRising || (!m_flags.skipInstall && isUnmade(future, source, link)))
                m_steps.rise.linked[source.id].append(link);
            else if (m_fates.driftedLinks.contains({source.id, link.targetId})
                     && hasLinkOperation(future, source, link, "relationship_lifecycle.update"))
                m_steps.rise.updatedLinks[source.id].append(link);
        }
    }

    Result<> check() const
    {
        const Topology &future = m_steps.future;
        for (const QString &id : m_steps.rise.installed) {
            const Instance &instance = *future.find(id);
            const Instance *container = future.containerOf(instance);
            if (container && container->state != State::Started
                && !m_steps.rise.installed.contains(container->id)) {
                return fail(Tr::tr("'%1' cannot be installed, because its container '%2' would be skipped. "
                                   "Update without --skip-install and --skip-reinstall.")
                                .arg(instance.node, container->node));
            }
        }
        if (!m_fates.postponed.isEmpty() && hasCircleOfLinks(future)) {
            return fail(Tr::tr(
                "The instances that are not replaced keep their old links, which would form a cycle with the new links. Update without --skip-reinstall."));
        }
        return {};
    }

    const Topology &m_topology;
    const Fates &m_fates;
    const UpdateFlags &m_flags;
    QHash<QString, const dsl::NodeInstance *> m_wanted;
    UpdateSteps m_steps;
};

} // namespace

Value Fates::toValue() const
{
    ValueList links;
    for (const auto &[source, target] : driftedLinks)
        links.append(Value(ValueList{source, target}));
    return ValueMap{{"replaced", idsToValue(replaced)},
                    {"updated", idsToValue(updated)},
                    {"postponed", idsToValue(postponed)},
                    {"drifted_links", links}};
}

Fates Fates::fromValue(const Value &stored)
{
    Fates fates{idsFromValue(stored["replaced"]), idsFromValue(stored["updated"]),
                idsFromValue(stored["postponed"])};
    for (const Value &link : stored["drifted_links"].list())
        fates.driftedLinks.insert({link.list().value(0).string(), link.list().value(1).string()});
    return fates;
}

Result<UpdateSteps> stepsOf(const Topology &topology, const QList<dsl::NodeInstance> &wanted,
                            const Fates &fates, const UpdateFlags &flags)
{
    return StepMaker(topology, wanted, fates, flags).run();
}

} // namespace cyano::workflow
