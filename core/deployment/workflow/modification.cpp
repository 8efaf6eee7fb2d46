#include "core/deployment/workflow/modification.h"

#include "core/base/tr.h"
#include "core/deployment/workflow/request.h"

namespace cyano::workflow {

namespace {

Value countsToValue(const Counts &counts)
{
    ValueMap stored;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        stored.insert({count.key(), *count});
    return stored;
}

Counts countsFromValue(const Value &stored)
{
    Counts counts;
    for (const Entry &count : stored.map())
        counts.insert(count.name, count.value.toInteger());
    return counts;
}

} // namespace

Result<std::pair<Modification, Reshape>> Modification::begin(const Topology &topology, const ValueMap &nodes)
{
    if (const Result<> current = checkNoUpdateIsUnfinished(topology); !current)
        return current.failure();
    if (!checkNoScaleOutIsUnfinished(topology)) {
        return fail(Tr::tr("An earlier scale-out of '%1' did not finish. Run the install workflow to finish "
                           "it, or the scale workflow with abort_started to remove its instances.")
                        .arg(topology.scaling().unfinished->name));
    }
    Modification modification;
    Counts growing;
    QStringList removeFirst;
    QStringList removeLast;
    for (const Entry &node : nodes) {
        if (const Result<> known = checkScalable(*topology.blueprint(), node.name); !known)
            return known.failure();
        const qint64 count = node.value["instances"].toInteger(-1);
        if (count < 0)
            return fail(Tr::tr("The number of instances of '%1' must be a whole number, and at least 0.")
                            .arg(node.name));
        modification.before.insert(node.name, topology.countOf(node.name));
        modification.after.insert(node.name, count);
        if (count > topology.countOf(node.name))
            growing.insert(node.name, count);
        for (const Value &id : node.value["removed_ids_include_hint"].list())
            removeFirst.append(id.string());
        for (const Value &id : node.value["removed_ids_exclude_hint"].list())
            removeLast.append(id.string());
    }

    Result<Reshape> growth = resized(topology, growing);
    if (!growth)
        return growth.failure();
    const Topology grown = afterResizing(topology, *growth);
    const Result<Reshape> last = resized(grown, modification.after, removeFirst, removeLast);
    if (!last)
        return last.failure();
    modification.added = onlyIn(grown, topology);
    modification.removed = onlyIn(grown, afterResizing(grown, *last));
    // So that the scale workflow can undo it, should this run end half-way.
    if (growing.size() == 1) {
        growth->scaling.unfinished = model::Removal{growing.firstKey(), topology.countOf(growing.firstKey()),
                                                    modification.added, model::Removal::Reason::Rollback};
    }
    return std::pair(modification, *growth);
}

Value Modification::toValue() const
{
    return ValueMap{{"before", countsToValue(before)},
                    {"after", countsToValue(after)},
                    {"added", idsToValue(added)},
                    {"removed", idsToValue(removed)}};
}

Modification Modification::fromValue(const Value &stored)
{
    return {countsFromValue(stored["before"]), countsFromValue(stored["after"]),
            idsFromValue(stored["added"]), idsFromValue(stored["removed"])};
}

} // namespace cyano::workflow
