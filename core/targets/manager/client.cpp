#include "core/targets/manager/client.h"

#include "core/base/json.h"
#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/system/transport/crypto.h"

#include <QSslCertificate>

namespace cyano::manager {

using namespace std::chrono_literals;
using transport::HttpHeaders;

namespace {

constexpr int unauthorised = 401;
constexpr int forbidden = 403;
constexpr const char *tokenHeader = "Authentication-Token";

Result<transport::TlsTrust> trustOf(const Profile &profile)
{
    transport::TlsTrust trust;
    if (profile.certificatePath.isEmpty() || profile.address.scheme() != u"https")
        return trust;
    QFile file(profile.certificatePath);
    if (!file.open(QIODevice::ReadOnly))
        return fail(
            Tr::tr("The CA certificate %1 cannot be read: %2.").arg(file.fileName(), file.errorString()));
    trust.certificates = file.read(maxFileBytes);
    transport::prepareOpenSsl();
    if (QSslCertificate::fromData(trust.certificates).isEmpty())
        return fail(Tr::tr("%1 holds no certificate in PEM form.").arg(file.fileName()));
    return trust;
}

} // namespace

Request::Request(const char *method, const QString &collection, const QString &id, const QString &part)
    : Request(method, collection + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(id)))
{
    m_id = id;
    if (!part.isEmpty())
        m_path += u'/' + part;
}

Request &Request::with(const char *parameter, const QString &value)
{
    m_query.append(QByteArray(parameter) + '=' + QUrl::toPercentEncoding(value, ","));
    return *this;
}

Request &Request::withEach(const char *parameter, const QStringList &values)
{
    for (const QString &value : values)
        with(parameter, value);
    return *this;
}

Request &Request::page(qint64 offset, qint64 size)
{
    return with("_offset", QString::number(offset)).with("_size", QString::number(size));
}

Request &Request::sending(const char *field, const Value &value)
{
    m_fields.insert({QLatin1String(field), value});
    return *this;
}

Request &Request::uploading(const QString &path, std::function<void(qint64, qint64)> onProgress)
{
    m_upload = path;
    m_onProgress = std::move(onProgress);
    return *this;
}

Request &Request::downloading(const QString &path)
{
    m_download = path;
    return *this;
}

Request &Request::dispensable()
{
    m_isDispensable = true;
    return *this;
}

qint64 totalOf(const Value &page)
{
    return page["metadata"]["pagination"]["total"].toInteger();
}

Step<Value> Client::send(Request request)
{
    // However they are encoded, the manager's web server takes these for parts of the path.
    if (request.m_id.contains(u'/') || request.m_id == u"." || request.m_id == u"..")
        co_return cloud::notFound(illegalId(request.m_id));
    const Result<Value, Fault> answer = co_await attempt(sendAuthorised(request));
    const bool wasHeard = answer
                          || (answer.error().status != 0 && answer.error().status != unauthorised
                              && answer.error().retry.advice != Retry::MayHelp);
    if (onOutcome && (wasHeard || !request.m_isDispensable))
        onOutcome(wasHeard ? QString() : answer.error().message);
    co_return answer;
}

Step<Value> Client::sendAuthorised(Request request)
{
    for (bool mayRenew = true;; mayRenew = false) {
        const HttpHeaders headers = co_await authorise();
        const Result<Value, Fault> answer = co_await attempt(exchange(request, headers));
        if (answer || answer.error().status != unauthorised)
            co_return answer;
        if (m_profile.username.isEmpty() || !headers.contains(tokenHeader))
            m_refusal = answer.error();
        else if (headers.value(tokenHeader) == m_token)
            m_token.clear();
        if (m_refusal || !mayRenew)
            co_return answer;
    }
}

Step<> Client::prepare()
{
    const Blocking<QString> lookUp = [profile = m_profile] { return secretOf(profile); };
    // A brief client's thread may block, and is itself one of the pool's.
    if (m_session == Session::Brief)
        m_profile.secret = co_await lookUp();
    else
        m_profile.secret = co_await inBackground(lookUp);
    const transport::TlsTrust trust = co_await trustOf(m_profile);
    m_http.emplace(trust);
    co_return {};
}

