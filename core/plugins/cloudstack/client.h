#pragma once

#include "core/plugins/cloud/records.h"
#include "core/plugins/cloud/waiting.h"
#include "core/plugins/cloudstack/account.h"
#include "core/plugins/cloudstack/kinds.h"
#include "core/system/transport/http_client.h"

namespace cyano::cloudstack {

using cloud::Fault;
using cloud::Step;

/// CloudStack's API for one account. Every record that it gives has an `id`.
class Client
{
public:
    /// `patience` is how long a read is tried again for.
    Client(const Account &account, std::chrono::milliseconds patience);

    const Account &account() const { return m_account; }

    /// Asks once for a change. The reply has a `jobid` if the command is asynchronous.
    Step<Value> send(const QString &command, const Value &parameters);
    /// The job's result. Unless the job itself has failed, a fault says that it may still happen.
    Step<Value> awaitJob(const QString &command, const QString &jobId);

    /// Every page.
    Step<ValueList> list(const Kind &kind, const Value &filters = Value());
    /// Those that have these fields.
    Step<ValueList> listLike(const Kind &kind, const Value &likeness);
    /// Null if it is gone. Waits while a job is at work on it.
    Step<Value> fetch(const Kind &kind, const QString &id);
    /// Fails unless exactly one matches.
    Step<Value> find(const Kind &kind, const QString &nameOrId, const Value &filters = Value());
    /// The same, asked once a run, for what no workflow changes: zones, offerings and templates.
    Step<Value> findOnce(const Kind &kind, const QString &nameOrId, const Value &filters = Value());
    Step<QString> idOf(const Kind &kind, const QString &nameOrId, const Value &filters = Value());
    Step<Value> withProject(const Value &parameters);
    /// The reply to a command that only reads, asked once a run.
    Step<Value> readOnce(const QString &command, const Value &parameters = Value());
    /// Whether the account may remove a machine for good. A role can still forbid it.
    Step<bool> mayExpunge();

private:
    Step<Value> exchange(const QByteArray &method, const QString &command, const Value &parameters);
    Step<Value> read(const QString &command, const Value &parameters);
    Step<ValueList> listById(const Kind &kind, const QString &id, const Value &filters);

    Account m_account;
    std::chrono::milliseconds m_patience;
    transport::HttpClient m_http;
    QHash<QString, Value> m_known;
    cloud::Turns m_lookups;
};

/// The resource in a reply or a job's result, whose key is not always the one that lists use.
Value resourceIn(const Kind &kind, const Value &reply);

} // namespace cyano::cloudstack
