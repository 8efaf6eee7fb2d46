#include "core/plugins/openstack/session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/cloud/records.h"
#include "core/plugins/openstack/refusal.h"
#include "core/plugins/openstack/single_sign_on.h"

#include <QDateTime>
#include <QRegularExpression>

namespace cyano::openstack {

using namespace cloud;
using namespace std::chrono_literals;
using transport::HttpReply;
using transport::HttpRequest;

namespace {

struct ServiceFacts
{
    QString name;
    /// As settings and version headers call it.
    QString type;
    /// As catalogs do, the best first.
    QStringList catalogTypes;
    /// For an address in the catalog that has none.
    QString version;
    /// The minor part of the newest microversion in Queens, or 0 if the service has none.
    int queens = 0;
};

const ServiceFacts &factsOf(Service service)
{
    static const QList<ServiceFacts> all = {
        {"Keystone", "identity", {"identity"}, "v3"},
        {"Nova", "compute", {"compute"}, "v2.1", 60},
        {"Neutron", "network", {"network"}, "v2.0"},
        {"Glance", "image", {"image"}, "v2"},
        {"Cinder", "volume", {"volumev3", "block-storage", "volume"}, "v3", 50},
        {"Designate", "dns", {"dns"}, "v2"},
        {"Manila", "share", {"sharev2", "shared-file-system"}, "v2", 42}};
    return all[int(service)];
}

/// The address up to its version, and so without a project's id. Empty if it has no version.
QString versionedPart(const QString &endpoint)
{
    static const QRegularExpression pattern(R"(^\w+://[^/]+(/.*)?/v\d+(\.\d+)?(?=/|$))");
    return pattern.match(endpoint).captured();
}

HttpRequest jsonRequest(const QByteArray &method, const QString &url, const Value &body = Value())
{
    HttpRequest request(method, QUrl(url));
    request.headers.insert("Accept", "application/json");
    if (!body.isNull()) {
        request.headers.insert("Content-Type", "application/json");
        request.body = toJson(body);
    }
    return request;
}

void setMicroversion(HttpRequest &request, Service service, int minor)
{
    const QByteArray version = (service == Service::Volume ? "3." : "2.") + QByteArray::number(minor);
    if (service == Service::Share)
        request.headers.insert("X-OpenStack-Manila-API-Version", version);
    else
        request.headers.insert("OpenStack-API-Version", factsOf(service).type.toLatin1() + ' ' + version);
}

Result<Value, Fault> bodyOf(Service service, const HttpReply &reply)
{
    // Such as a portal's page for signing in, which must not pass for an empty list or a deletion.
    if (reply.status == 200 && reply.headers.value("content-type").contains("html") && !reply.body.isEmpty()
        && requestIdOf(reply).isEmpty())
        return fault(Tr::tr("A web page came back in place of the answer of %1.").arg(factsOf(service).name));
    // Some actions are answered with a line of text.
    if (!reply.headers.value("content-type").contains("json") || reply.body.trimmed().isEmpty())
        return Value();
    const Result<Value> body = fromJson(reply.body);
    if (body)
        return *body;
    Fault garbled(Tr::tr("The answer of %1 is not JSON: %2").arg(factsOf(service).name, body.error()),
                  Retry::MayHelp);
    garbled.effect = Fault::Effect::MayHaveHappened;
    return Failure<Fault>{garbled};
}

/// What befalls a request that comes before the real one says nothing of that one, or of its resource.
Failure<Fault> beforeSending(Fault fault)
{
    fault.effect = Fault::Effect::None;
    if (fault.status == 404 || fault.status == 410) {
        fault.retry = Retry::Useless;
        fault.isNotFound = false;
    }
    return {std::move(fault)};
}

QString regionOf(const Value &endpoint)
{
    return text(endpoint[endpoint.contains("region_id") ? QString("region_id") : "region"]);
}

} // namespace

std::shared_ptr<Session> Sessions::of(const Credentials &credentials)
{
    std::shared_ptr<Session> &session = m_sessions[credentials.key];
    if (!session)
        session = std::make_shared<Session>(credentials);
    return session;
}

Session::Session(const Credentials &credentials) : m_credentials(credentials), m_http(credentials.tls) {}

QString Session::withoutSecrets(QString message, const QByteArray &token) const
{
    constexpr qsizetype shortestHidden = 6;
    for (const QString &secret : m_credentials.secrets + QStringList(QString::fromLatin1(token))) {
        if (secret.size() >= shortestHidden)
            message.replace(secret, "***");
    }
    return message;
}

Step<HttpReply> Session::exchange(Service service, HttpRequest request, const Trace &trace)
{
    QElapsedTimer timer;
    timer.start();
    const HttpReply reply = co_await m_http.send(request);
    m_hasAnswered = true;
    trace(Topic::Requests,
          QStringLiteral("%1 %2: %3 in %4 ms %5")
              .arg(QString::fromLatin1(request.method), request.url.toDisplayString(),
                   QString::number(reply.status), QString::number(timer.elapsed()), requestIdOf(reply))
              .trimmed());
    // Some services answer 300 when asked for their versions.
    if (reply.succeeded() || (reply.status == 300 && request.method == "GET"))
        co_return reply;
    Fault refusal = refusalOf(service, factsOf(service).name, request, reply);
    const QByteArray bearer = request.headers.value("Authorization").split(' ').last();
    refusal.message = withoutSecrets(refusal.message, request.headers.value("X-Auth-Token", bearer));
    co_return Failure<Fault>{refusal};
}

Step<HttpReply> Session::askForToken(const Trace &trace)
{
    Value identity = m_credentials.identity;
    if (const Federation &federation = m_credentials.federation; !federation.url.isEmpty()) {
        const QString accessToken = co_await accessTokenFor(federation, m_http);
        HttpRequest request = jsonRequest("POST", federation.url);
        request.headers.insert("Authorization", "Bearer " + accessToken.toUtf8());
        const HttpReply unscoped = co_await exchange(Service::Identity, request, trace);
        const QString token = QString::fromLatin1(unscoped.headers.value("x-subject-token"));
        if (isBlank(m_credentials.scope) || token.isEmpty())
            co_return unscoped;
        identity = object("methods", Value::fromStrings(QStringList("token")), "token", object("id", token));
    }
    const Value auth = withoutBlanks(object("identity", identity, "scope", m_credentials.scope));
    const HttpRequest request =
        jsonRequest("POST", m_credentials.authUrl + "/auth/tokens", object("auth", auth));
    co_return co_await exchange(Service::Identity, request, trace);
}

Step<> Session::logIn(const Trace &trace)
{
    const Turns::Turn turn = co_await m_turns.take("token");
    if (!m_token.isEmpty() && !m_renewal.hasExpired())
        co_return {};
    if (m_refusal && !m_refusalEnd.hasExpired())
        co_return Failure<Fault>{*m_refusal};

    trace(Topic::Settings, Tr::tr("Logging in with the settings of %1.").arg(m_credentials.source));
    const Result<HttpReply, Fault> reply = co_await attempt(askForToken(trace));
    if (!reply) {
        Failure<Fault> failure = beforeSending(reply.error());
        failure.error.message = withoutSecrets(failure.error.message);
        // An OpenID Connect provider refuses a password with 400.
        if (failure.error.status == 401 || failure.error.message.contains(u"invalid_grant")) {
            failure.error.message.prepend(
                Tr::tr("The credentials in %1 were refused. ").arg(m_credentials.source));
            m_refusal = failure.error;
            m_refusalEnd.setRemainingTime(2s);
        }
        co_return failure;
    }
    const Value body = co_await bodyOf(Service::Identity, *reply);
    const Value &project = body["token"]["project"];
    if (const Value &expected = m_credentials.expectedProject; !isLike(project, expected)) {
        const Entry &field = expected.map().at(0);
        co_return fault(Tr::tr("The project_%1 is '%2', but the application credential is for '%3'.")
                            .arg(field.name, text(field.value), text(project[field.name])));
    }
    m_token = reply->headers.value("x-subject-token");
    if (m_token.isEmpty())
        co_return fault(Tr::tr("%1 gave no token. Is it Keystone's address?").arg(m_credentials.authUrl));
    m_grant = body["token"];
    // By the cloud's own clock, since ours may differ.
    const auto timeOf = [this](const QString &field) {
        return QDateTime::fromString(m_grant[field].string(), Qt::ISODateWithMs);
    };
    const qint64 lifetime = timeOf("issued_at").msecsTo(timeOf("expires_at"));
    m_renewal.setRemainingTime(lifetime > 0 ? lifetime / 10 * 9 : -1);
    co_return {};
}

QStringList Session::regions() const
{
    QStringList all = texts(m_credentials.region);
    const QString interface = QString(m_credentials.interface).remove("URL");
    for (const Service service : {Service::Compute, Service::Network, Service::Volume, Service::Image,
                                  Service::Share, Service::Dns, Service::Identity}) {
        for (const Value &entry : m_grant["catalog"].list()) {
            if (!factsOf(service).catalogTypes.contains(entry["type"].string()))
                continue;
            for (const Value &endpoint : entry["endpoints"].list()) {
                if (endpoint["interface"].string() == interface)
                    all.append(regionOf(endpoint));
            }
        }
    }
    all.removeDuplicates();
    return all.isEmpty() ? QStringList(QString()) : all;
}

Place Session::placeIn(const QString &region) const
{
    Place place{.endpoint = m_credentials.authUrl, .region = region, .project = {projectId(), projectName()}};
    for (const Entry &setting : m_credentials.serviceSettings.map()) {
        if (!setting.name.endsWith(u"_interface"))
            place.overrides.append(setting.name + u' ' + text(setting.value));
    }
    return place;
}

Result<QString> Session::endpointOf(Service service, QString region) const
{
    const ServiceFacts &facts = factsOf(service);
    const auto setting = [&](const QString &name, const QString &otherwise = QString()) {
        return texts(m_credentials.serviceSettings[facts.type + u'_' + name]).value(0, otherwise);
    };
    region = setting("region_name", region.isEmpty() ? regions().first() : region);
    const QString interface = setting("interface", m_credentials.interface).remove("URL");
    const QString name = setting("service_name");
    QString url = setting("endpoint_override");
    QStringList others;
    QString anywhere;
    for (const QString &type : texts(setting("service_type")) + facts.catalogTypes) {
        for (const Value &entry : m_grant["catalog"].list()) {
            if (entry["type"].string() != type || (!name.isEmpty() && entry["name"].string() != name))
                continue;
            for (const Value &endpoint : entry["endpoints"].list()) {
                others.append(
                    QStringLiteral("%1 (%2)").arg(regionOf(endpoint), endpoint["interface"].string()));
                if (endpoint["interface"].string() != interface)
                    continue;
                anywhere = endpoint["url"].string();
                if (url.isEmpty() && regionOf(endpoint) == region)
                    url = anywhere;
            }
        }
    }
    // All regions share one Keystone, which is often listed in only one of them.
    if (url.isEmpty() && service == Service::Identity && m_credentials.region.isEmpty())
        url = anywhere;
    if (url.isEmpty() && others.isEmpty()) {
        return fail(projectId().isEmpty() ? Tr::tr("The login is for no project. Give it a project_name.")
                                          : Tr::tr("This cloud has no %1.").arg(facts.name));
    }
    if (url.isEmpty()) {
        return fail(Tr::tr("%1 has no %2 address in the region '%3'. It has: %4.")
                        .arg(facts.name, interface, region, others.join(u", ")));
    }
    if (url.endsWith(u'/'))
        url.chop(1);
    if (service == Service::Identity)
        url.replace("/v2.0", "/v3");
    return versionedPart(url).isEmpty() ? url + u'/' + facts.version : url;
}

Step<int> Session::newestMicroversion(Service service, const QString &endpoint, const Trace &trace)
{
    const Turns::Turn turn = co_await m_turns.take(factsOf(service).type);
    if (m_microversions.contains(endpoint))
        co_return m_microversions.value(endpoint);

    HttpRequest request = jsonRequest("GET", versionedPart(endpoint) + u'/');
    request.headers.insert("X-Auth-Token", m_token);
    const Result<HttpReply, Fault> reply = co_await attempt(exchange(service, request, trace));
    if (!reply && reply.error().status != 404
        && (reply.error().retry.mayHelp() || reply.error().status == 401))
        co_return beforeSending(reply.error());
    // A cloud that keeps its versions to itself is taken to be the oldest that is supported.
    int newest = factsOf(service).queens;
    if (reply) {
        const Value body = co_await bodyOf(service, *reply);
        for (const Value &version : body["versions"].list() + ValueList{body["version"]}) {
            if (version["version"].isTruthy())
                newest = text(version["version"]).section(u'.', 1).toInt();
        }
    }
    m_microversions.insert(endpoint, newest);
    co_return newest;
}

Step<Value> Session::send(const Request &request, const QString &region, const Trace &trace)
{
    constexpr int mostTokens = 4;
    for (int tokens = 1;; ++tokens) {
        co_await logIn(trace);
        const QByteArray token = m_token;
        const QString endpoint = co_await endpointOf(request.service, region);
        HttpRequest http = jsonRequest(request.method, endpoint + request.path, request.body);
        http.headers.insert("X-Auth-Token", token);
        http.uploadFrom = request.uploadFrom;
        if (!http.body.isEmpty() || !http.uploadFrom.isEmpty())
            http.headers.insert("Content-Type", request.contentType);

        std::optional<Fault> failure;
        if (const int queens = factsOf(request.service).queens; queens > 0) {
            const Result<int, Fault> newest =
                co_await attempt(newestMicroversion(request.service, endpoint, trace));
            if (newest)
                setMicroversion(http, request.service,
                                std::min(*newest, request.microversion ? request.microversion : queens));
            else
                failure = newest.error();
        }
        if (!failure) {
            const Result<HttpReply, Fault> reply = co_await attempt(exchange(request.service, http, trace));
            if (reply)
                co_return bodyOf(request.service, *reply);
            failure = reply.error();
        }
        if (failure->status != 401 || tokens == mostTokens)
            co_return Failure<Fault>{*failure};
        if (m_token == token)
            m_renewal.setRemainingTime(0);
    }
}

} // namespace cyano::openstack
