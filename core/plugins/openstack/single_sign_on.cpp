#include "core/plugins/openstack/single_sign_on.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/openstack/api.h"

namespace cyano::openstack {

using namespace cloud;
using transport::HttpRequest;

namespace {

/// One field of the provider's answer.
Step<QString> ask(transport::HttpClient &http, HttpRequest request, QString field)
{
    const auto said = [&](const QString &reason) {
        return Tr::tr("The OpenID Connect provider at %1 gave no %2. %3")
            .arg(request.url.toDisplayString(), field, reason)
            .trimmed();
    };
    const auto reply = co_await attempt(http.send(request));
    if (!reply) {
        Fault unreachable(reply.error());
        unreachable.message = said(unreachable.message);
        co_return Failure<Fault>{unreachable};
    }
    const Result<Value> json = fromJson(reply->body);
    const Value body = json ? *json : Value();
    if (reply->succeeded() && body[field].isString())
        co_return body[field].string();
    const QString reason = body["error"].string() + u' ' + body["error_description"].string();
    co_return Failure<Fault>{
        Fault::ofStatus(reply->status, said(Tr::tr("It answered %1.").arg(reply->status) + u' ' + reason))};
}

} // namespace

Step<QString> accessTokenFor(const Federation &federation, transport::HttpClient &http)
{
    if (!federation.accessToken.isEmpty())
        co_return federation.accessToken;
    QString url = federation.tokenUrl;
    if (url.isEmpty()) {
        const HttpRequest discovery("GET", QUrl(federation.discoveryUrl));
        url = co_await ask(http, discovery, "token_endpoint");
    }
    HttpRequest request("POST", QUrl(url));
    Value form = federation.grant;
    // A public client has no secret, and names itself in the form.
    if (federation.clientSecret.isEmpty()) {
        form = form.with("client_id", federation.clientId);
    } else {
        request.headers.insert(
            "Authorization",
            "Basic " + (federation.clientId + u':' + federation.clientSecret).toUtf8().toBase64());
    }
    request.headers.insert("Content-Type", "application/x-www-form-urlencoded");
    request.body = queryText(form).toLatin1();
    co_return co_await ask(http, request, federation.tokenField);
}

} // namespace cyano::openstack
