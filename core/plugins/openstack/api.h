#pragma once

#include "core/base/value.h"
#include "core/plugins/cloud/ownership.h"
#include "core/plugins/cloud/records.h"
#include "core/plugins/openstack/collections.h"

namespace cyano::openstack {

using cloud::Fault;
using cloud::Step;

class Session;
class Sessions;

inline constexpr std::chrono::seconds preflightPatience{2};

/// The loggers of OpenStack's Python libraries, by whose names blueprints choose what they want to hear.
enum class Topic { Requests, Retries, Waiting, Settings };
using Trace = std::function<void(Topic topic, const QString &message)>;
inline void ignoreTrace(Topic, const QString &) {}

struct Request
{
    Request(Service service, QByteArray method, QString path, Value body = Value())
        : service(service), method(std::move(method)), path(std::move(path)), body(std::move(body))
    {
    }

    Service service;
    QByteArray method;
    /// Below the service's versioned address. It may have a query.
    QString path;
    Value body;
    /// The minor part of the microversion to ask for if the cloud has it, or 0 for that of Queens.
    int microversion = 0;
    QByteArray contentType = "application/json";
    QString uploadFrom;
    /// False if it must not be sent again once it may have had its effect.
    bool isRepeatable = true;
};

/// OpenStack's resources, in the same terms for every service. What may pass is tried again.
class Api
{
public:
    explicit Api(std::shared_ptr<Session> session, Trace trace = ignoreTrace,
                 std::chrono::milliseconds patience = cloud::usualPatience);

    Api withPatience(std::chrono::milliseconds patience) const;
    /// An empty one stands for the session's usual region.
    Api inRegion(const QString &region) const;

    /// Every request does this by itself.
    Step<> logIn();
    const Session &session() const { return *m_session; }

    Step<Value> send(const Request &request);
    Step<Value> send(Service service, const QByteArray &method, const QString &path,
                     const Value &body = Value());
    /// For undoing something: it is no fault if what the path names has gone.
    Step<> sendUnlessGone(Service service, const QByteArray &method, const QString &path,
                          const Value &body = Value());
    Step<QString> projectId();
    Step<bool> offers(Service service);

    Step<Value> get(const Collection &collection, const QString &id);
    /// Null if there is none.
    Step<Value> getIfAny(const Collection &collection, const QString &id);
    /// From every page.
    Step<ValueList> list(const Collection &collection, const Value &query = Value());
    /// Those whose fields are exactly these.
    Step<ValueList> findLike(const Collection &collection, const Value &likeness);
    /// Fails as not found if there is none, and lists them if there are several.
    Step<Value> find(const Collection &collection, const QString &nameOrId, const Value &within = Value());
    /// Takes what looks like an id on trust.
    Step<QString> idOf(const Collection &collection, const QString &nameOrId, const Value &within = Value());

    /// Is not repeated; see cloud::Purchase.
    Step<Value> create(const Collection &collection, const Value &fields, int microversion = 0);
    Step<Value> update(const Collection &collection, const QString &id, const Value &changes);
    Step<Value> act(const Collection &collection, const QString &id, const QString &action,
                    const Value &arguments = Value());
    /// Ends when it has gone, or at once if it had.
    Step<> remove(const Collection &collection, const QString &id);
    /// This must outlive it.
    cloud::Supplier supplierOf(const Collection &collection);

    enum class Look { Now, AfterPause };
    /// The resource, once nothing is being done to it.
    Step<Value> settle(const Collection &collection, const QString &id, Look first = Look::AfterPause);
    /// The same, but it fails with the cloud's reason unless the resource then has one of the statuses.
    Step<Value> settleAs(const Collection &collection, const QString &id, const QString &statuses,
                         Look first = Look::AfterPause);
    Step<> pause(cloud::Poll &poll, const QString &state);

private:
    Step<> retry(cloud::Backoff &backoff, const Fault &fault);
    Step<Value> failWithReason(const Collection &collection, const Value &resource);

    std::shared_ptr<Session> m_session;
    Trace m_trace;
    std::chrono::milliseconds m_patience;
    QString m_region;
};

/// A map as a query or a form. A list repeats its key.
QString queryText(const Value &query);
bool looksLikeId(const QString &text);
/// `the server web (ID)`.
QString describe(const Collection &collection, const Value &resource);
/// Whether its status is one of these words, which are in lower case and parted by spaces.
bool hasStatus(const Value &resource, const QString &statuses);

} // namespace cyano::openstack
