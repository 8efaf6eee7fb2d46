#include "core/plugins/openstack/operation.h"
#include "core/plugins/openstack/quotas.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &shareNetworks()
{
    static const Collection it{Service::Share, "/share-networks", "share_network", "share_networks",
                               Collection::Detailed | Collection::Described};
    return it;
}

const Collection &shares()
{
    static const Collection it{Service::Share, "/shares", "share", "shares",
                               Collection::Detailed | Collection::Lingers | Collection::Described};
    return it;
}

/// The fields with the id of what a relationship of one type leads to.
Result<Value> withLinked(const Operation &operation, const Value &fields, const QString &key,
                         const QString &relationship)
{
    for (const Member &member : operation.related()) {
        if (member.isReachedBy(relationship) && isBlank(fields[key]))
            return fields.with(key, member.id());
    }
    return fields;
}

Step<Value> prepareShareNetwork(Operation &operation, Value fields)
{
    fields = co_await withLinked(operation, fields, "neutron_net_id", "network_share_connected_to_network");
    co_return outcomeOf(
        withLinked(operation, fields, "neutron_subnet_id", "network_share_connected_to_subnet"));
}

int microversionForNetwork(const Value &fields)
{
    constexpr int withZones = 51;
    return fields.contains("availability_zone") ? withZones : 0;
}

Step<Value> prepareShare(Operation &operation, Value fields)
{
    fields = co_await withLinked(operation, fields, "share_network_id", "share_connected_to_network_share");
    fields = fields.with("share_proto", text(fields["share_proto"]).toUpper());
    co_return co_await operation.withId(fields, "share_network_id", shareNetworks());
}

Step<> completeShare(Operation &operation, const Value &share)
{
    const Value ready = co_await operation.api.settleAs(shares(), text(share["id"]), "available");
    co_return outcomeOf(operation.setNote("expected", only(ready, operation.kind.watched)));
}

/// Null if there is none.
Step<Value> ruleFor(Operation &operation, const QString &client)
{
    const Result<Value, Fault> reply =
        co_await attempt(operation.api.act(shares(), operation.self.id(), "access_list"));
    if (!reply && reply.error().isNotFound)
        co_return Value();
    const Value body = co_await reply;
    const ValueList &rules = body["access_list"].list();
    co_return rules.value(column(rules, "access_to").indexOf(client));
}

Step<> allow(Operation &operation)
{
    const QString id = co_await operation.id();
    const QString client = text(operation.input("access"));
    const Value wanted =
        withoutBlanks(object("access_to", client, "access_type", operation.input("access_type"),
                             "access_level", operation.input("access_level")));
    // Manila refuses a rule that it has, so none can be made twice.
    const Result<Value, Fault> asked =
        co_await attempt(operation.api.act(shares(), id, "allow_access", wanted));
    for (Poll poll;;) {
        const Value rule = co_await ruleFor(operation, client);
        if (rule.isNull() && !asked)
            co_return asked.failure();
        if (rule["state"].string() == u"active")
            co_return {};
        if (rule.isNull() || rule["state"].string() == u"error")
            co_return fault(Tr::tr("Manila could not give %1 access to the share.").arg(client));
        co_await operation.api.pause(poll, Tr::tr("%1 has no access yet.").arg(client));
    }
}

Step<> deny(Operation &operation)
{
    const QString client = text(operation.input("access"));
    if (operation.self.id().isEmpty() || client.isEmpty())
        co_return {};
    bool hasAsked = false;
    for (Poll poll;;) {
        const Value rule = co_await ruleFor(operation, client);
        if (rule.isNull())
            co_return {};
        if (!std::exchange(hasAsked, true)) {
            co_await operation.api.sendUnlessGone(Service::Share, "POST",
                                                  shares().pathOf(operation.self.id()) + "/action",
                                                  object("deny_access", object("access_id", rule["id"])));
        } else if (rule["state"].string() == u"error") {
            co_return fault(Tr::tr("Manila could not take access to the share from %1.").arg(client));
        }
        co_await operation.api.pause(poll, Tr::tr("%1 still has access.").arg(client));
    }
}

} // namespace

Kind networkShareKind()
{
    return {.type = "network_share",
            .module = "share.network_share",
            .nodeType = "NetworkShare",
            .collection = shareNetworks(),
            .watched = {"name"},
            .quota = "share_networks",
            .prepare = prepareShareNetwork,
            .microversion = microversionForNetwork};
}

Kind shareKind()
{
    return {.type = "share",
            .module = "share.file_share",
            .nodeType = "SharedFileSystem",
            .collection = shares(),
            .sdkNames = {{"share_network", "share_network_id"}, {"volume_type", "share_type"}},
            .watched = {"name", "size", "is_public"},
            .quota = "shares",
            .prepare = prepareShare,
            .complete = completeShare,
            .demand = demandBySize,
            .functions = {{"allow", allow}, {"deny", deny}}};
}

} // namespace cyano::openstack
