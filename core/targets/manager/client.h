#pragma once

#include "core/base/value.h"
#include "core/plugins/cloud/waiting.h"
#include "core/system/transport/http_client.h"
#include "core/targets/manager/profile.h"

#include <QVersionNumber>

namespace cyano::manager {

using cloud::Fault;
using cloud::fault;
using cloud::Step;

/// One call of the REST API: `Request("GET", "deployments", id).only("id,inputs")`.
class Request
{
public:
    Request(const char *method, const QString &collection) : m_method(method), m_path(collection) {}
    Request(const char *method, const QString &collection, const QString &id,
            const QString &part = QString());

    Request &with(const char *parameter, const QString &value);
    Request &withEach(const char *parameter, const QStringList &values);
    Request &only(const QString &fields) { return with("_include", fields); }
    Request &page(qint64 offset, qint64 size);
    Request &sending(const char *field, const Value &value);
    Request &uploading(const QString &path, std::function<void(qint64 sent, qint64 total)> onProgress);
    Request &downloading(const QString &path);
    /// Its answer is not waited for long, and going without it is no outage.
    Request &dispensable();

private:
    friend class Client;

    QByteArray m_method;
    QString m_path;
    QString m_id;
    QByteArrayList m_query;
    ValueMap m_fields;
    QString m_upload;
    std::function<void(qint64, qint64)> m_onProgress;
    QString m_download;
    bool m_isDispensable = false;
};

/// How many items a list has, on all its pages.
qint64 totalOf(const Value &page);

/// Talks to one manager as one user. A fault is `isNotFound` only if the manager itself says so, and has a
/// status only if the manager gave it. It belongs to one thread.
class Client
{
public:
    /// A token spares the manager from hashing the password for each request, but is itself a request.
    enum class Session { Brief, Lasting };

    Client(Profile profile, Session session) : m_profile(std::move(profile)), m_session(session) {}

    const Profile &profile() const { return m_profile; }

    /// Known once a request has been answered.
    bool isAtLeast(int major, int minor) const { return m_version >= QVersionNumber(major, minor); }

    /// Sends it once; again only if it was turned away for an expired token.
    Step<Value> send(Request request);
    /// For a look at work that has begun and must be seen to its end: it waits out a short outage.
    Step<Value> readPatiently(Request request);
    /// The items of every page.
    Step<ValueList> readAll(Request request);
    /// Revokes the token that this client was given.
    Step<> logOut();

    /// Hears after each request why the manager is unusable, or an empty text if it answered.
    std::function<void(const QString &problem)> onOutcome;
    std::chrono::seconds readTimeout{20};

private:
    Step<Value> sendAuthorised(Request request);
    Step<transport::HttpHeaders> authorise();
    Step<> prepare();
    Step<> checkVersion(transport::HttpHeaders headers);
    Step<Value> exchange(Request request, transport::HttpHeaders headers);

    Profile m_profile;
    Session m_session;
    std::optional<transport::HttpClient> m_http;
    cloud::Turns m_turns;
    QVersionNumber m_version;
    QByteArray m_token;
    QString m_tokenId;
    /// Refused credentials are not offered again, since that would lock the account.
    std::optional<Fault> m_refusal;
};

QString illegalId(const QString &id);
/// What a reply that is no success means, and what to do about it.
Fault faultOf(const Profile &profile, const transport::HttpReply &reply);
Fault faultOf(const Profile &profile, const transport::HttpError &error);

} // namespace cyano::manager
