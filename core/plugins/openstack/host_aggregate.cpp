#include "core/plugins/openstack/lifecycle.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &aggregates()
{
    static const Collection it{Service::Compute, "/os-aggregates", "aggregate", "aggregates",
                               Collection::Unfiltered};
    return it;
}

Value publishHostAggregate(const Value &aggregate)
{
    return object("hosts", aggregate["hosts"].list());
}

Step<> setMetadata(Operation &operation, const Value &metadata)
{
    if (isBlank(metadata))
        co_return {};
    const QString id = co_await operation.id();
    const Value reply = co_await operation.api.act(aggregates(), id, "set_metadata",
                                                   object("metadata", withTextValues(metadata)));
    co_return outcomeOf(operation.expect(id, only(reply["aggregate"], {"metadata"})));
}

Step<> moveHosts(Operation &operation, const QStringList &hosts, bool in)
{
    const QString id = co_await operation.id();
    Value aggregate = co_await operation.api.get(aggregates(), id);
    const QString action = in ? QString("add_host") : "remove_host";
    for (const QString &host : hosts) {
        if (texts(aggregate["hosts"]).contains(host) == in)
            continue;
        const Result<Value, Fault> moved =
            co_await attempt(operation.api.act(aggregates(), id, action, object("host", host)));
        aggregate = co_await operation.api.get(aggregates(), id);
        if (!moved && texts(aggregate["hosts"]).contains(host) != in)
            co_return moved.failure();
    }
    const Value fields = publishHostAggregate(aggregate);
    co_await operation.expect(id, fields);
    co_return outcomeOf(operation.publish(fields));
}

Step<> addHosts(Operation &operation)
{
    co_return co_await attempt(moveHosts(operation, texts(operation.input("hosts")), true));
}

Step<> removeHosts(Operation &operation)
{
    co_return co_await attempt(moveHosts(operation, texts(operation.input("hosts")), false));
}

Step<> configureHostAggregate(Operation &operation)
{
    if (operation.self.isBorrowed())
        co_return {};
    co_await setMetadata(operation, operation.property("metadata"));
    co_await moveHosts(operation, texts(operation.property("hosts")), true);
    const Value aggregate = co_await operation.api.get(aggregates(), operation.self.id());
    co_return outcomeOf(operation.setNote("expected", only(aggregate, operation.kind.watched)));
}

Step<> updateHostAggregate(Operation &operation)
{
    const Value changes = changesOf(operation);
    co_await applyChanges(operation, without(changes, "metadata"));
    co_await setMetadata(operation, changes["metadata"]);
    co_return {};
}

/// Nova deletes only an empty one.
Step<> releaseHostAggregate(Operation &operation)
{
    if (operation.self.isBorrowed())
        co_return {};
    const Value aggregate = co_await operation.api.getIfAny(aggregates(), operation.self.id());
    if (!isBlank(aggregate["hosts"]))
        co_await moveHosts(operation, texts(aggregate["hosts"]), false);
    co_return {};
}

} // namespace

Kind hostAggregateKind()
{
    return {.type = "aggregate",
            .module = "compute.host_aggregate",
            .nodeType = "HostAggregate",
            .v2Property = "aggregate",
            .collection = aggregates(),
            .watched = {"name", "availability_zone", "hosts", "metadata"},
            .release = releaseHostAggregate,
            .publish = publishHostAggregate,
            .functions = {{"configure", configureHostAggregate},
                          {"update", updateHostAggregate},
                          {"add_hosts", addHosts},
                          {"remove_hosts", removeHosts}}};
}

} // namespace cyano::openstack
