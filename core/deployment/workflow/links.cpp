#include "core/deployment/workflow/links.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/workflow/graph_builder.h"

namespace cyano::workflow {

using namespace model;

using Side = Task::Side;

namespace {

LinkEnd endOf(const dsl::InstanceLink &link, Side side)
{
    return {link.relationship, link.targetId, side == Side::Target};
}

/// The operation that completes a link which has no establish; with no name if there is none.
Task lastConfiguring(const Topology &topology, const Instance &source, const dsl::InstanceLink &link)
{
    if (hasEstablish(topology, source, link, Side::Source)
        || hasEstablish(topology, source, link, Side::Target))
        return {};
    for (const char *name : {"relationship_lifecycle.postconfigure", "relationship_lifecycle.preconfigure"}) {
        for (const Side side : {Side::Target, Side::Source}) {
            Task task{
                .instanceId = source.id, .operation = standardOperation(name), .side = side, .link = link};
            if (topology.operationOf(task))
                return task;
        }
    }
    return {};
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

bool hasLinkOperation(const Topology &topology, const Instance &source, const dsl::InstanceLink &link,
                      const char *operation)
{
    const QString name = standardOperation(operation);
    return std::ranges::any_of(std::array{Side::Source, Side::Target}, [&](Side side) {
        return topology.operationOf({.instanceId = source.id, .operation = name, .side = side, .link = link});
    });
}

bool hasMakingOperation(const Topology &topology, const Instance &source, const dsl::InstanceLink &link)
{
    return hasLinkOperation(topology, source, link, "relationship_lifecycle.establish")
           || lastConfiguring(topology, source, link).isOperation();
}

bool needsConfiguring(const Topology &topology, const Instance &source, const dsl::InstanceLink &link)
{
    const auto isUndone = [&](Side side) {
        return linkState(topology, source, link, side).value_or(LinkState::Established)
               != LinkState::Established;
    };
    return (isUndone(Side::Source) || isUndone(Side::Target))
           && lastConfiguring(topology, source, link).isOperation();
}

bool isUnmade(const Topology &topology, const Instance &source, const dsl::InstanceLink &link)
{
    return needsConfiguring(topology, source, link)
           || std::ranges::any_of(std::array{Side::Source, Side::Target}, [&](Side side) {
                  return hasEstablish(topology, source, link, side)
                         && linkState(topology, source, link, side) != LinkState::Established;
              });
}

QList<LinkEnd> recordLinkProgress(Topology &topology, const Task &task, bool hasSucceeded)
{
    static const QString interface = standardOperation("relationship_lifecycle.");
    const QString name = dsl::cloudifyName(task.operation);
    if (task.side == Side::Node || !name.startsWith(interface))
        return {};
    const QString operation = name.mid(interface.size());
    const int generation = topology.find(task.link.targetId)->generation;
    QMap<LinkEnd, LinkRecord> &records = topology.edit(task.instanceId).linkRecords;
    if (operation == u"establish" || operation == u"unlink") {
        const LinkState reached = operation == u"unlink" ? LinkState::Unlinked : LinkState::Established;
        records.insert(endOf(task.link, task.side), {hasSucceeded ? reached : LinkState::Unsure, generation});
        // A side that has only an unlink is linked by the other's establish.
        const Side other = task.side == Side::Source ? Side::Target : Side::Source;
        if (operation == u"unlink" || records.value(endOf(task.link, other)).state != LinkState::Unlinked
            || hasEstablish(topology, *topology.find(task.instanceId), task.link, other))
            return {endOf(task.link, task.side)};
        records.insert(endOf(task.link, other), {LinkState::Unsure, generation});
        return {endOf(task.link, task.side), endOf(task.link, other)};
    }
    // Some relationships do their work before establish, and unlink undoes that too.
    if (!operation.endsWith(u"configure") || records.isEmpty())
        return {};
    const Task last = lastConfiguring(topology, *topology.find(task.instanceId), task.link);
    const bool completes = hasSucceeded && last.operation == name && last.side == task.side;
    QList<LinkEnd> changed;
    for (const LinkEnd &end : {endOf(task.link, Side::Source), endOf(task.link, Side::Target)}) {
        if (records.contains(end) && (completes || records.value(end).state == LinkState::Unlinked)) {
            records.insert(end, {completes ? LinkState::Established : LinkState::Unsure, generation});
            changed.append(end);
        }
    }
    return changed;
}

bool isScaleOutFinished(const Topology &topology)
{
    const InstanceIds added = topology.scaling().unfinished.value_or(Removal()).ids;
    return std::ranges::all_of(topology.instances(), [&](const Instance &instance) {
        if (instance.state != State::Started)
            return !added.contains(instance.id);
        return std::ranges::none_of(instance.links, [&](const dsl::InstanceLink &link) {
            return added.contains(link.targetId) && isUnmade(topology, instance, link);
        });
    });
}

} // namespace cyano::workflow
