#include "core/plugins/cloudstack/ledger.h"

#include "core/base/tr.h"
#include "core/deployment/engine/call.h"

#include <QCryptographicHash>

namespace cyano::cloudstack {

using namespace cloud;
using Effect = Fault::Effect;
using Origin = Claim::Origin;

namespace {

constexpr int jobNoteVersion = 1;

QString claimName(const Kind &kind, const QString &slot)
{
    return QString::fromLatin1(kind.create) + u'.' + slot;
}

QString jobName(const QString &subject)
{
    return "job." + subject;
}

/// The note that a resource is only what a failed job left.
QString wreckName(const QString &claim)
{
    return "wreck." + claim;
}

bool isUsable(const Value &resource)
{
    const QString &state = resource["state"].string();
    return !resource.isNull() && state != u"Error" && state != u"Inactive";
}

bool hasEnded(const Result<Value, Fault> &job)
{
    return job || job.error().effect != Effect::MayStillHappen;
}

/// The fields that the resource will have, which are null where it is to be marked.
Value likenessOf(const Value &parameters, const QString &names)
{
    Value likeness = only(parameters, names.split(u' '));
    // An address alone names its network differently from the request for it.
    if (names.contains(u"associatednetworkid") && !parameters.contains("vpcid"))
        likeness = likeness.with("associatednetworkid", parameters["networkid"]);
    return likeness;
}

} // namespace

QString claimNote(const Kind &kind)
{
    return notePrefix + claimName(kind, QString());
}

bool holdsNotedKey(const Value &keyPair, const Value &note)
{
    const QByteArray key = QByteArray::fromBase64(note["public_key"].string().section(u' ', 1, 1).toLatin1());
    return keyPair["fingerprint"].string().toLatin1()
           == QCryptographicHash::hash(key, QCryptographicHash::Md5).toHex(':');
}

Ledger::Ledger(engine::Call &call, QString instanceId, Client &client, Turns &turns)
    : m_call(call), m_instanceId(std::move(instanceId)), m_client(client), m_turns(turns)
{
}

Value Ledger::note(const QString &name) const
{
    const Result<Value> value = m_call.note(m_instanceId, notePrefix + name);
    return value ? *value : Value();
}

Result<> Ledger::setNote(const QString &name, const Value &value)
{
    return m_call.setNote(m_instanceId, notePrefix + name,
                          value.isNull() ? std::nullopt : std::optional(value));
}

QStringList Ledger::noteNames(const QString &prefix) const
{
    QStringList names;
    for (const Entry &entry : m_call.deployment().topology.find(m_instanceId)->notes) {
        if (entry.name.startsWith(notePrefix + prefix))
            names.append(entry.name.mid(notePrefix.size() + prefix.size()));
    }
    return names;
}

Result<Claim> Ledger::claim(const Kind &kind, const QString &slot) const
{
    return Claim::read(m_call, m_instanceId, notePrefix + claimName(kind, slot));
}

Step<Value> Ledger::begin(const QString &job, const QString &command, const Value &parameters)
{
    const Value reply = co_await m_client.send(command, parameters);
    if (reply.contains("jobid")) {
        const QString id = text(reply["jobid"]);
        co_await setNote(job, object("version", jobNoteVersion, "command", command, "job", id));
        m_call.log(model::Level::Debug, Tr::tr("%1 is the job %2.").arg(command, id));
    }
    co_return reply;
}

Step<Value> Ledger::finish(const QString &job)
{
    const Value noted = note(job);
    if (noted.isNull())
        co_return Value();
    if (noted["version"].toInteger() > jobNoteVersion) {
        Fault unknown(Tr::tr("A later version of Cyanotype started a job for %1.").arg(m_instanceId));
        unknown.effect = Effect::MayStillHappen;
        co_return Failure<Fault>{unknown};
    }
    const Result<Value, Fault> ended =
        co_await attempt(m_client.awaitJob(text(noted["command"]), text(noted["job"])));
    if (hasEnded(ended))
        co_await setNote(job, Value());
    co_return ended;
}

Supplier Ledger::supplierOf(const Kind &kind)
{
    return {[this, &kind](const Value &likeness) { return m_client.listLike(kind, likeness); },
            [this, &kind](const QString &id) { return destroy(kind, id); }};
}

/// Ends as soon as the resource's id is known, which for most commands is before their job does.
Step<Value> Ledger::place(const Kind &kind, Value parameters, QString job)
{
    for (Backoff backoff; note(job).isNull();) {
        const Result<Value, Fault> reply =
            co_await attempt(begin(job, QString::fromLatin1(kind.create), parameters));
        if (reply && reply->contains("id"))
            co_return object("id", text((*reply)["id"]));
        if (reply && !reply->contains("jobid"))
            co_return resourceIn(kind, *reply);
        if (!reply && reply.error().effect != Effect::None)
            co_return reply;
        if (!reply)
            co_await backoff.after(reply.error());
    }
    const Value result = co_await finish(job);
    if (const Value resource = resourceIn(kind, result); !resource.isNull())
        co_return resource;
    co_return fault(
        Tr::tr("CloudStack no longer knows what came of %1.").arg(QString::fromLatin1(kind.create)));
}

Step<Value> Ledger::make(const Kind &kind, Value parameters, QString likeness, QString slot)
{
    const QString job = jobName(claimName(kind, slot));
    const QString wreck = wreckName(claimName(kind, slot));
    Claim held = co_await claim(kind, slot);
    if (held.origin() == Origin::Made && note(job).isNull()) {
        const Value earlier = co_await m_client.fetch(kind, held.id());
        if (isUsable(earlier) && note(wreck).isNull())
            co_return earlier;
        co_await release(kind, slot);
        held = co_await claim(kind, slot);
    }

    if (held.origin() != Origin::Made) {
        for (const QString &name : likeness.split(u' ')) {
            if (parameters.contains(name) && isBlank(parameters[name]))
                parameters = parameters.with(name, held.mark());
        }
        if (kind.isMadeInProject)
            parameters = co_await m_client.withProject(parameters);
        const Supplier supplier = supplierOf(kind);
        Purchase purchase(held, supplier);
        const Order order{[&] { return place(kind, parameters, job); }, likenessOf(parameters, likeness)};
        co_await purchase.make(order, m_turns);
    }

    Result<Value, Fault> ended = co_await attempt(finish(job));
    if (!hasEnded(ended))
        co_return ended;
    if (ended) {
        // Only a job's own result holds the password of a machine.
        Value resource = resourceIn(kind, *ended);
        if (resource.isNull())
            resource = co_await m_client.fetch(kind, held.id());
        if (isUsable(resource))
            co_return resource;
        ended = fault(Tr::tr("CloudStack could not make the %1 %2.").arg(kind.noun(), held.id()));
    }
    co_await setNote(wreck, true);
    const Result<void, Fault> undone = co_await attempt(release(kind, slot));
    if (!undone)
        m_call.log(model::Level::Warning, undone.error().message);
    co_return ended;
}

Step<> Ledger::makeAll(const Kind &kind, const ValueList &parameters, const QString &likeness,
                       const QString &group)
{
    std::vector<Step<Value>> steps;
    steps.reserve(parameters.size());
    for (const Value &each : parameters)
        steps.push_back(make(kind, each, likeness, group + u'#' + QString::number(steps.size())));
    co_return co_await attempt(allOf(std::move(steps)));
}

Step<> Ledger::release(const Kind &kind, QString slot)
{
    const Result<Value, Fault> making = co_await attempt(finish(jobName(claimName(kind, slot))));
    if (!hasEnded(making))
        co_return making.failure();
    if (const Value made = making ? resourceIn(kind, *making) : Value(); !made.isNull())
        co_await destroy(kind, text(made["id"]));
    const Supplier supplier = supplierOf(kind);
    Claim held = co_await claim(kind, slot);
    Purchase purchase(held, supplier);
    co_await purchase.undo();
    co_await setNote(wreckName(claimName(kind, slot)), Value());
    co_return {};
}

Step<> Ledger::releaseAll(const Kind &kind, const QString &group)
{
    const QStringList numbers = noteNames(claimName(kind, group + u'#'));
    std::vector<Step<>> steps;
    steps.reserve(numbers.size());
    for (const QString &number : numbers)
        steps.push_back(release(kind, group + u'#' + number));
    co_return co_await attempt(allOf(std::move(steps)));
}

Step<> Ledger::destroyMachine(Change removal, QString id)
{
    bool isAllowed = false;
    if (expunges)
        isAllowed = co_await m_client.mayExpunge();
    if (isAllowed) {
        Change expunging = removal;
        expunging.parameters = removal.parameters.with("expunge", true);
        const Result<Value, Fault> outcome = co_await attempt(change(kinds::machine, id, expunging));
        if (outcome)
            co_return {};
        // The capability does not say whether the account's role has the command.
        if (!outcome.error().message.contains(u"expung", Qt::CaseInsensitive))
            co_return outcome.failure();
    }
    co_await change(kinds::machine, id, removal);
    if (expunges)
        m_call.log(
            model::Level::Warning,
            Tr::tr("The machine is only destroyed, since this account may not expunge. It holds up its "
                   "networks until CloudStack expunges it."));
    co_return {};
}

Step<> Ledger::destroy(const Kind &kind, QString id)
{
    Change removal{QString::fromLatin1(kind.destroy), object(QString::fromLatin1(kind.idField), id),
                   &Value::isNull};
    if (&kind == &kinds::machine)
        co_return co_await attempt(destroyMachine(removal, id));
    if (&kind == &kinds::keyPair) {
        removal.parameters = co_await m_client.withProject(removal.parameters);
        removal.isDone = [this, id](const Value &now) {
            if (holdsNotedKey(now, note("key")))
                return false;
            if (!now.isNull())
                m_call.log(model::Level::Warning,
                           Tr::tr("The key pair %1 is now another key of the same name, and is left alone.")
                               .arg(id));
            return true;
        };
    }
    const Result<Value, Fault> outcome = co_await attempt(change(kind, id, removal));
    if (!outcome && &kind == &kinds::address
        && outcome.error().message.contains(u"source nat", Qt::CaseInsensitive)) {
        m_call.log(
            model::Level::Info,
            Tr::tr("The address has become its network's source NAT, and is released with the network."));
        co_return {};
    }
    if (!outcome)
        co_return outcome.failure();
    co_return {};
}

Step<Value> Ledger::change(const Kind &kind, QString id, const Change &wanted)
{
    const QString job = jobName(wanted.command + u'.' + id + wanted.detail);
    // A job that an earlier attempt started may have been undone since, so the resource decides.
    Result<Value, Fault> outcome = co_await attempt(finish(job));
    for (Backoff backoff;;) {
        if (!outcome && !note(job).isNull())
            co_return outcome;
        const Value resource = co_await m_client.fetch(kind, id);
        if (wanted.isDone(resource))
            co_return outcome ? *outcome : Value();
        if (resource.isNull())
            co_return cloud::notFound(Tr::tr("The %1 %2 no longer exists.").arg(kind.noun(), id));
        if (!outcome)
            co_await backoff.after(outcome.error());

        outcome = co_await attempt(begin(job, wanted.command, wanted.parameters));
        if (outcome && outcome->contains("jobid"))
            outcome = co_await attempt(finish(job));
        if (outcome)
            co_return outcome;
    }
}

} // namespace cyano::cloudstack
