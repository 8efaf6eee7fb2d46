#include "core/plugins/openstack/snapshots.h"
#include "core/plugins/openstack/server.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &backups()
{
    static const Collection it{Service::Volume, "/backups", "backup", "backups",
                               Collection::Detailed | Collection::Lingers};
    return it;
}

bool isIncremental(const Operation &operation)
{
    return operation.input("snapshot_incremental").isTruthy();
}

/// Where the operation's snapshot is kept.
const Collection &collectionOf(const Operation &operation)
{
    if (operation.kind.type == u"server")
        return images();
    return isIncremental(operation) ? snapshots() : backups();
}

Step<QString> nameOf(Operation &operation)
{
    const QString given = text(operation.input("snapshot_name"));
    if (given.isEmpty())
        co_return fault(Tr::tr("The input snapshot_name is missing."));
    const QString id = co_await operation.id();
    co_return QStringList{operation.kind.type == u"server" ? QString("vm") : "volume", id, given,
                          isIncremental(operation) ? QString("increment") : "backup"}
        .join(u'-');
}

Step<Value> findSnapshot(Operation &operation)
{
    const QString name = co_await nameOf(operation);
    co_return co_await operation.api.find(collectionOf(operation), name);
}

/// Makes one, unless its name is taken, and waits until it has the status.
Step<> take(Operation &operation, Step<Value> (*place)(Operation &, QString name), const QString &status)
{
    const QString name = co_await nameOf(operation);
    const Collection &collection = collectionOf(operation);
    const Value likeness = object("name", name);
    Claim claim = co_await operation.claim("snapshot." + name);
    if (claim.origin() == Claim::Origin::None) {
        const ValueList namesakes = co_await operation.api.findLike(collection, likeness);
        if (!namesakes.isEmpty())
            co_return fault(Tr::tr("The %1 exists already.").arg(describe(collection, namesakes.first())));
    }
    if (claim.origin() != Claim::Origin::Made) {
        const Supplier supplier = operation.api.supplierOf(collection);
        const Order order{[&] { return place(operation, name); }, likeness};
        Purchase purchase(claim, supplier);
        co_await purchase.make(order, operation.turns);
    }
    // Until its source is left in peace, an image may be only queued.
    const QString id = co_await operation.id();
    co_await operation.api.settle(operation.kind.collection, id);
    const Result<Value, Fault> taken =
        co_await attempt(operation.api.settleAs(collection, claim.id(), status, Api::Look::Now));
    if (taken || !taken.error().retry.mayHelp())
        co_await claim.drop();
    const Value snapshot = co_await taken;
    operation.say(Tr::tr("Created the %1.").arg(describe(collection, snapshot)));
    co_return {};
}

Step<Value> orderImage(Operation &operation, QString name)
{
    // Nova deletes the oldest backups of a type beyond the rotation.
    constexpr int keepAll = 100'000;
    const int rotation = text(operation.input("snapshot_rotation")).toInt();
    const QString type = text(operation.input("snapshot_type"));
    const Value backup = object("name", name, "backup_type", type.isEmpty() ? QString("manual") : type,
                                "rotation", rotation > 0 ? rotation : keepAll);
    const QString id = co_await operation.id();
    Request request(Service::Compute, "POST", servers().pathOf(id) + "/action",
                    isIncremental(operation) ? object("createImage", object("name", name))
                                             : object("createBackup", backup));
    request.isRepeatable = false;
    const Value reply = co_await operation.api.send(request);
    co_return object("id", reply["image_id"]);
}

Step<Value> orderCopy(Operation &operation, QString name)
{
    const QString id = co_await operation.id();
    const Value fields =
        object("name", name, "volume_id", id, "force", true, "description", operation.input("snapshot_type"));
    co_return co_await operation.api.create(collectionOf(operation), withoutBlanks(fields));
}

} // namespace

Step<> snapshotServer(Operation &operation)
{
    co_await take(operation, orderImage, "active");
    co_return {};
}

Step<> snapshotVolume(Operation &operation)
{
    co_await take(operation, orderCopy, "available");
    co_return {};
}

Step<> restoreServer(Operation &operation)
{
    const Value image = co_await findSnapshot(operation);
    const QString id = co_await operation.id();
    co_await operation.api.act(servers(), id, "rebuild", object("imageRef", image["id"]));
    const Value server = co_await operation.api.settleAs(servers(), id, "active shutoff");
    co_await operation.expect(id, only(server, QStringList("image")));
    if (hasStatus(server, "shutoff"))
        co_await bringServerTo(operation, "active", "os-start");
    co_return {};
}

Step<> restoreVolume(Operation &operation)
{
    const Value copy = co_await findSnapshot(operation);
    const QString copyId = text(copy["id"]);
    const QString id = co_await operation.id();
    const Value before = co_await operation.api.get(volumes(), id);
    if (isIncremental(operation)) {
        co_await operation.api.act(volumes(), id, "revert", object("snapshot_id", copyId));
    } else {
        co_await operation.api.send(Service::Volume, "POST", backups().pathOf(copyId) + "/restore",
                                    object("restore", object("volume_id", id)));
    }
    const Value after = co_await operation.api.settleAs(volumes(), id, "available");
    co_await operation.api.settle(collectionOf(operation), copyId, Api::Look::Now);
    // A backup brings back the name that the volume had.
    if (after["name"] != before["name"])
        co_await operation.api.update(volumes(), id, object("name", before["name"]));
    co_return {};
}

Step<> deleteSnapshot(Operation &operation)
{
    const Result<Value, Fault> found = co_await attempt(findSnapshot(operation));
    // As in Cloudify's plugin, only a server minds a name that is not there.
    if (!found && found.error().isNotFound && operation.kind.type == u"volume") {
        operation.warn(found.error().message);
        co_return {};
    }
    const Value snapshot = co_await found;
    co_await operation.api.remove(collectionOf(operation), text(snapshot["id"]));
    operation.say(Tr::tr("Deleted the %1.").arg(describe(collectionOf(operation), snapshot)));
    co_return {};
}

} // namespace cyano::openstack
