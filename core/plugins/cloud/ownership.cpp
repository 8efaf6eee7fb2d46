#include "core/plugins/cloud/ownership.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/cloud/leftovers.h"
#include "core/plugins/cloud/records.h"

#include <QUuid>

namespace cyano::cloud {

using namespace std::chrono_literals;
using Effect = Fault::Effect;
using Origin = Claim::Origin;

namespace {

constexpr int noteVersion = 1;

Value blankNote(const engine::Call &call, const QString &instanceId)
{
    constexpr int longestName = 80;
    const QString mark =
        QStringLiteral("Made by Cyanotype for %1 of %2 (%3)")
            .arg(instanceId.right(longestName), call.deployment().record.id.left(longestName),
                 QUuid::createUuid().toString(QUuid::Id128).left(12));
    return object("version", noteVersion, "mark", mark);
}

/// The ids of all that any deployment on this machine has made.
Async<QStringList> claimedIds(engine::Call &call)
{
    engine::DeploymentService &service = call.services().deployments;
    const QList<model::Deployment> deployments = co_await service.deployments();
    QStringList ids;
    for (const model::Deployment &deployment : deployments) {
        const QList<model::Instance> instances = co_await service.instancesOf(deployment);
        for (const model::Instance &instance : instances) {
            for (const Entry &note : instance.notes) {
                const Result<Value> claim = call.evaluator().unseal(only(note.value, {"origin", "id"}));
                if (claim && (*claim)["origin"].string() == u"made")
                    ids.append((*claim)["id"].string());
            }
        }
    }
    co_return ids;
}

} // namespace

Claim::Claim(engine::Call &call, QString instanceId, QString noteName, Value note)
    : m_call(&call),
      m_instanceId(std::move(instanceId)),
      m_noteName(std::move(noteName)),
      m_note(std::move(note))
{
}

Result<Claim> Claim::read(engine::Call &call, const QString &instanceId, const QString &noteName)
{
    const Result<Value> note = call.note(instanceId, noteName);
    if (!note)
        return note.failure();
    if ((*note)["version"].toInteger() > noteVersion)
        return fail(Tr::tr("A later version of Cyanotype made the resource of %1.").arg(instanceId));
    return Claim(call, instanceId, noteName, note->isMap() ? *note : blankNote(call, instanceId));
}

Origin Claim::origin() const
{
    const QStringList names = {"", "ordered", "made", "borrowed"};
    return Origin(std::max<qsizetype>(0, names.indexOf(m_note["origin"].string())));
}

Result<> Claim::borrow(const QString &id)
{
    return write(object("origin", "borrowed", "id", id));
}

Result<> Claim::drop()
{
    m_note = only(m_note, {"version", "mark"});
    return m_call->setNote(m_instanceId, m_noteName, std::nullopt);
}

Result<> Claim::write(const Value &changes)
{
    m_note = merged(m_note, changes);
    return m_call->setNote(m_instanceId, m_noteName, m_note);
}

bool Purchase::isMarked() const
{
    return std::ranges::any_of(m_claim.m_note["likeness"].map(),
                               [this](const Entry &field) { return field.value.string() == m_claim.mark(); });
}

Step<Value> Purchase::make(const Order &order, Turns &turns)
{
    const Turns::Turn turn = co_await turns.take(QString::fromUtf8(toJson(order.likeness)));
    co_await m_claim.m_call->services().secrets.finishKeeping();
    Value resource;
    if (m_claim.origin() == Origin::Ordered)
        resource = co_await recover(Effect::MayStillHappen);
    if (resource.isNull())
        resource = co_await placeUntilAnswered(order);
    co_await m_claim.write(object("origin", "made", "id", text(resource["id"])));
    co_await destroyDoubles();
    co_return resource;
}

Step<Value> Purchase::placeUntilAnswered(const Order &order)
{
    const Value likeness = order.likeness;
    m_claim.m_note = m_claim.m_note.with("likeness", likeness);
    if (!isMarked() && m_claim.origin() != Origin::Ordered) {
        const ValueList strangers = co_await m_supplier.findLike(likeness);
        m_claim.m_note = m_claim.m_note.with("strangers", Value::fromStrings(column(strangers, "id")));
    }
    for (Backoff backoff;;) {
        const qint64 orders = m_claim.m_note["orders"].toInteger() + 1;
        co_await m_claim.write(object("origin", "ordered", "orders", orders));
        const Result<Value, Fault> made = co_await attempt(order.place());
        if (made)
            co_return made;

        // A refusal can mean that an earlier order has come through after all.
        const bool isInDoubt = made.error().effect != Effect::None || orders > 1;
        if (isInDoubt) {
            const Value found = co_await recover(made.error().effect);
            if (!found.isNull())
                co_return found;
        }
        if (made.error().effect != Effect::None) {
            const Result<void, Fault> paused = co_await attempt(backoff.after(made.error()));
            if (paused)
                continue;
        }
        // Without a mark, an order left open might one day be taken to have made somebody else's resource.
        if (!isInDoubt || !isMarked())
            co_await m_claim.drop();
        co_return made;
    }
}

Step<ValueList> Purchase::ours()
{
    const Value likeness = m_claim.m_note["likeness"];
    ValueList found = co_await m_supplier.findLike(likeness);
    QStringList strangers = texts(m_claim.m_note["strangers"]);
    if (!isMarked() && !found.isEmpty()) {
        const QStringList claimed = co_await claimedIds(*m_claim.m_call);
        strangers += claimed;
    }
    found.removeIf([&](const Value &resource) { return strangers.contains(text(resource["id"])); });
    co_return found;
}

Step<Value> Purchase::recover(Effect effect)
{
    // A busy cloud takes seconds over an order. A double that arrives late is paid for until the uninstall,
    // or is lost if it bears no mark.
    constexpr std::chrono::seconds grace = 8s;
    for (Poll poll(effect == Effect::MayStillHappen ? grace : -1s);;) {
        const ValueList found = co_await ours();
        if (found.size() > 1 && !isMarked()) {
            co_return fault(Tr::tr("The answer to a request was lost, and it may have made any of these: %1. "
                                   "Delete or rename all but one, and try again.")
                                .arg(column(found, "id").join(u", ")));
        }
        if (!found.isEmpty()) {
            m_claim.m_call->log(
                model::Level::Info,
                Tr::tr("Found %1, which an unanswered request had made.").arg(text(found.first()["id"])));
            co_return found.first();
        }
        const Result<void, Fault> paused = co_await attempt(poll.again());
        if (!paused)
            co_return Value();
    }
}

Step<> Purchase::destroyDoubles()
{
    if (!isMarked() || m_claim.m_note["orders"].toInteger() < 2)
        co_return {};
    const ValueList found = co_await ours();
    for (const QString &id : column(found, "id")) {
        if (id != m_claim.id())
            co_await m_supplier.destroy(id);
    }
    co_return {};
}

Step<> Purchase::undo()
{
    // Anybody may have made a namesake since the order, though not with the same key.
    const bool isProvable = isMarked() || m_claim.m_note["likeness"].contains("public_key");
    if (m_claim.origin() == Origin::Ordered && !isProvable) {
        const ValueList doubtful = co_await ours();
        for (const QString &id : column(doubtful, "id")) {
            co_await noteLeftover(
                *m_claim.m_call, m_claim.m_instanceId,
                Tr::tr("%1 was not deleted. An unanswered request may have made it, or somebody else.")
                    .arg(id));
        }
    } else if (m_claim.origin() == Origin::Ordered) {
        const Value found = co_await recover(Effect::MayStillHappen);
        if (!found.isNull())
            co_await m_claim.write(object("origin", "made", "id", text(found["id"])));
    }
    if (m_claim.origin() == Origin::Made) {
        co_await destroyDoubles();
        co_await m_supplier.destroy(m_claim.id());
    }
    co_await m_claim.drop();
    co_return {};
}

} // namespace cyano::cloud
