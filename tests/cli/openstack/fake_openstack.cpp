#include "tests/cli/openstack/fake_openstack.h"

#include "core/base/json.h"
#include "core/plugins/cloud/records.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>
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

Value error(const ReceivedRequest &request, int status, const QString &message)
{
    const Value coded = object("code", status, "message", message);
    if (request.target.startsWith(u"/network"))
        return object("NeutronError",
                      object("type", status == 404 ? "ResourceNotFound" : "Error", "message", message));
    if (request.target.startsWith(u"/image"))
        return object("code", QString("%1 Error").arg(status), "title", "Error", "message", message);
    if (request.target.startsWith(u"/compute") || request.target.startsWith(u"/volume"))
        return object(status == 404 ? "itemNotFound" : "computeFault", coded);
    return object("error", coded);
}

Value unauthorised()
{
    return object("error",
                  object("code", 401, "message", "The request you have made requires authentication."));
}

} // namespace

bool FakeOpenStack::Caller::sees(const Value &item) const
{
    const auto matches = [&](const QString &field, const QString &own) {
        return !item.contains(field) || text(item[field]) == own;
    };
    return matches("region", region) && matches("user_id", user)
           && (user == u"admin" || matches("project_id", project));
}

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
    if (mishap && !mishap->headers.isEmpty()) {
        return HttpServer::respond(socket, mishap->reason.toUtf8(),
                                   QByteArray::number(mishap->status) + " Proxy", mishap->headers + "\r\n");
    }
    if (mishap)
        reply = {mishap->status, error(request, mishap->status, mishap->reason)};
    HttpServer::respond(
        socket, reply.body.isNull() ? QByteArray() : toJson(reply.body),
        QByteArray::number(reply.status) + " Fake",
        "Content-Type: application/json\r\nX-OpenStack-Request-Id: req-fake\r\nX-Subject-Token: "
            + m_lastToken + "\r\n");
}

FakeOpenStack::Answer FakeOpenStack::logIn(const Value &auth)
{
    const Value &identity = auth["identity"];
    const Value &user = identity["password"]["user"];
    const QByteArray token = text(identity["token"]["id"]).toLatin1();
    if (text(user["password"]) + text(identity["application_credential"]["secret"]) != password
        && !m_tokens.contains(token))
        return {401, unauthorised()};
    const Value &project = auth["scope"]["project"];
    const QString projectId =
        project.contains("name") ? "id-of-" + text(project["name"]) : text(project["id"]);
    return grant({m_tokens.contains(token) ? m_tokens[token].user : text(user["name"]),
                  identity.contains("application_credential") ? "id-of-demo" : projectId});
}

FakeOpenStack::Answer FakeOpenStack::signOn(const ReceivedRequest &request, const QString &step)
{
    if (step == u"openid-configuration")
        return {200, object("token_endpoint", url("/provider/campus/token"))};
    if (step == u"OS-FEDERATION") {
        const bool isKnown = request.headers["authorization"] == "Bearer " + accessToken.toLatin1();
        return isKnown ? grant({"federated"}) : Answer{401, unauthorised()};
    }
    if (QUrlQuery(QString::fromUtf8(request.body)).queryItemValue("password") != providerPassword)
        return {400, object("error", "invalid_grant", "error_description", "Invalid user credentials")};
    return {200, object("access_token", accessToken, "token_type", "Bearer")};
}

FakeOpenStack::Answer FakeOpenStack::grant(const Caller &caller)
{
    m_lastToken = "token-number-" + QByteArray::number(++m_serial);
    m_tokens.insert(m_lastToken, caller);
    ValueList catalog;
    for (const QString &type : QStringList{"identity", "network", "compute", "image", "volume"}) {
        const QString version = type == u"compute" ? QString("/v2.1") : QString();
        const auto endpoint = [&](const QString &region, const QString &interface, const QString &suffix) {
            return object("region_id", region, "interface", interface, "url",
                          m_server.url(u'/' + type + suffix + version));
        };
        ValueList endpoints{endpoint("One", "public", {}), endpoint("Two", "public", "-two"),
                            endpoint("Two", "internal", "-two-internal")};
        if (type == u"network")
            std::ranges::reverse(endpoints);
        catalog.append(object("type", type, "endpoints", endpoints));
    }
    const Value project = object("id", caller.project, "name", QString(caller.project).remove("id-of-"));
    return {201, object("token",
                        object("catalog", catalog, "project", project, "user", object("id", caller.user)))};
}

