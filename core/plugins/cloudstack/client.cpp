#include "core/plugins/cloudstack/client.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::cloudstack {

using namespace cloud;
using Effect = Fault::Effect;

namespace {

/// CloudStack's own codes, which it also gives as the HTTP status.
enum Code {
    Unauthorized = 401,
    ApiLimit = 429,
    BadParameter = 431,
    Internal = 530,
    ResourceUnavailable = 534,
    InUse = 536
};
enum JobStatus { Pending, Succeeded };

Fault faultOf(const QString &message, const Value &error)
{
    static const QRegularExpression missing("does not exist|unable to find",
                                            QRegularExpression::CaseInsensitiveOption);
    const qint64 code = error["errorcode"].toInteger();
    Fault fault(message.arg(text(error["errortext"]), QString::number(code)));
    fault.status = int(code);
    if (code == ApiLimit)
        fault.retry = Retry::MayHelp;
    else if (code == ResourceUnavailable || code == InUse)
        fault.retry = Retry::WhenFree;
    else if (code == BadParameter && error["errortext"].string().contains(missing))
        fault.isNotFound = true;
    return fault;
}

/// Whatever is not CloudStack's JSON is left unquoted, since a proxy's page may repeat the signed address.
Result<Value, Fault> understand(const QString &command, const transport::HttpReply &reply)
{
    const Result<Value> json = fromJson(reply.body);
    // The envelope's name is not always the command's.
    const bool isEnvelope = json && json->map().size() == 1 && json->map().at(0).name.endsWith(u"response");
    const Value body = isEnvelope ? json->map().at(0).value : Value();
    if (body.contains("errorcode")) {
        Fault refusal = faultOf(Tr::tr("CloudStack refused %1: %2 (error %3)").arg(command), body);
        if (refusal.status == Internal)
            refusal.effect = Effect::MayHaveHappened;
        if (refusal.status == Unauthorized)
            refusal.message +=
                u' ' + Tr::tr("Check the keys, and this machine's clock: a signature lasts ten minutes.");
        return Failure<Fault>{refusal};
    }
    if (isEnvelope && reply.succeeded())
        return body;
    Fault stranger =
        Fault::ofStatus(reply.status, Tr::tr("The answer to %1 has HTTP status %2, and is not CloudStack's.")
                                          .arg(command, QString::number(reply.status)));
    if (!stranger.retry.mayHelp())
        stranger =
            Fault(stranger.message + u' ' + Tr::tr("Check cs_api_url, which usually ends in /client/api."));
    if (const int seconds = reply.headers.value("retry-after").toInt(); seconds > 0)
        stranger.retry.pause = std::chrono::seconds(seconds);
    return Failure<Fault>{stranger};
}

} // namespace

Client::Client(const Account &account, std::chrono::milliseconds patience)
    : m_account(account),
      m_patience(patience),
      m_http(transport::TlsTrust{account.authorities, account.insecure})
{
}

Step<Value> Client::exchange(const QByteArray &method, const QString &command, const Value &parameters)
{
    const QByteArray form = m_account.sign(parameters.with("command", command));
    transport::HttpRequest request(method, m_account.url);
    request.headers.insert("Accept", "application/json");
    if (method == "GET") {
        request.url.setQuery(QString::fromLatin1(form));
    } else {
        request.headers.insert("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8");
        request.body = form;
    }
    const transport::HttpReply reply = co_await m_http.send(request);
    const Result<Value, Fault> answer = understand(command, reply);
    if (answer)
        co_return answer;
    Fault refusal = answer.error();
    const QByteArray signature = form.mid(form.lastIndexOf('=') + 1);
    for (const QString &spelling : {QString::fromLatin1(signature), QUrl::fromPercentEncoding(signature)})
        refusal.message.replace(spelling, "<signature>");
    co_return Failure<Fault>{refusal};
}

Step<Value> Client::send(const QString &command, const Value &parameters)
{
    // Only a POST has room for user data, keeps keys out of access logs, and is never repeated on the way.
    co_return co_await exchange("POST", command, parameters);
}

Step<Value> Client::read(const QString &command, const Value &parameters)
{
    for (Backoff backoff(m_patience);;) {
        const Result<Value, Fault> reply = co_await attempt(exchange("GET", command, parameters));
        if (reply)
            co_return reply;
        Fault refusal = reply.error();
        refusal.effect = Effect::None;
        co_await backoff.after(refusal);
    }
}

Step<Value> Client::awaitJob(const QString &command, const QString &jobId)
{
    for (Poll poll;;) {
        Result<void, Fault> waited =
            co_await attempt(poll.again(Tr::tr("The job %1 for %2 is still running.").arg(jobId, command)));
        Result<Value, Fault> job = Value();
        if (waited)
            job = co_await attempt(read("queryAsyncJobResult", object("jobid", jobId)));
        // CloudStack forgets a job a day after it has ended.
        if (!job && job.error().status == BadParameter)
            co_return Value();
        if (!waited || !job) {
            Fault unknown = waited ? job.error() : waited.error();
            unknown.effect = Effect::MayStillHappen;
            co_return Failure<Fault>{unknown};
        }
        const qint64 status = (*job)["jobstatus"].toInteger();
        const Value result = (*job)["jobresult"];
        if (status == Succeeded && text(result["success"]) == u"false")
            co_return fault(
                Tr::tr("The job %1 for %2 failed: %3").arg(jobId, command, text(result["displaytext"])));
        if (status == Succeeded)
            co_return result;
        if (status != Pending)
            co_return Failure<Fault>{
                faultOf(Tr::tr("The job %1 for %2 failed: %3 (error %4)").arg(jobId, command), result)};
    }
}

Step<Value> Client::withProject(const Value &parameters)
{
    if (m_account.project.isEmpty())
        co_return parameters;
    const QString id = co_await idOf(kinds::project, m_account.project);
    co_return parameters.with("projectid", id);
}

Step<ValueList> Client::list(const Kind &kind, const Value &filters)
{
    Value parameters = filters;
    if (kind.isInProject)
        parameters = co_await withProject(filters);
    ValueList all;
    for (qint64 page = 2;; ++page) {
        const Value reply = co_await read(QString::fromLatin1(kind.list), parameters);
        const ValueList records = reply[QString::fromLatin1(kind.key)].list();
        for (const Value &record : records)
            all.append(record.with("id", text(record[QString::fromLatin1(kind.idField)])));
        if (records.isEmpty() || all.size() >= reply["count"].toInteger())
            co_return all;
        // The first page is as long as the server allows, which is not known in any other way.
        if (page == 2)
            parameters = parameters.with("pagesize", qint64(records.size()));
        parameters = parameters.with("page", page);
    }
}

Value resourceIn(const Kind &kind, const Value &reply)
{
    const Value record = reply.map().size() == 1 ? reply.map().at(0).value : Value();
    return record.isMap() ? record.with("id", text(record[QString::fromLatin1(kind.idField)])) : Value();
}

} // namespace cyano::cloudstack