Step<> Client::checkVersion(HttpHeaders headers)
{
    const QVersionNumber oldest(6, 3);
    const QVersionNumber newest(7, 1);
    if (!m_version.isNull())
        co_return {};
    const Result<Value, Fault> reply = co_await attempt(exchange(Request("GET", "version"), headers));
    if (!reply && reply.error().status != forbidden) {
        Fault refusal = reply.error();
        refusal.effect = Fault::Effect::None;
        if (refusal.status == unauthorised)
            m_refusal = refusal;
        co_return Failure<Fault>{refusal};
    }
    // A role may be denied the version, and yet all else.
    const QString told = reply ? (*reply)["version"].string() : QString();
    const QVersionNumber version = QVersionNumber::fromString(told);
    if (!version.isNull() && version < oldest) {
        m_refusal = Fault(Tr::tr("%1 is Cloudify %2, and Cyanotype needs %3 or later.")
                              .arg(m_profile.name, told, oldest.toString()));
        co_return Failure<Fault>{*m_refusal};
    }
    m_version = version.isNull() ? newest : version;
    co_return {};
}

Step<HttpHeaders> Client::authorise()
{
    const cloud::Turns::Turn turn = co_await m_turns.take("login");
    if (m_refusal)
        co_return Failure<Fault>{*m_refusal};
    if (!m_http)
        co_await prepare();
    HttpHeaders headers;
    if (m_profile.username.isEmpty()) {
        headers.insert(tokenHeader, m_profile.secret.trimmed().toUtf8());
        co_await checkVersion(headers);
        co_return headers;
    }
    headers.insert("Authorization",
                   "Basic " + QString(m_profile.username + u':' + m_profile.secret).toUtf8().toBase64());
    co_await checkVersion(headers);
    if (m_session == Session::Lasting && m_token.isEmpty()) {
        Request login("POST", "tokens");
        login.sending("description", "Cyanotype").sending("expiration_date", "+10h");
        const Result<Value, Fault> token = co_await attempt(exchange(login, headers));
        if (!token && token.error().status == forbidden) {
            // Asking again before each request would double their number.
            m_session = Session::Brief;
            co_return headers;
        }
        if (!token) {
            Fault refusal = token.error();
            refusal.effect = Fault::Effect::None;
            if (refusal.status == unauthorised)
                m_refusal = refusal;
            co_return Failure<Fault>{refusal};
        }
        m_token = (*token)["value"].string().toUtf8();
        m_tokenId = (*token)["id"].string();
    }
    if (!m_token.isEmpty())
        headers = {{tokenHeader, m_token}};
    co_return headers;
}

Step<Value> Client::exchange(Request request, HttpHeaders headers)
{
    QByteArray address = m_profile.address.toEncoded() + "/api/v3.1/" + request.m_path.toUtf8();
    if (!request.m_query.isEmpty())
        address += '?' + request.m_query.join('&');
    transport::HttpRequest http(request.m_method, QUrl::fromEncoded(address));
    http.headers = headers;
    http.headers.insert("Tenant", m_profile.tenant.toUtf8());
    http.headers.insert("Content-Type",
                        request.m_upload.isEmpty() ? "application/json" : "application/octet-stream");
    // Only a request with a body is never sent again by Qt, so a change always has one.
    if (request.m_method != "GET")
        http.body = toJson(request.m_fields);
    http.uploadFrom = request.m_upload;
    http.onUploadProgress = request.m_onProgress;
    http.downloadTo = request.m_download;
    if (request.m_method == "GET" || request.m_path == u"tokens")
        http.timeout =
            request.m_isDispensable ? std::min<std::chrono::seconds>(readTimeout, 5s) : readTimeout;

    const auto reply = co_await attempt(m_http->send(http));
    if (!reply)
        co_return Failure<Fault>{faultOf(m_profile, reply.error())};
    constexpr int noContent = 204;
    if (reply->succeeded() && (reply->status == noContent || !request.m_download.isEmpty()))
        co_return Value();
    if (reply->succeeded()) {
        if (const Result<Value> json = fromJson(reply->body); json && json->isMap())
            co_return *json;
    }
    co_return Failure<Fault>{faultOf(m_profile, *reply)};
}

Step<Value> Client::readPatiently(Request request)
{
    for (cloud::Backoff backoff(5min);;) {
        const Result<Value, Fault> answer = co_await attempt(send(request));
        if (answer)
            co_return answer;
        co_await backoff.after(answer.error());
    }
}

Step<ValueList> Client::readAll(Request request)
{
    // Large, since operations cannot be sorted, and may change places between pages.
    constexpr int pageSize = 10'000;
    for (ValueList items;;) {
        const Value page = co_await send(Request(request).page(items.size(), pageSize));
        items += page["items"].list();
        if (page["items"].list().isEmpty() || items.size() >= totalOf(page))
            co_return items;
    }
}

Step<> Client::logOut()
{
    if (!m_token.isEmpty() && !m_tokenId.isEmpty()) {
        const HttpHeaders headers = {{tokenHeader, std::exchange(m_token, {})}};
        co_await exchange(Request("DELETE", "tokens", m_tokenId), headers);
    }
    co_return {};
}

} // namespace cyano::manager