FakeOpenStack::Answer FakeOpenStack::page(const Caller &caller, const QString &collection,
                                          const QString &query) const
{
    QUrlQuery filters(query);
    const qsizetype first = filters.queryItemValue("marker").toInt();
    filters.removeAllQueryItems("marker");
    ValueList found = collections[collection];
    found.removeIf([&](const Value &item) {
        return !caller.sees(item) || (item["os_hidden"].toBool() && !filters.hasQueryItem("os_hidden"));
    });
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

FakeOpenStack::Answer FakeOpenStack::make(const Caller &caller, const QString &collection, Value fields)
{
    fields = fields.with("region", caller.region);
    if (collection == u"os-keypairs") {
        if (std::ranges::any_of(collections[collection], [&](const Value &pair) {
                return caller.sees(pair) && pair["name"] == fields["name"];
            }))
            return {409,
                    object("conflictingRequest", object("code", 409, "message", "Key pair already exists."))};
        const QByteArray digest =
            QCryptographicHash::hash(text(fields["public_key"]).toUtf8(), QCryptographicHash::Md5);
        fields = merged(
            fields, object("user_id", caller.user, "fingerprint", QString::fromLatin1(digest.toHex(':'))));
    } else {
        fields = fields.with("project_id", caller.project);
    }
    if (collection == u"servers")
        fields = merged(fields, yamlValue("{status: ACTIVE, addresses: {net: [{addr: 192.0.2.5}]}}"));
    if (collection == u"security-groups")
        fields = fields.with("security_group_rules", ValueList());
    if (collection == u"floatingips")
        fields = fields.with("floating_ip_address", "203.0.113.7");
    if (fields["metadata"].contains("fail"))
        fields =
            merged(fields, object("status", "ERROR", "fault", object("message", fields["metadata"]["fail"])));
    if (collection == u"images")
        return {201, store(collection, fields.with("status", "queued"))};
    return {201, object(pluralOf(collection).chopped(1), store(collection, fields))};
}

FakeOpenStack::Answer FakeOpenStack::answer(const ReceivedRequest &request, const QStringList &path)
{
    const Result<Value> parsed = fromJson(request.body);
    const Value body = parsed ? *parsed : Value();
    const QString collection = path.value(0);
    if (collection == u"auth")
        return logIn(body["auth"]);
    if (collection == u"OS-FEDERATION" || request.target.startsWith(u"/provider"))
        return signOn(request, collection);
    if (!m_tokens.contains(request.headers["x-auth-token"]))
        return {401, unauthorised()};
    Caller caller = m_tokens[request.headers["x-auth-token"]];
    caller.region = request.target.section(u'/', 1, 1).contains(u"-two") ? QString("Two") : "One";
    if (const QString owner = QUrlQuery(QUrl(request.target)).queryItemValue("user_id"); !owner.isEmpty()) {
        if (owner != caller.user && caller.user != u"admin")
            return {403, error(request, 403, "Policy doesn't allow it to be performed.")};
        caller.user = owner;
    }
    if (path.isEmpty())
        return {200, object("version", object("version", newestNova))};
    if (collection.contains(u"quota"))
        return usage();

    const QString one = pluralOf(collection).chopped(1);
    const auto wrap = [&](const Value &item) { return collection == u"images" ? item : object(one, item); };
    if (request.method == "GET" && (path.size() == 1 || path[1] == u"detail"))
        return page(caller, collection, request.target.section(u'?', 1));
    if (path.size() == 1 && body[pluralOf(collection)].isList()) {
        for (const Value &each : body[pluralOf(collection)].list())
            store(collection, each);
        return {201, body};
    }
    if (path.size() == 1)
        return make(caller, collection, collection == u"images" ? body : body[one]);

    ValueList &items = collections[collection];
    const auto found = std::ranges::find_if(
        items, [&](const Value &each) { return text(each["id"]) == path[1] && caller.sees(each); });
    if (found == items.end())
        return {404, error(request, 404, "It could not be found.")};
    Value &item = *found;
    if (path.value(2) == u"metadata") {
        item = item.with("metadata", without(merged(item["metadata"], body["metadata"]), path.value(3)));
        return {200, only(item, {"metadata"})};
    }
    if (request.method == "GET" && collection == u"security-groups") {
        ValueList rules = collections.value("security-group-rules");
        rules.removeIf([&](const Value &rule) { return rule["security_group_id"] != item["id"]; });
        return {200, wrap(item.with("security_group_rules", rules))};
    }
    if (request.method == "DELETE" && collection == u"servers" && deletesSoftly) {
        item = item.with("status", "SOFT_DELETED");
        return {204};
    }
    if (request.method == "DELETE" || body.contains("forceDelete")) {
        items.erase(found);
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
