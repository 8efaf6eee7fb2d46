#include "core/plugins/cloud/place.h"

#include "core/base/tr.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/cloud/records.h"

#include <QCryptographicHash>
#include <QUrl>

namespace cyano::cloud {

namespace {

constexpr int placeNoteVersion = 1;

QString plainAddress(const QString &endpoint)
{
    QUrl url(endpoint);
    if (url.port() == (url.scheme() == u"https" ? 443 : 80))
        url.setPort(-1);
    QString address = url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::NormalizePathSegments);
    while (address.endsWith(u'/'))
        address.chop(1);
    return address;
}

QString describeOwner(const Place::Owner &owner)
{
    return owner.name.isEmpty() || owner.name == owner.id
               ? owner.id
               : QStringLiteral("%1 (%2)").arg(owner.name, owner.id);
}

/// Only `key` is compared. The rest may have come from secrets, which can be changed or removed.
Value noteFor(const Place &place)
{
    return withoutBlanks(object(
        "version", placeNoteVersion, "key", place.key(), "endpoint", plainAddress(place.endpoint), "region",
        place.region, "project_id", place.project.id, "project", place.project.name, "account_id",
        place.account.id, "account", place.account.name, "overrides", Value::fromStrings(place.overrides)));
}

Place placeIn(const Value &note)
{
    return {.endpoint = text(note["endpoint"]),
            .region = text(note["region"]),
            .project = {text(note["project_id"]), text(note["project"])},
            .account = {text(note["account_id"]), text(note["account"])},
            .overrides = texts(note["overrides"])};
}

} // namespace

QString Place::key() const
{
    const QStringList parts = QStringList{plainAddress(endpoint), region, project.id, account.id} + overrides;
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex());
}

QString Place::describe() const
{
    QStringList parts(plainAddress(endpoint));
    if (!region.isEmpty())
        parts.append(Tr::tr("region %1").arg(region));
    if (!project.id.isEmpty())
        parts.append(Tr::tr("project %1").arg(describeOwner(project)));
    if (!account.id.isEmpty())
        parts.append(Tr::tr("account %1").arg(describeOwner(account)));
    return (parts + overrides).join(u", ");
}

bool PlaceNote::isOn(const model::Instance &instance) const
{
    return instance.notes.contains(m_name);
}

Result<Value> PlaceNote::noteOn(engine::Evaluator &evaluator, const model::Instance &instance) const
{
    Result<Value> note = evaluator.unseal(Value(instance.notes)[m_name]);
    if (note && (*note)["version"].toInteger() > placeNoteVersion)
        return fail(Tr::tr("A later version of Cyanotype made the resource of %1.").arg(instance.id));
    return note;
}

Result<Place> PlaceNote::read(engine::Evaluator &evaluator, const model::Instance &instance) const
{
    const Result<Value> note = noteOn(evaluator, instance);
    if (!note)
        return note.failure();
    return placeIn(*note);
}

Step<> PlaceNote::compare(const workflow::Topology &topology, engine::Evaluator &evaluator, const Place &here,
                          const QList<Holder> &holders) const
{
    const QString key = here.key();
    bool isVouchedFor = false;
    QList<Holder> unrecorded;
    for (const Holder &holder : holders) {
        const Value note = co_await noteOn(evaluator, *topology.find(holder.instanceId));
        if (note.isNull()) {
            if (holder.isFound)
                unrecorded.append(holder);
        } else if (text(note["key"]) == key) {
            isVouchedFor = true;
        } else {
            co_return fault(Tr::tr("%1 was made at %2, but this login leads to %3. Log in as before. If the "
                                   "cloud has really moved, give --accept-moved-cloud.")
                                .arg(holder.instanceId, placeIn(note).describe(), here.describe()));
        }
    }
    if (isVouchedFor || unrecorded.isEmpty())
        co_return {};
    for (const Holder &holder : unrecorded) {
        const bool isFound = co_await holder.isFound();
        if (isFound)
            co_return {};
    }
    co_return fault(
        Tr::tr(
            "There is no record of where %1 was made, and neither it nor anything else made with its login "
            "is at %2. Log in as at the install. If this is the right place and all of it has gone, give "
            "--accept-moved-cloud.")
            .arg(unrecorded.first().instanceId, here.describe()));
}

Step<> PlaceNote::check(const engine::Survey &survey, Place here, QList<Holder> holders) const
{
    if (!survey.options.acceptsMovedCloud)
        co_await compare(survey.deployment.topology, survey.evaluator, here, holders);
    co_return {};
}

Step<> PlaceNote::enter(engine::Call &call, Place here, QList<Holder> holders) const
{
    const workflow::Topology &topology = call.deployment().topology;
    if (!call.execution().options.acceptsMovedCloud)
        co_await compare(topology, call.evaluator(), here, holders);
    const Value wanted = noteFor(here);
    for (const Holder &holder : holders) {
        const Value note = co_await noteOn(call.evaluator(), *topology.find(holder.instanceId));
        if (note["key"] == wanted["key"])
            continue;
        if (!note.isNull()) {
            call.log(model::Level::Warning,
                     Tr::tr("%1 is taken to have moved from %2 to %3.")
                         .arg(holder.instanceId, placeIn(note).describe(), here.describe()));
        }
        co_await call.setNote(holder.instanceId, m_name, wanted);
    }
    co_return {};
}

Diagnostic elsewhere(const Fault &fault, const SourceRange &range)
{
    return {.code = "cloud-elsewhere", .range = range, .summary = fault.message};
}

} // namespace cyano::cloud
