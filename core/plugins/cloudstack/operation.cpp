#include "core/plugins/cloudstack/operation.h"

#include "core/deployment/engine/call.h"
#include "core/plugins/cloud/leftovers.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

Value runtimePropertiesOf(const Kind &kind, const Value &resource)
{
    const Value common = object("external_id", text(resource["id"]), "external_type", kind.type,
                                "external_name", resource[QString::fromLatin1(kind.nameField)]);
    if (&kind == &kinds::address)
        return common.with("floating_ip_address", resource["ipaddress"]);
    return &kind == &kinds::vpnGateway ? common.with("public_ip", resource["publicip"]) : common;
}

} // namespace

Operation::Operation(engine::Call &call, Member self, Member target, QList<Member> targets, Client &client,
                     Turns &turns)
    : call(call),
      self(std::move(self)),
      target(std::move(target)),
      client(client),
      ledger(call, this->self.instanceId, client, turns),
      m_targets(std::move(targets))
{
}

QString Operation::nameFor(const Kind &kind, const Value &settings) const
{
    for (const Value &given : {settings["name"], property("resource_id")}) {
        if (!isBlank(given))
            return text(given);
    }
    return QString::fromLatin1(kind.type) + u'_' + call.deployment().record.id + u'_' + self.instanceId;
}

QList<Member> Operation::related(const Kind &kind) const
{
    QList<Member> members = m_targets;
    members.removeIf([&](const Member &member) { return !member.is(kind); });
    return members;
}

Step<Value> Operation::findExternal(const Member &member, const Kind &kind, const Value &settings)
{
    const Value &id = member.properties["resource_id"];
    const QString name = text(isBlank(id) ? settings["name"] : id);
    if (name.isEmpty()) {
        co_return fault(Tr::tr("%1 is external, so it needs the name or id of a %2 as its resource_id.")
                            .arg(member.node->name, kind.noun()));
    }
    co_return co_await client.find(kind, name);
}

Step<Value> Operation::resourceOf(const Member &member, const Kind &kind)
{
    if (!member.is(kind))
        co_return fault(Tr::tr("%1 should be a CloudStack %2.").arg(member.node->name, kind.noun()));
    if (member.id().isEmpty() && member.isExternal()) {
        const Value found = co_await findExternal(member, kind, Value());
        co_await publish(member, runtimePropertiesOf(kind, found));
        co_return found;
    }
    if (member.id().isEmpty()) {
        co_return fault(
            Tr::tr("The %1 of %2 has not been made. Is one of its CloudStack relationships missing?")
                .arg(kind.noun(), member.node->name));
    }
    const Value resource = co_await client.fetch(kind, member.id());
    if (resource.isNull())
        co_return fault(
            Tr::tr("The %1 %2 of %3 no longer exists.").arg(kind.noun(), member.id(), member.node->name));
    co_return resource;
}

Step<QStringList> Operation::relatedIds(const Kind &kind)
{
    QStringList ids;
    for (const Member &member : related(kind)) {
        Value resource = object("id", member.id());
        if (member.id().isEmpty())
            resource = co_await resourceOf(member, kind);
        ids.append(text(resource["id"]));
    }
    ids.removeDuplicates();
    co_return ids;
}

Step<Value> Operation::find(const Kind &kind, const QString &nameOrId)
{
    for (const Member &member : related(kind)) {
        if (text(member.runtime["external_name"]) == nameOrId)
            co_return co_await resourceOf(member, kind);
    }
    co_return co_await client.find(kind, nameOrId);
}

Step<QString> Operation::zoneId(const Value &settings, const Value &neighbour)
{
    if (!isBlank(settings["zone"]))
        co_return co_await client.idOf(kinds::zone, text(settings["zone"]));
    if (neighbour.contains("zoneid"))
        co_return text(neighbour["zoneid"]);
    if (!client.account().zone.isEmpty())
        co_return co_await client.idOf(kinds::zone, client.account().zone);
    const ValueList zones = co_await client.list(kinds::zone);
    if (zones.isEmpty())
        co_return fault(Tr::tr("CloudStack offers this account no zone."));
    if (zones.size() > 1)
        warn(Tr::tr("No zone is named, so the first of these is used: %1.")
                 .arg(column(zones, "name").join(u", ")));
    co_return text(zones.first()["id"]);
}

Step<Value> Operation::borrow(const Kind &kind, const Value &settings)
{
    const Value resource = co_await findExternal(self, kind, settings);
    co_await borrowFound(kind, resource);
    co_return resource;
}

Result<> Operation::borrowFound(const Kind &kind, const Value &resource)
{
    Result<Claim> claim = ledger.claim(kind);
    if (Result<> noted = claim ? claim->borrow(text(resource["id"])) : claim.failure(); !noted)
        return noted;
    call.log(model::Level::Info, Tr::tr("Using the existing %1 %2.").arg(kind.noun(), text(resource["id"])));
    return publish(runtimePropertiesOf(kind, resource));
}

Step<Value> Operation::make(const Kind &kind, const Value &parameters, const QString &likeness,
                            const Value &settings)
{
    const Value resource = co_await ledger.make(kind, merged(parameters, settings["parameters"]), likeness);
    call.log(model::Level::Info, Tr::tr("Made the %1 %2.").arg(kind.noun(), text(resource["id"])));
    co_await publish(runtimePropertiesOf(kind, resource));
    co_return resource;
}

Step<bool> Operation::isLostInMove(const Kind &kind)
{
    const Claim claim = co_await ledger.claim(kind);
    if (!call.execution().options.acceptsMovedCloud || claim.origin() != Claim::Origin::Made)
        co_return false;
    const Value resource = co_await client.fetch(kind, claim.id());
    co_return &kind == &kinds::keyPair ? !holdsNotedKey(resource, ledger.note("key")) : resource.isNull();
}

Step<> Operation::discard(const Kind &kind)
{
    const bool isLost = co_await isLostInMove(kind);
    if (isLost) {
        const Claim claim = co_await ledger.claim(kind);
        co_await noteLeftover(
            call, self.instanceId,
            Tr::tr("The %1 %2 was not found in the moved cloud, and may still be where it was made.")
                .arg(kind.noun(), claim.id()));
    }
    co_await ledger.release(kind);
    ValueMap gone;
    const Value published = runtimePropertiesOf(kind, {});
    for (const QString &name : published.map().names())
        gone.insert({name, {}});
    co_await publish(gone);
    co_return {};
}

Result<> Operation::publish(const Member &member, const Value &properties)
{
    for (const Entry &entry : properties.map()) {
        if (member.runtime[entry.name] == entry.value)
            continue;
        const std::optional<Value> value = entry.value.isNull() ? std::nullopt : std::optional(entry.value);
        if (Result<> stored = call.setRuntimeProperty(member.instanceId, entry.name, value); !stored)
            return stored;
        if (member.instanceId == self.instanceId)
            self.runtime = self.runtime.with(entry.name, entry.value);
    }
    return {};
}

void Operation::warn(const QString &message)
{
    call.log(model::Level::Warning, message);
}

} // namespace cyano::cloudstack
