#include "core/plugins/openstack/quotas.h"
#include "core/plugins/openstack/snapshots.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &volumeTypes()
{
    static const Collection it{Service::Volume, "/types", "volume_type", "volume_types",
                               Collection::Unfiltered};
    return it;
}

Step<Value> prepareVolume(Operation &operation, Value fields)
{
    fields = co_await operation.withRelated(without(fields, "project_id"), "imageRef", "image");
    co_return co_await operation.withId(fields, "imageRef", images());
}

Value publishVolume(const Value &volume)
{
    return object("bootable", text(volume["bootable"]).toLower() == u"true", "availability_zone",
                  volume["availability_zone"]);
}

Step<> startVolume(Operation &operation)
{
    const QString id = co_await operation.id();
    const Value volume = co_await operation.api.settleAs(volumes(), id, "available in-use", Api::Look::Now);
    co_await operation.publishResource(volume);
    // A server that boots from it is Nova's doing.
    const Value expected = only(volume, operation.kind.watched);
    co_return outcomeOf(operation.setNote("expected", publishVolume(volume)["bootable"].toBool()
                                                          ? without(expected, "attachments")
                                                          : expected));
}

/// Cinder deletes none that is busy, attached or has snapshots.
Step<> releaseVolume(Operation &operation)
{
    if (operation.self.isBorrowed())
        co_return {};
    const QString id = operation.self.id();
    for (Backoff backoff;;) {
        const Result<Value, Fault> volume =
            co_await attempt(operation.api.settle(volumes(), id, Api::Look::Now));
        if (!volume && volume.error().isNotFound)
            co_return {};
        const Value settled = co_await volume;
        if (!hasStatus(settled, "in-use"))
            break;
        const Fault attached(Tr::tr("The %1 is still attached to %2.")
                                 .arg(describe(volumes(), settled),
                                      column(settled["attachments"].list(), "server_id").join(u", ")),
                             Retry::WhenFree);
        co_await backoff.after(attached);
    }
    const ValueList taken = co_await operation.api.findLike(snapshots(), object("volume_id", id));
    for (const QString &snapshot : column(taken, "id"))
        co_await operation.api.remove(snapshots(), snapshot);
    co_return {};
}

Step<Value> prepareType(Operation &, Value fields)
{
    co_return without(fields, "project_id").with("extra_specs", withTextValues(fields["extra_specs"]));
}

} // namespace

Kind volumeKind()
{
    return {.type = "volume",
            .module = "volume.volume",
            .nodeType = "Volume",
            .v2Property = "volume",
            .collection = volumes(),
            .sdkNames = {{"image_id", "imageRef"}, {"source_volume_id", "source_volid"}},
            .watched = {"name", "size", "volume_type", "attachments"},
            .quota = "volumes",
            .prepare = prepareVolume,
            .release = releaseVolume,
            .publish = publishVolume,
            .demand = demandBySize,
            .functions = {{"start", startVolume},
                          {"snapshot_create", snapshotVolume},
                          {"snapshot_apply", restoreVolume},
                          {"snapshot_delete", deleteSnapshot}}};
}

Kind volumeTypeKind()
{
    return {.type = "type",
            .module = "volume.volume_type",
            .nodeType = "VolumeType",
            .collection = volumeTypes(),
            .sdkNames = {{"is_public", "os-volume-type-access:is_public"}},
            .watched = {"name", "extra_specs"},
            .prepare = prepareType};
}

} // namespace cyano::openstack
