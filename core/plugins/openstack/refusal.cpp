#include "core/plugins/openstack/refusal.h"

#include "core/base/json.h"
#include "core/base/tr.h"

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

} // namespace

QString requestIdOf(const transport::HttpReply &reply)
{
    return QString::fromLatin1(
        reply.headers.value("x-openstack-request-id", reply.headers.value("x-compute-request-id")));
}

Fault refusalOf(const QString &service, const transport::HttpRequest &request,
                const transport::HttpReply &reply)
{
    constexpr int longestReason = 600;
    const QString reason = reasonIn(reply.body).simplified().left(longestReason);
    QString message = Tr::tr("%1 answered %2 to %3 %4: %5")
                          .arg(service, QString::number(reply.status), QString::fromLatin1(request.method),
                               request.url.path(), reason.isEmpty() ? Tr::tr("It gave no reason.") : reason);
    if (const QString id = requestIdOf(reply); !id.isEmpty())
        message += u' ' + Tr::tr("(request %1)").arg(id);
    Fault fault = Fault::ofStatus(reply.status, message);
    if (reply.status < 500 && passes(request, reply.status, reason))
        fault.kind = Fault::Kind::Busy;
    fault.retryAfter = std::chrono::seconds(reply.headers.value("retry-after").toInt());
    return fault;
}

} // namespace cyano::openstack
