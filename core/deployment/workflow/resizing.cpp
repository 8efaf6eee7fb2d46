#include "core/deployment/workflow/resizing.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/update.h"
#include "core/deployment/workflow/update_verdicts.h"

namespace cyano::workflow {

Result<Reshape> resized(const Topology &topology, const Counts &counts, const QStringList &removeFirst,
                        const QStringList &removeLast)
{
    model::Scaling scaling{topology.scaling().counts};
    scaling.counts.insert(counts);
    dsl::Resize resize{{}, removeFirst, removeLast};
    for (auto entry = scaling.counts.cbegin(); entry != scaling.counts.cend(); ++entry)
        resize.counts.insert(entry.key(), *entry);
    const QList<dsl::NodeInstance> current(topology.instances().begin(), topology.instances().end());
    const auto instances = dsl::resizeInstances(*topology.blueprint(), current, resize);
    if (!instances)
        return fail(instances.error().first().message());
    return Reshape{*instances, scaling};
}

Topology afterResizing(Topology topology, const Reshape &reshape)
{
    topology.reshape(reshape.instances, reshape.scaling);
    return topology;
}

InstanceIds onlyIn(const Topology &one, const Topology &other)
{
    InstanceIds ids;
    for (const model::Instance &instance : one.instances()) {
        if (!other.find(instance.id))
            ids.insert(instance.id);
    }
    return ids;
}

Result<> checkScalable(const dsl::Blueprint &blueprint, const QString &name)
{
    if (blueprint.scalingGroups.contains(name) || blueprint.nodes.contains(name))
        return {};
    return fail(withSuggestion(Tr::tr("This deployment has no node or scaling group '%1'.").arg(name), name,
                               blueprint.nodes.names() + blueprint.scalingGroups.names()));
}

Result<> checkNoUpdateIsUnfinished(const Topology &topology)
{
    InstanceIds all;
    for (const model::Instance &instance : topology.instances())
        all.insert(instance.id);
    if (const Result<> current = checkNoneIsBehind(topology, all); !current)
        return current;
    for (const model::Instance &instance : topology.instances()) {
        if (isHalfUpdated(instance)) {
            return fail(Tr::tr("An update of %1 did not finish. First finish it with 'cyano deployments "
                               "update', or go back with its --to-revision.")
                            .arg(instance.id));
        }
    }
    return {};
}

Result<> checkNoScaleOutIsUnfinished(const Topology &topology)
{
    if (isScaleOutFinished(topology))
        return {};
    return fail(Tr::tr("An earlier scale-out of '%1' did not finish. Run the install workflow to finish "
                       "it, or set abort_started to true to remove its instances first.")
                    .arg(topology.scaling().unfinished->name));
}

} // namespace cyano::workflow
