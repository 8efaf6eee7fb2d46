#include "core/plugins/openstack/api.h"

#include "core/base/tr.h"
#include "core/plugins/openstack/session.h"

#include <QRegularExpression>

namespace cyano::openstack {

using namespace cloud;
using namespace std::chrono_literals;

namespace {

bool isWrapped(const Collection &collection)
{
    return collection.service != Service::Image && collection.service != Service::Dns;
}

Value unwrapped(const Collection &collection, const Value &body)
{
    const Value resource =
        isWrapped(collection) && body[collection.one].isMap() ? body[collection.one] : body;
    if (collection.one == keyPairs().one)
        return resource.with("id", resource["name"]);
    // Administrators are shown these, and they may hold secrets.
    return without(without(resource, "OS-EXT-SRV-ATTR:user_data"), "adminPass");
}

Value wrapped(const Collection &collection, const Value &fields)
{
    if (!isWrapped(collection))
        return fields;
    const QString hints = "scheduler_hints";
    const Value body = object(collection.one, without(fields, hints));
    if (!fields.contains(hints))
        return body;
    return body.with((collection.service == Service::Compute ? QString("os:") : "OS-SCH-HNT:") + hints,
                     fields[hints]);
}

/// Only the query of a link is used: behind a proxy, services often link to an address that cannot be
/// reached.
QString nextPage(const Value &page)
{
    QString link = page["next"].string() + page["links"]["next"].string();
    for (const Entry &entry : page.map()) {
        for (const Value &candidate : entry.name.endsWith(u"_links") ? entry.value.list() : ValueList()) {
            if (candidate["rel"].string() == u"next")
                link = candidate["href"].string();
        }
    }
    return link.section(u'?', 1);
}

/// As much of a likeness as the service can filter by.
Value filtersFor(const Collection &collection, const Value &likeness)
{
    if (collection.service == Service::Network || collection.service == Service::Identity)
        return likeness;
    if (collection.is(Collection::Unfiltered))
        return {};
    if (collection.service != Service::Compute)
        return only(likeness, {"name", "volume_id"});
    // Nova takes a pattern, in whichever dialect its database speaks.
    static const QRegularExpression special("[^A-Za-z0-9 _-]+");
    return object("name", text(likeness["name"]).replace(special, ".*"));
}

Value imagePatch(const Value &changes)
{
    ValueList patch;
    for (const Entry &change : changes.map()) {
        const QString path = u'/' + QString(change.name).replace("~", "~0").replace("/", "~1");
        patch.append(change.value.isNull() ? object("op", "remove", "path", path)
                                           : object("op", "add", "path", path, "value", change.value));
    }
    return patch;
}

} // namespace

QString queryText(const Value &query)
{
    QByteArrayList items;
    for (const Entry &filter : query.map()) {
        for (const QString &value : texts(filter.value))
            items.append(QUrl::toPercentEncoding(filter.name) + '=' + QUrl::toPercentEncoding(value));
    }
    return QString::fromLatin1(items.join('&'));
}

bool looksLikeId(const QString &text)
{
    static const QRegularExpression uuid("^[0-9a-f]{8}(-?[0-9a-f]{4}){4}[0-9a-f]{8}$");
    return text.contains(uuid);
}

QString describe(const Collection &collection, const Value &resource)
{
    const QString id = text(resource["id"]);
    const QString name = text(resource["name"]) + text(resource["floating_ip_address"]);
    return name.isEmpty() || name == id ? QStringLiteral("%1 %2").arg(collection.noun(), id)
                                        : QStringLiteral("%1 %2 (%3)").arg(collection.noun(), name, id);
}

Api::Api(std::shared_ptr<Session> session, Trace trace, std::chrono::milliseconds patience)
    : m_session(std::move(session)), m_trace(std::move(trace)), m_patience(patience)
{
}

Api Api::withPatience(std::chrono::milliseconds patience) const
{
    Api other = *this;
    other.m_patience = patience;
    return other;
}

Api Api::inRegion(const QString &region) const
{
    Api other = *this;
    other.m_region = region;
    return other;
}

Step<> Api::retry(Backoff &backoff, const Fault &fault)
{
    if (fault.retry.mayHelp() && fault.retry.pause)
        m_trace(Topic::Retries,
                Tr::tr("The cloud asks for a pause of %1 s.").arg(qint64(fault.retry.pause->count())));
    co_await backoff.after(fault);
    m_trace(Topic::Retries, Tr::tr("Trying again: %1").arg(fault.message));
    co_return {};
}

Step<> Api::logIn()
{
    // An address that has never answered is more likely wrong than busy.
    Backoff brief(std::min<std::chrono::milliseconds>(m_patience, 5s));
    for (Backoff usual(m_patience);;) {
        const Result<void, Fault> done = co_await attempt(m_session->logIn(m_trace));
        if (done)
            co_return {};
        Backoff &backoff = m_session->hasAnswered() ? usual : brief;
        co_await retry(backoff, done.error());
    }
}

Step<Value> Api::send(const Request &request)
{
    co_await logIn();
    for (Backoff backoff(m_patience);;) {
        const Result<Value, Fault> reply = co_await attempt(m_session->send(request, m_region, m_trace));
        if (reply || (!request.isRepeatable && reply.error().effect != Fault::Effect::None))
            co_return reply;
        co_await retry(backoff, reply.error());
    }
}

Step<Value> Api::send(Service service, const QByteArray &method, const QString &path, const Value &body)
{
    co_return co_await send(Request(service, method, path, body));
}

Step<> Api::sendUnlessGone(Service service, const QByteArray &method, const QString &path, const Value &body)
{
    const Result<Value, Fault> reply = co_await attempt(send(service, method, path, body));
    if (!reply && !reply.error().isNotFound)
        co_return reply.failure();
    co_return {};
}

Step<QString> Api::projectId()
{
    co_await logIn();
    co_return m_session->projectId();
}

Step<bool> Api::offers(Service service)
{
    co_await logIn();
    co_return m_session->offers(service, m_region);
}

Step<Value> Api::get(const Collection &collection, const QString &id)
{
    if (id.isEmpty())
        co_return cloud::notFound(Tr::tr("The %1 has not been created.").arg(collection.noun()));
    const Value body = co_await send(collection.service, "GET", collection.pathOf(id));
    co_return unwrapped(collection, body);
}

Step<Value> Api::getIfAny(const Collection &collection, const QString &id)
{
    const Result<Value, Fault> resource = co_await attempt(get(collection, id));
    if (resource ? hasStatus(*resource, "deleted") : resource.error().isNotFound)
        co_return Value();
    co_return resource;
}

Step<ValueList> Api::list(const Collection &collection, const Value &query)
{
    const QString path = collection.is(Collection::Detailed) ? collection.path + "/detail" : collection.path;
    ValueList all;
    QStringList asked;
    for (QString page = queryText(query);;) {
        const QString address = page.isEmpty() ? path : path + u'?' + page;
        const Value body = co_await send(collection.service, "GET", address);
        const ValueList &items = body[collection.many].list();
        for (const Value &item : items)
            all.append(unwrapped(collection, item));
        asked.append(page);
        page = nextPage(body);
        if (page.isEmpty() || items.isEmpty() || asked.contains(page))
            co_return all;
    }
}

Step<ValueList> Api::findLike(const Collection &collection, const Value &likeness)
{
    ValueList found = co_await list(collection, filtersFor(collection, likeness));
    // Glance lists either the hidden images or the others.
    if (collection.service == Service::Image) {
        const ValueList hidden =
            co_await list(collection, filtersFor(collection, likeness).with("os_hidden", true));
        for (const Value &image : hidden) {
            if (image["os_hidden"].toBool())
                found.append(image);
        }
    }
    // Keystone's own comparison is the one that makes its names unique.
    if (collection.service != Service::Identity)
        found.removeIf([&](const Value &resource) { return !isLike(resource, likeness); });
    co_return found;
}

Step<Value> Api::find(const Collection &collection, const QString &nameOrId, const Value &within)
{
    const bool isAddress = collection.one == floatingIps().one;
    const bool mayBeName = isAddress ? !looksLikeId(nameOrId) : !collection.is(Collection::Nameless);
    // The ids of flavors can be anything.
    const bool isIdFirst = looksLikeId(nameOrId) || !mayBeName || collection.one == flavors().one;
    if (isIdFirst) {
        const Value byId = co_await getIfAny(collection, nameOrId);
        if (!byId.isNull())
            co_return byId;
    }
    ValueList named;
    if (mayBeName) {
        const Value likeness = within.with(isAddress ? QString("floating_ip_address") : "name", nameOrId);
        named = co_await findLike(collection, likeness);
    }
    // Operators hide the image that a new one of the same name replaces.
    const auto isHidden = [](const Value &resource) { return resource["os_hidden"].toBool(); };
    if (!std::ranges::all_of(named, isHidden))
        named.removeIf(isHidden);
    if (named.size() == 1)
        co_return named.first();
    if (named.size() > 1) {
        co_return fault(Tr::tr("More than one %1 is called '%2'. Give one of their ids instead: %3.")
                            .arg(collection.noun(), nameOrId, column(named, "id").join(u", ")));
    }
    if (!isIdFirst) {
        const Result<Value, Fault> byId = co_await attempt(get(collection, nameOrId));
        // Some services take offence at an id of the wrong form.
        if (byId || !(byId.error().isNotFound || byId.error().status == 400))
            co_return byId;
    }
    co_return cloud::notFound(Tr::tr("No %1 has the name or id '%2'.").arg(collection.noun(), nameOrId));
}

Step<QString> Api::idOf(const Collection &collection, const QString &nameOrId, const Value &within)
{
    if (looksLikeId(nameOrId))
        co_return nameOrId;
    const Value resource = co_await find(collection, nameOrId, within);
    co_return text(resource["id"]);
}

Step<Value> Api::create(const Collection &collection, const Value &fields, int microversion)
{
    Request request(collection.service, "POST", collection.path, wrapped(collection, fields));
    request.microversion = microversion;
    request.isRepeatable = false;
    const Value body = co_await send(request);
    const Value resource = unwrapped(collection, body);
    if (resource["id"].isNull()) {
        Fault mute(Tr::tr("The cloud did not say which %1 it made.").arg(collection.noun()), Retry::MayHelp);
        mute.effect = Fault::Effect::MayHaveHappened;
        co_return Failure<Fault>{mute};
    }
    co_return resource;
}

Step<Value> Api::update(const Collection &collection, const QString &id, const Value &changes)
{
    Request request(collection.service, "PUT", collection.pathOf(id), wrapped(collection, changes));
    if (collection.service == Service::Identity || collection.service == Service::Image
        || collection.one == u"zone")
        request.method = "PATCH";
    if (collection.service == Service::Image) {
        request.contentType = "application/openstack-images-v2.1-json-patch";
        request.body = imagePatch(changes);
    }
    const Value body = co_await send(request);
    co_return unwrapped(collection, body);
}

Step<Value> Api::act(const Collection &collection, const QString &id, const QString &action,
                     const Value &arguments)
{
    co_return co_await send(collection.service, "POST", collection.pathOf(id) + "/action",
                            object(action, arguments));
}

Supplier Api::supplierOf(const Collection &collection)
{
    return {[this, collection](const Value &likeness) { return findLike(collection, likeness); },
            [this, collection](const QString &id) { return remove(collection, id); }};
}

} // namespace cyano::openstack
