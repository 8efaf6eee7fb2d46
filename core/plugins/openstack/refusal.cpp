#include "core/plugins/openstack/refusal.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QRegularExpression>

namespace cyano::openstack {

using cloud::Fault;

namespace {

/// Each service has its own wrapping, and a proxy in between answers in HTML.
QString reasonIn(const QByteArray &body)
{
    static const QRegularExpression markup("<[^>]*>");
    const Result<Value> json = fromJson(body);
    if (!json)
        return QString::fromUtf8(body).replace(markup, " ");
    if (const ValueList &errors = (*json)["errors"]["errors"].list(); !errors.isEmpty())
        return errors.first()["message"].string();
    if ((*json)["message"].isString())
        return QString((*json)["message"].string()).replace("<br />", " ");
    for (const Entry &wrapped : json->map()) {
        if (wrapped.value["message"].isString())
            return wrapped.value["message"].string();
    }
    return (*json)["type"].string();
}

bool passes(const transport::HttpRequest &request, int status, const QString &reason)
{
    using Pattern = QRegularExpression;
    // These wait for a subnet or a router that the blueprint makes at the same time.
    static const Pattern early("is not reachable from subnet|requires a subnet in order to boot");
    static const Pattern lasting("quota|already|duplicate|exists|in use|no more|in vm_state (?!building)",
                                 Pattern::CaseInsensitiveOption);
    if (status != 409)
        return reason.contains(early);
    const bool removes =
        request.method == "DELETE" || request.url.path().endsWith(u"remove_router_interface");
    return removes || !reason.contains(lasting);
}

/// A proxy answers 404 too, and so does a service for a path that it does not serve.
bool saysItIsMissing(Service service, const transport::HttpReply &reply)
{
    const Result<Value> json = fromJson(reply.body);
    const Value body = json ? *json : Value();
    switch (service) {
    case Service::Network:
        return body.contains("NeutronError") && body["NeutronError"]["type"].string() != u"HTTPNotFound";
    case Service::Identity:
        return body["error"]["code"].toInteger() == 404;
    case Service::Image:
        return !requestIdOf(reply).isEmpty() || body["code"].string().startsWith(u"404 ");
    case Service::Dns:
        return body["type"].string().endsWith(u"_not_found");
    default:
        return body.contains("itemNotFound");
    }
}

/// It is a number of seconds, or a date by the cloud's clock.
std::chrono::seconds pauseAskedIn(const transport::HttpReply &reply)
{
    const auto dateIn = [&](const QByteArray &header) {
        return QDateTime::fromString(QString::fromLatin1(reply.headers[header]).replace("GMT", "+0000"),
                                     Qt::RFC2822Date);
    };
    const QDateTime end = dateIn("retry-after");
    const QDateTime now = dateIn("date").isValid() ? dateIn("date") : QDateTime::currentDateTimeUtc();
    return std::chrono::seconds(
        std::max<qint64>(0, end.isValid() ? now.secsTo(end) : reply.headers["retry-after"].toInt()));
}

} // namespace

QString requestIdOf(const transport::HttpReply &reply)
{
    return QString::fromLatin1(
        reply.headers.value("x-openstack-request-id", reply.headers.value("x-compute-request-id")));
}

Fault refusalOf(Service service, const QString &name, const transport::HttpRequest &request,
                const transport::HttpReply &reply)
{
    constexpr int longestReason = 600;
    const QString reason = reasonIn(reply.body).simplified().left(longestReason);
    QString message = Tr::tr("%1 answered %2 to %3 %4: %5")
                          .arg(name, QString::number(reply.status), QString::fromLatin1(request.method),
                               request.url.path(), reason.isEmpty() ? Tr::tr("It gave no reason.") : reason);
    if (const QString id = requestIdOf(reply); !id.isEmpty())
        message += u' ' + Tr::tr("(request %1)").arg(id);
    if (reply.headers.contains("location"))
        message += u' '
                   + Tr::tr("It points to %1, where the request was not sent.")
                         .arg(QString::fromUtf8(reply.headers["location"]));
    Fault fault = Fault::ofStatus(reply.status, message);
    if (reply.status < 500 && passes(request, reply.status, reason)) {
        fault.retry = Retry::WhenFree;
        fault.isNotFound = false;
    }
    if (const auto pause = pauseAskedIn(reply); pause.count() > 0)
        fault.retry.pause = pause;
    // Older services limit the rate with 413.
    if (reply.status == 413 && fault.retry.pause)
        fault.retry.advice = Retry::MayHelp;
    if (fault.isNotFound && !saysItIsMissing(service, reply)) {
        fault.isNotFound = false;
        // A proxy's page may go away, as when the service behind it is being restarted.
        if (requestIdOf(reply).isEmpty())
            fault.retry.advice = Retry::MayHelp;
    }
    return fault;
}

} // namespace cyano::openstack
