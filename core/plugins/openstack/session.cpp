#include "core/plugins/openstack/session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cloud/records.h"
#include "core/plugins/openstack/refusal.h"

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
    // Some actions are answered with a line of text.
    if (!reply.headers.value("content-type").contains("json") || reply.body.trimmed().isEmpty())
        return Value();
    const Result<Value> body = fromJson(reply.body);
    if (body)
        return *body;
    Fault garbled(Tr::tr("The answer of %1 is not JSON: %2").arg(factsOf(service).name, body.error()),
                  Fault::Kind::Unavailable);
    garbled.effect = Fault::Effect::MayHaveHappened;
    return Failure<Fault>{garbled};
}

/// What befalls a request that comes before the real one says nothing of that one, or of its resource.
Failure<Fault> beforeSending(Fault fault)
{
    fault.effect = Fault::Effect::None;
    if (fault.isNotFound())
        fault.kind = Fault::Kind::Final;
    return {std::move(fault)};
}

} // namespace

Session::Session(const Credentials &credentials)
    : m_credentials(credentials), m_http({credentials.authorities, credentials.insecure})
{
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
    if (reply.succeeded() || reply.status == 300)
        co_return reply;
    Fault refusal = refusalOf(factsOf(service).name, request, reply);
    constexpr qsizetype shortestHidden = 6;
    for (const QString &secret :
         {m_credentials.secret, QString::fromLatin1(request.headers["X-Auth-Token"])}) {
        if (secret.size() >= shortestHidden)
            refusal.message.replace(secret, "***");
    }
    co_return Failure<Fault>{refusal};
}

Step<> Session::logIn(const Trace &trace)
{
    const Turns::Turn turn = co_await m_turns.take("token");
    if (!m_token.isEmpty() && !m_renewal.hasExpired())
        co_return {};
    if (m_refusal && !m_refusalEnd.hasExpired())
        co_return Failure<Fault>{*m_refusal};

    trace(Topic::Settings, Tr::tr("Logging in with the settings of %1.").arg(m_credentials.source));
    const HttpRequest request =
        jsonRequest("POST", m_credentials.authUrl + "/auth/tokens", m_credentials.login);
    const Result<HttpReply, Fault> reply = co_await attempt(exchange(Service::Identity, request, trace));
    if (!reply) {
        Failure<Fault> failure = beforeSending(reply.error());
        if (failure.error.status == 401) {
            failure.error.message.prepend(
                Tr::tr("The credentials in %1 were refused. ").arg(m_credentials.source));
            m_refusal = failure.error;
            m_refusalEnd.setRemainingTime(2s);
        }
        co_return failure;
    }
    const Value body = co_await bodyOf(Service::Identity, *reply);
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

Result<QString> Session::endpointOf(Service service) const
{
    const ServiceFacts &facts = factsOf(service);
    QString url = text(m_credentials.endpoints[facts.type]);
    QStringList others;
    for (const QString &type : facts.catalogTypes) {
        for (const Value &entry : m_grant["catalog"].list()) {
            for (const Value &endpoint :
                 entry["type"].string() == type ? entry["endpoints"].list() : ValueList()) {
                const QString region =
                    text(endpoint[endpoint.contains("region_id") ? QString("region_id") : "region"]);
                const QString &interface = endpoint["interface"].string();
                others.append(QStringLiteral("%1 (%2)").arg(region, interface));
                if (url.isEmpty() && interface == m_credentials.interface
                    && (m_credentials.region.isEmpty() || region == m_credentials.region))
                    url = endpoint["url"].string();
            }
        }
    }
    if (url.isEmpty() && others.isEmpty()) {
        return fail(projectId().isEmpty() ? Tr::tr("The login is for no project. Give it a project_name.")
                                          : Tr::tr("This cloud has no %1.").arg(facts.name));
    }
    if (url.isEmpty()) {
        return fail(Tr::tr("%1 has no %2 address in the region '%3'. It has: %4.")
                        .arg(facts.name, m_credentials.interface, m_credentials.region, others.join(u", ")));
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
    if (m_microversions.contains(service))
        co_return m_microversions.value(service);

    HttpRequest request = jsonRequest("GET", versionedPart(endpoint) + u'/');
    request.headers.insert("X-Auth-Token", m_token);
    const Result<HttpReply, Fault> reply = co_await attempt(exchange(service, request, trace));
    if (!reply && (reply.error().mayPass() || reply.error().status == 401))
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
    m_microversions.insert(service, newest);
    co_return newest;
}

Step<Value> Session::send(const Request &request, const Trace &trace)
{
    constexpr int mostTokens = 4;
    for (int tokens = 1;; ++tokens) {
        co_await logIn(trace);
        const QByteArray token = m_token;
        const QString endpoint = co_await endpointOf(request.service);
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
