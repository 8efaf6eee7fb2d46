#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &zones()
{
    static const Collection it{Service::Dns, "/zones", "zone", "zones",
                               Collection::Lingers | Collection::Described};
    return it;
}

Collection recordSetsOf(const QString &zoneId)
{
    return {Service::Dns, zones().pathOf(zoneId) + "/recordsets", "recordset", "recordsets",
            Collection::Lingers | Collection::Described};
}

Step<Value> prepareZone(Operation &, Value fields)
{
    if (fields.contains("masters"))
        fields = fields.with("masters", Value::fromStrings(texts(fields["masters"])));
    // A secondary zone has these from its masters.
    co_return text(fields["type"]) == u"SECONDARY" ? without(without(fields, "email"), "ttl") : fields;
}

Step<> awaitActive(Operation &operation, const Value &resource)
{
    // A secondary zone waits for masters that may not exist yet.
    if (!hasStatus(resource, "active") && text(resource["type"]) != u"SECONDARY")
        co_await operation.api.settleAs(operation.collection(), text(resource["id"]), "active");
    co_return {};
}

/// The zone is noted first, so that even an unanswered order is looked for in the right one.
Step<Value> prepareRecordSet(Operation &operation, Value fields)
{
    if (!fields.contains("zone_id"))
        fields = co_await operation.withRelated(fields, "zone_id", "zone");
    if (!fields.contains("zone_id"))
        co_return fault(Tr::tr("A record set needs a zone_id."));
    const QString zone = co_await operation.api.idOf(zones(), text(fields["zone_id"]));
    co_await operation.publish(object("zone_id", zone));
    co_return without(fields, "zone_id");
}

Collection locateDns(const Value &fields)
{
    return recordSetsOf(text(fields["zone_id"]));
}

} // namespace

Kind zoneKind()
{
    return {.type = "zone",
            .module = "dns_service.zone",
            .nodeType = "Zone",
            .collection = zones(),
            .watched = {"email", "ttl"},
            .prepare = prepareZone,
            .complete = awaitActive};
}

Kind recordSetKind()
{
    return {.type = "recordset",
            .module = "dns_service.record_set",
            .nodeType = "RecordSet",
            .collection = recordSetsOf({}),
            .likeness = {"type"},
            .watched = {"records", "ttl"},
            .prepare = prepareRecordSet,
            .complete = awaitActive,
            .locate = locateDns};
}

} // namespace cyano::openstack
