#include "core/plugins/cloudstack/functions.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// One of just that size, or else one that takes any.
Step<Value> diskOfferingFor(Client &client, const Value &settings)
{
    if (!isBlank(settings["disk_offering"]))
        co_return co_await client.findOnce(kinds::diskOffering, text(settings["disk_offering"]));
    const ValueList offerings = co_await client.list(kinds::diskOffering);
    for (const Value &pattern : {object("disksize", settings["size"]), object("iscustomized", true)}) {
        for (const Value &offering : offerings) {
            if (isLike(offering, pattern))
                co_return offering;
        }
    }
    co_return fault(Tr::tr("No disk offering has %1 GB or lets the size be chosen. There are: %2.")
                        .arg(text(settings["size"]), column(offerings, "name").join(u", ")));
}

/// The relationship's name makes the volume its source, and the old plugin's code the machine.
const Member &endOf(const Operation &operation, const Kind &kind)
{
    return operation.self.is(kind) || !operation.target.node ? operation.self : operation.target;
}

QString attachmentNote(const Operation &operation)
{
    return "attachment." + operation.target.instanceId;
}

Step<> checkVolume(const Subject &subject)
{
    const Value settings = subject.property("volume");
    co_await subject.checkCommon();
    co_await subject.checkKeys("volume", "size disk_offering name zone parameters");
    if (!subject.isMadeHere() || isPending(settings))
        co_return {};
    const Value size = settings["size"];
    if (isBlank(size) && isBlank(settings["disk_offering"]))
        co_return fault(Tr::tr("A volume needs a size or a disk_offering."));
    co_await subject.checkParameters("volume", kinds::volume);
    co_await subject.checkZone(settings);
    if (!subject.client || isPending(size) || isPending(settings["disk_offering"]))
        co_return {};
    const Value offering = co_await diskOfferingFor(*subject.client, settings);
    if (!isBlank(size) && !offering["iscustomized"].toBool() && text(offering["disksize"]) != text(size))
        co_return fault(Tr::tr("%1 has the size %2, but its disk_offering always gives %3 GB.")
                            .arg(subject.name(), text(size), text(offering["disksize"])));
    co_return {};
}

Step<> createVolume(Operation &operation)
{
    const Value settings = operation.property("volume");
    if (operation.self.isExternal()) {
        co_await operation.borrow(kinds::volume, settings);
        co_return {};
    }
    const Value offering = co_await diskOfferingFor(operation.client, settings);
    Value machine;
    if (const QList<Member> machines = operation.related(kinds::machine); !machines.isEmpty())
        machine = co_await operation.resourceOf(machines.first(), kinds::machine);
    const QString zone = co_await operation.zoneId(settings, machine);
    const Value size = offering["iscustomized"].toBool() ? settings["size"] : Value();
    co_await operation.make(kinds::volume,
                            object("name", operation.nameFor(kinds::volume, settings), "zoneid", zone,
                                   "diskofferingid", offering["id"], "size", size),
                            "name zoneid", settings);
    co_return {};
}

Step<> attachVolume(Operation &operation)
{
    const Value volume = co_await operation.resourceOf(endOf(operation, kinds::volume), kinds::volume);
    const Value machine = co_await operation.resourceOf(endOf(operation, kinds::machine), kinds::machine);
    const Value onMachine = object("virtualmachineid", machine["id"]);
    if (!isLike(volume, onMachine))
        co_await operation.ledger.setNote(attachmentNote(operation), true);
    const Change attach{"attachVolume", onMachine.with("id", volume["id"]),
                        [onMachine](const Value &now) { return isLike(now, onMachine); }};
    co_await operation.ledger.change(kinds::volume, text(volume["id"]), attach);
    co_return {};
}

Step<> detachVolume(Operation &operation)
{
    const QString id = endOf(operation, kinds::volume).id();
    const Value onMachine = object("virtualmachineid", endOf(operation, kinds::machine).id());
    // One that was attached before we came stays so.
    if (!operation.ledger.note(attachmentNote(operation)).isNull() && !id.isEmpty()) {
        const Change detach{"detachVolume", object("id", id), [onMachine](const Value &now) {
                                return !now.contains("virtualmachineid") || !isLike(now, onMachine);
                            }};
        co_await operation.ledger.change(kinds::volume, id, detach);
    }
    co_await operation.ledger.setNote(attachmentNote(operation), Value());
    co_return {};
}

} // namespace

Functions volumeFunctions()
{
    return {
        {"virtual_machine.attach_volume", attachVolume, Use::OnRelationship},
        {"virtual_machine.detach_volume", detachVolume, Use::OnRelationship},
        {"volume.create", createVolume, Use::OnNode, "", checkVolume},
        {"volume.delete", discard<kinds::volume>},
    };
}

} // namespace cyano::cloudstack
