// The Api's dealings with what takes time.

#include "core/base/tr.h"
#include "core/plugins/openstack/api.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

bool isBusy(const Value &resource)
{
    static const QString passing =
        "attaching backing-up build creating creating_from_snapshot deleting detaching "
        "downloading extending hard_reboot importing pending reboot rebuild reserved "
        "restoring restoring-backup reverting saving uploading";
    return resource["OS-EXT-STS:task_state"].isTruthy() || hasStatus(resource, passing);
}

QString stateOf(const Collection &collection, const Value &resource)
{
    const QString task = text(resource["OS-EXT-STS:task_state"]);
    const QString status = text(resource["status"]);
    return Tr::tr("The %1 is %2.")
        .arg(describe(collection, resource),
             task.isEmpty() ? status : QStringLiteral("%1 (%2)").arg(status, task));
}

} // namespace

bool hasStatus(const Value &resource, const QString &statuses)
{
    return statuses.split(u' ').contains(resource["status"].string().toLower());
}

Step<> Api::pause(Poll &poll, const QString &state)
{
    if (!state.isEmpty())
        m_trace(Topic::Waiting, state);
    co_await poll.again(state);
    co_return {};
}

Step<Value> Api::failWithReason(const Collection &collection, const Value &resource)
{
    QString reason = text(resource["fault"]["message"]) + text(resource["fail_reason"]);
    if (reason.isEmpty() && (collection.service == Service::Volume || collection.service == Service::Share)) {
        const QString id = text(resource["id"]);
        const QString path = (collection.service == Service::Volume ? QString("/messages?resource_uuid=")
                                                                    : "/messages?resource_id=")
                             + id;
        const Result<Value, Fault> told = co_await attempt(send(collection.service, "GET", path));
        if (told)
            reason = column((*told)["messages"].list(), "user_message").join(u' ');
    }
    co_return fault((stateOf(collection, resource) + u' ' + reason).trimmed());
}

Step<Value> Api::settle(const Collection &collection, const QString &id, Look first)
{
    Poll poll;
    if (first == Look::AfterPause)
        co_await poll.again();
    for (;;) {
        const Value resource = co_await get(collection, id);
        if (!isBusy(resource))
            co_return resource;
        co_await pause(poll, stateOf(collection, resource));
    }
}

Step<Value> Api::settleAs(const Collection &collection, const QString &id, const QString &statuses,
                          Look first)
{
    const Value resource = co_await settle(collection, id, first);
    if (hasStatus(resource, statuses))
        co_return resource;
    co_return co_await failWithReason(collection, resource);
}

Step<> Api::remove(const Collection &collection, const QString &id)
{
    const QString path = collection.pathOf(id);
    const Result<Value, Fault> asked = co_await attempt(send(collection.service, "DELETE", path));
    if (asked ? !collection.is(Collection::Lingers) : asked.error().isNotFound)
        co_return {};
    if (!asked) {
        if (!collection.is(Collection::Lingers) || asked.error().retry.mayHelp())
            co_return asked.failure();
        // It may still be being made, or be going already because of a request whose answer was lost.
        const Result<Value, Fault> settled = co_await attempt(settle(collection, id, Look::Now));
        if (!settled && !settled.error().isNotFound)
            co_return settled.failure();
        co_await sendUnlessGone(collection.service, "DELETE", path);
    }
    QString state;
    for (Poll poll;;) {
        co_await pause(poll, state);
        const Value resource = co_await getIfAny(collection, id);
        if (resource.isNull())
            co_return {};
        // Until Nova reclaims it, which can take days, it keeps its ports and volumes.
        if (hasStatus(resource, "soft_deleted") && !isBusy(resource))
            co_await sendUnlessGone(collection.service, "POST", path + "/action",
                                    object("forceDelete", Value()));
        const bool hasNovaGivenUp =
            collection.service == Service::Compute && hasStatus(resource, "error") && !isBusy(resource);
        if (hasNovaGivenUp || hasStatus(resource, "error_deleting"))
            co_await failWithReason(collection, resource);
        state = stateOf(collection, resource);
    }
}

} // namespace cyano::openstack
