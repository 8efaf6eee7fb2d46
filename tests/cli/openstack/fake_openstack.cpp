#include "tests/cli/openstack/fake_openstack.h"

#include "core/base/json.h"
#include "core/cloud/records.h"
#include "tests/support/testing.h"

#include <QTcpSocket>
#include <QUrlQuery>

namespace cyano::test {

using namespace cloud;

namespace {

/// `os-keypairs` is `keypairs` in a body.
QString pluralOf(const QString &collection)
{
    return QString(collection).remove("os-").replace(u'-', u'_');
}

Value error(const QString &message)
{
    return object("NeutronError", object("message", message));
}

} // namespace

FakeOpenStack::FakeOpenStack(const QSslConfiguration *tls) : m_server(tls)
{
    m_server.handleTheRest([this](QTcpSocket *socket) { serve(socket); });
    add("flavors", "{name: small, vcpus: 2, ram: 2048, disk: 20}");
    add("images", "{name: debian, status: active}");
}

QByteArray FakeOpenStack::login() const
{
    return QString(
               "auth_url: '%1', username: demo, password: %2, project_name: demo, user_domain_name: Default, "
               "project_domain_name: Default")
        .arg(authUrl(), password)
        .toUtf8();
}

Value FakeOpenStack::store(const QString &collection, const Value &fields)
{
    const QString id = QString("00000000-0000-4000-8000-%1").arg(++m_serial, 12, 10, QChar(u'0'));
    collections[collection].append(
        fields.with("id", collection == u"os-keypairs" ? fields["name"] : Value(id)));
    return collections[collection].last();
}

QString FakeOpenStack::add(const QString &collection, const QString &fields)
{
    return store(collection, yamlValue(fields))["id"].string();
}

void FakeOpenStack::change(const QString &collection, const QString &id, const Value &fields)
{
    Value &item = collections[collection][column(collections[collection], "id").indexOf(id)];
    item = merged(item, fields);
}

QStringList FakeOpenStack::namesIn(const QString &collection) const
{
    QStringList names = column(collections[collection], "name");
    names.sort();
    return names;
}

void FakeOpenStack::serve(QTcpSocket *socket)
{
    const ReceivedRequest request = m_server.lastRequest();
    const QStringList path = request.target.section(u'?', 0, 0).split(u'/', Qt::SkipEmptyParts).mid(2);
    static const QRegularExpression id("00000000-[0-9-]+");
    const QString name = QString::fromLatin1(request.method) + " /" + path.join(u'/').replace(id, "ID");
    requests.append(name);
    received.insert(name, request);

    const std::optional<Mishap> mishap =
        mishaps[name].isEmpty() ? std::nullopt : std::optional(mishaps[name].takeFirst());
    Answer reply = !mishap || mishap->acts ? answer(request, path) : Answer();
    if (mishap && mishap->status == Mishap::drop)
        socket->close();
    if (mishap && mishap->status < 0)
        return;
    if (mishap)
        reply = {mishap->status, error(mishap->reason)};
    HttpServer::respond(
        socket, reply.body.isNull() ? QByteArray() : toJson(reply.body),
        QByteArray::number(reply.status) + " Fake",
        "Content-Type: application/json\r\nX-OpenStack-Request-Id: req-fake\r\nX-Subject-Token: "
            + m_validToken + "\r\n");
}

FakeOpenStack::Answer FakeOpenStack::logIn(const Value &auth)
{
    const Value &identity = auth["identity"];
    if (text(identity["password"]["user"]["password"]) + text(identity["application_credential"]["secret"])
        != password)
        return {401,
                object("error", object("message", "The request you have made requires authentication."))};
    if (m_validToken.isEmpty())
        m_validToken = "token-number-" + QByteArray::number(++m_serial);
    ValueList catalog;
    for (const QString &type : QStringList{"identity", "network", "compute", "image"}) {
        const QString version = type == u"compute" ? QString("/v2.1") : QString();
        const auto endpoint = [&](const QString &region, const QString &interface, const QString &suffix) {
            return object("region_id", region, "interface", interface, "url",
                          m_server.url(u'/' + type + suffix + version));
        };
        catalog.append(object("type", type, "endpoints",
                              ValueList{endpoint("One", "public", {}), endpoint("Two", "public", "-two"),
                                        endpoint("Two", "internal", "-two-internal")}));
    }
    return {201, object("token", object("catalog", catalog, "project", object("id", "p", "name", "demo")))};
}

FakeOpenStack::Answer FakeOpenStack::page(const QString &collection, const QString &query) const
{
    QUrlQuery filters(query);
    const qsizetype first = filters.queryItemValue("marker").toInt();
    filters.removeAllQueryItems("marker");
    ValueList found = collections[collection];
    for (const std::pair<QString, QString> &filter : filters.queryItems(QUrl::FullyDecoded))
        found.removeIf([&](const Value &item) { return text(item[filter.first]) != filter.second; });
    Value body = object(pluralOf(collection), found.mid(first, pageSize));
    if (found.size() > first + pageSize) {
        filters.addQueryItem("marker", QString::number(first + pageSize));
        const QString link = m_server.url("/behind/a/proxy?" + filters.toString(QUrl::FullyEncoded));
        body = collection == u"images" ? body.with("next", link)
                                       : body.with(pluralOf(collection) + "_links",
                                                   ValueList{object("rel", "next", "href", link)});
    }
    return {200, body};
}

FakeOpenStack::Answer FakeOpenStack::usage() const
{
    Value all;
    for (const QString &name : quotas.keys())
        all = all.with(name, object("limit", quotas[name], "used", qint64(collections[name + u's'].size())));
    return {200, object("quota", all, "quota_set", all)};
}

FakeOpenStack::Answer FakeOpenStack::answer(const ReceivedRequest &request, const QStringList &path)
{
    const Result<Value> parsed = fromJson(request.body);
    const Value body = parsed ? *parsed : Value();
    const QString collection = path.value(0);
    if (collection == u"auth")
        return logIn(body["auth"]);
    if (m_validToken.isEmpty() || request.headers["x-auth-token"] != m_validToken)
        return {401, error("The token has expired.")};
    if (path.isEmpty())
        return {200, object("version", object("version", newestNova))};
    if (collection.contains(u"quota"))
        return usage();

    const QString one = pluralOf(collection).chopped(1);
    const auto wrap = [&](const Value &item) { return collection == u"images" ? item : object(one, item); };
    if (request.method == "GET" && (path.size() == 1 || path[1] == u"detail"))
        return page(collection, request.target.section(u'?', 1));
    if (path.size() == 1 && body[pluralOf(collection)].isList()) {
        for (const Value &each : body[pluralOf(collection)].list())
            store(collection, each);
        return {201, body};
    }
    if (path.size() == 1) {
        Value fields = collection == u"images" ? body.with("status", "queued") : body[one];
        if (collection == u"servers")
            fields = merged(fields, yamlValue("{status: ACTIVE, addresses: {net: [{addr: 192.0.2.5}]}}"));
        if (collection == u"floatingips")
            fields = fields.with("floating_ip_address", "203.0.113.7");
        if (fields["metadata"].contains("fail"))
            fields = merged(
                fields, object("status", "ERROR", "fault", object("message", fields["metadata"]["fail"])));
        return {201, wrap(store(collection, fields))};
    }

    const qsizetype index = column(collections[collection], "id").indexOf(path[1]);
    if (index < 0)
        return {404, error("It could not be found.")};
    Value &item = collections[collection][index];
    if (request.method == "DELETE") {
        collections[collection].removeAt(index);
        return {204};
    }
    if (body.contains("os-stop") || body.contains("os-start"))
        item = item.with("status", body.contains("os-stop") ? Value("SHUTOFF") : Value("ACTIVE"));
    else if (path.value(2) == u"file")
        item = merged(item, object("status", "active", "contents", QString::fromUtf8(request.body)));
    else if (request.method == "PUT")
        item = merged(item, body[one]);
    return {200, wrap(item)};
}

} // namespace cyano::test
