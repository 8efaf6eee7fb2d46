#include "core/base/json.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/plugins/cloudstack/client.h"

#include <QUuid>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

bool isGone(const Value &record)
{
    static const QStringList states = {"Destroyed", "Destroy", "Expunging", "Expunged", "Free"};
    return states.contains(record["state"].string());
}

bool isChanging(const Value &record)
{
    static const QStringList states = {"Starting", "Stopping", "Migrating", "Creating", "Attaching"};
    return (record.contains("jobid") && record["jobstatus"] == Value(0))
           || states.contains(record["state"].string());
}

/// Each once, though a template is listed for each of its zones.
ValueList liveAndLike(const ValueList &records, const Value &likeness)
{
    ValueList kept;
    for (const Value &record : records) {
        if (!isGone(record) && isLike(record, likeness) && !column(kept, "id").contains(text(record["id"])))
            kept.append(record);
    }
    return kept;
}

/// The server matches names by part, or not at all, so its answer has to be sifted too.
Value filtersFor(const Kind &kind, const Value &likeness)
{
    const QStringList filters = QString::fromLatin1(kind.filters).split(u' ');
    return only(renamed(likeness, "name", filters.first()), filters);
}

} // namespace

Step<ValueList> Client::listLike(const Kind &kind, const Value &likeness)
{
    const ValueList listed = co_await list(kind, filtersFor(kind, likeness));
    co_return liveAndLike(listed, likeness);
}

Step<ValueList> Client::listById(const Kind &kind, const QString &id, const Value &filters)
{
    // A project that is missing must not make all that was in it look deleted.
    if (kind.isInProject)
        co_await withProject(filters);
    const Result<ValueList, Fault> listed =
        co_await attempt(list(kind, filters.with(QString::fromLatin1(kind.idField), id)));
    if (listed)
        co_return liveAndLike(*listed, object("id", id));
    co_return listed.error().isNotFound ? ValueList() : listed;
}

Step<Value> Client::fetch(const Kind &kind, const QString &id)
{
    for (Poll poll;;) {
        const ValueList found = co_await listById(kind, id, Value());
        if (found.isEmpty() || !isChanging(found.first()))
            co_return found.value(0);
        co_await poll.again(Tr::tr("CloudStack is still at work on the %1 %2.").arg(kind.noun(), id));
    }
}

Step<Value> Client::find(const Kind &kind, const QString &nameOrId, const Value &filters)
{
    const QString nameField = QString::fromLatin1(kind.nameField);
    const Value named = object(nameField, nameOrId);
    ValueList found;
    if (!QUuid::fromString(nameOrId).isNull())
        found = co_await listById(kind, nameOrId, filters);
    else if (qstrcmp(kind.filters, "id") != 0)
        found = liveAndLike(co_await list(kind, merged(filters, filtersFor(kind, named))), named);

    if (found.isEmpty()) {
        // Old clouds number their resources, and a name may look like an id.
        const ValueList all = co_await list(kind, filters);
        found = liveAndLike(all, object("id", nameOrId)) + liveAndLike(all, named);
        if (found.isEmpty()) {
            co_return cloud::notFound(
                withSuggestion(Tr::tr("CloudStack has no %1 '%2'.").arg(kind.noun(), nameOrId), nameOrId,
                               column(all, nameField)));
        }
    }
    if (found.size() > 1) {
        co_return fault(Tr::tr("More than one %1 is called '%2': %3. Give its id instead.")
                            .arg(kind.noun(), nameOrId, column(found, "id").join(u", ")));
    }
    co_return found.first();
}

Step<Value> Client::findOnce(const Kind &kind, const QString &nameOrId, const Value &filters)
{
    const QString key = QString::fromUtf8(toJson(ValueList{kind.list, nameOrId, filters}));
    const Turns::Turn turn = co_await m_lookups.take(key);
    if (!m_known.contains(key)) {
        const Value found = co_await find(kind, nameOrId, filters);
        m_known.insert(key, found);
    }
    co_return m_known.value(key);
}

Step<QString> Client::idOf(const Kind &kind, const QString &nameOrId, const Value &filters)
{
    const Value found = co_await findOnce(kind, nameOrId, filters);
    co_return text(found["id"]);
}

Step<Value> Client::readOnce(const QString &command, const Value &parameters)
{
    const QString key = command + QString::fromUtf8(toJson(parameters));
    const Turns::Turn turn = co_await m_lookups.take(key);
    if (!m_known.contains(key)) {
        const Value reply = co_await read(command, parameters);
        m_known.insert(key, reply);
    }
    co_return m_known.value(key);
}

Step<bool> Client::mayExpunge()
{
    const Value reply = co_await readOnce("listCapabilities");
    co_return reply["capability"]["allowuserexpungerecovervm"].toBool(true);
}

} // namespace cyano::cloudstack
