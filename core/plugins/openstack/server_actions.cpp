#include "core/plugins/openstack/server.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

using Look = Api::Look;

bool isAttached(const Value &volume, const QString &serverId)
{
    return column(volume["attachments"].list(), "server_id").contains(serverId);
}

Step<> awaitAttachment(Operation &operation, const QString &volumeId, bool wanted)
{
    Poll poll(std::chrono::minutes(10));
    for (;;) {
        co_await poll.again(Tr::tr("Nova has not finished with the volume %1.").arg(volumeId));
        const Value volume = co_await operation.api.settle(volumes(), volumeId, Look::Now);
        if (isAttached(volume, operation.self.id()) == wanted)
            co_return outcomeOf(operation.expect(volumeId, only(volume, {"attachments"})));
        // Nova reserves the volume before it answers, so it has given up.
        if (wanted)
            co_return fault(Tr::tr("Nova could not attach the %1, which is %2.")
                                .arg(describe(volumes(), volume), text(volume["status"])));
    }
}

} // namespace

Step<> bringServerTo(Operation &operation, const QString &status, const QString &action)
{
    const QString id = co_await operation.id();
    const Result<Value, Fault> asked = co_await attempt(operation.api.act(servers(), id, action));
    if (!asked && asked.error().status != 409)
        co_return asked.failure();
    // A conflict is no fault if the server is as it should be.
    const Result<Value, Fault> server = co_await attempt(operation.api.settleAs(servers(), id, status));
    if (!server)
        co_return (asked ? server : asked).failure();
    co_return outcomeOf(operation.expect(id, only(*server, {"status"})));
}

Step<> startServer(Operation &operation)
{
    if (operation.self.isBorrowed())
        co_return {};
    co_await resumeServer(operation);
    co_return {};
}

Step<> stopServer(Operation &operation)
{
    if (operation.self.isBorrowed())
        co_return {};
    // Uninstalling must get past one that has gone, or that never ran.
    const Value server = co_await operation.api.getIfAny(servers(), operation.self.id());
    if (hasStatus(server, "active reboot hard_reboot")
        && server["OS-EXT-STS:task_state"].string() != u"deleting")
        co_await bringServerTo(operation, "shutoff", "os-stop");
    co_return {};
}

Step<> rebootServer(Operation &operation)
{
    const QString given = text(operation.input("reboot_type"));
    const QString type = given.isEmpty() ? QString("SOFT") : given.toUpper();
    if (type != u"SOFT" && type != u"HARD")
        co_return fault(Tr::tr("The reboot_type '%1' is neither soft nor hard.").arg(given));
    const QString id = co_await operation.id();
    co_await operation.api.act(servers(), id, "reboot", object("type", type));
    const Value server = co_await operation.api.settleAs(servers(), id, "active");
    co_return outcomeOf(operation.expect(id, only(server, {"status"})));
}

Step<> suspendServer(Operation &operation)
{
    co_await bringServerTo(operation, "suspended", "suspend");
    co_return {};
}

Step<> resumeServer(Operation &operation)
{
    const QString id = co_await operation.id();
    const Value server = co_await operation.api.settle(servers(), id, Look::Now);
    static const QMap<QString, QString> actions = {{"SHUTOFF", "os-start"}, {"PAUSED", "unpause"}};
    if (!hasStatus(server, "active"))
        co_await bringServerTo(operation, "active", actions.value(server["status"].string(), "resume"));
    co_return {};
}

Step<> attachVolume(Operation &operation)
{
    const QString id = co_await operation.id();
    const QString volumeId = operation.peer.id();
    Value volume = co_await operation.api.settle(volumes(), volumeId, Look::Now);
    if (isAttached(volume, id))
        co_return {};
    if (operation.joinsTwoBorrowed())
        co_return operation.notJoined();

    Value attachment = object("volumeId", volumeId);
    if (const QString device = text(operation.peer.node->properties["device_name"]);
        !device.isEmpty() && device != u"auto")
        attachment = attachment.with("device", device.startsWith(u'/') ? device : "/dev/" + device);
    const Result<Value, Fault> asked = co_await attempt(
        operation.api.send(Service::Compute, "POST", servers().pathOf(id) + "/os-volume_attachments",
                           object("volumeAttachment", attachment)));
    const Result<void, Fault> attached = co_await attempt(awaitAttachment(operation, volumeId, true));
    if (!attached && !asked)
        co_return asked.failure();
    co_return attached;
}

Step<> detachVolume(Operation &operation)
{
    const QString volumeId = operation.peer.id();
    if (operation.joinsTwoBorrowed())
        co_return {};
    Value volume = co_await operation.api.getIfAny(volumes(), volumeId);
    if (hasStatus(volume, "reserved attaching detaching"))
        volume = co_await operation.api.settle(volumes(), volumeId);
    if (!isAttached(volume, operation.self.id()))
        co_return {};
    const Result<Value, Fault> asked = co_await attempt(
        operation.api.send(Service::Compute, "DELETE",
                           servers().pathOf(operation.self.id()) + "/os-volume_attachments/" + volumeId));
    if (!asked) {
        volume = co_await operation.api.settle(volumes(), volumeId);
        if (isAttached(volume, operation.self.id()))
            co_return asked.failure();
    }
    co_await awaitAttachment(operation, volumeId, false);
    co_return {};
}

} // namespace cyano::openstack
