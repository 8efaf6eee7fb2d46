#include "core/workflow/links.h"

#include "core/workflow/graph_builder.h"
#include "core/workflow/request.h"

namespace cyano::workflow {

using Side = Task::Side;

namespace {

LinkEnd endOf(const dsl::InstanceLink &link, Side side)
{
    return {link.relationship, link.targetId, side == Side::Target};
}

} // namespace

std::optional<LinkState> linkState(const Topology &topology, const Instance &source,
                                   const dsl::InstanceLink &link, Side side)
{
    const auto record = source.linkRecords.constFind(endOf(link, side));
    if (record == source.linkRecords.cend())
        return {};
    const bool isStale = record->targetGeneration != topology.find(link.targetId)->generation;
    return record->state == LinkState::Established && isStale ? LinkState::Unsure : record->state;
}

bool hasEstablish(const Topology &topology, const Instance &source, const dsl::InstanceLink &link, Side side)
{
    static const QString establish = standardOperation("relationship_lifecycle.establish");
    return topology.operationOf(
        {.instanceId = source.id, .operation = establish, .side = side, .link = link});
}

bool isUnmade(const Topology &topology, const Instance &source, const dsl::InstanceLink &link)
{
    return std::ranges::any_of(std::array{Side::Source, Side::Target}, [&](Side side) {
        return hasEstablish(topology, source, link, side)
               && linkState(topology, source, link, side) != LinkState::Established;
    });
}

QList<LinkEnd> recordLinkProgress(Topology &topology, const Task &task, bool hasSucceeded)
{
    static const QString interface = standardOperation("relationship_lifecycle.");
    if (task.side == Side::Node || !task.operation.startsWith(interface))
        return {};
    const QString operation = task.operation.mid(interface.size());
    const int generation = topology.find(task.link.targetId)->generation;
    QMap<LinkEnd, LinkRecord> &records = topology.edit(task.instanceId).linkRecords;
    if (operation == u"establish" || operation == u"unlink") {
        const LinkState reached = operation == u"unlink" ? LinkState::Unlinked : LinkState::Established;
        records.insert(endOf(task.link, task.side), {hasSucceeded ? reached : LinkState::Unsure, generation});
        return {endOf(task.link, task.side)};
    }
    // Some relationships do their work before establish, and unlink undoes that too.
    QList<LinkEnd> changed;
    for (const LinkEnd &end : {endOf(task.link, Side::Source), endOf(task.link, Side::Target)}) {
        if (operation.endsWith(u"configure") && records.value(end).state == LinkState::Unlinked) {
            records.insert(end, {LinkState::Unsure, generation});
            changed.append(end);
        }
    }
    return changed;
}

bool isScaleOutFinished(const Topology &topology)
{
    const InstanceIds added = idsFromValue(topology.scaling()["unfinished"]["ids"]);
    return std::ranges::all_of(topology.instances(), [&](const Instance &instance) {
        if (instance.state != State::Started)
            return !added.contains(instance.id);
        return std::ranges::none_of(instance.links, [&](const dsl::InstanceLink &link) {
            return added.contains(link.targetId) && isUnmade(topology, instance, link);
        });
    });
}

} // namespace cyano::workflow
