#pragma once

#include "core/plugins/cloud/place.h"
#include "core/plugins/openstack/api.h"
#include "core/plugins/openstack/credentials.h"

#include <QDeadlineTimer>

namespace cyano::openstack {

/// A login to one project, which every operation with the same credentials shares: its token, catalog,
/// microversions and connections.
class Session
{
public:
    explicit Session(const Credentials &credentials);

    /// Makes one try, after logging in if there is no token or the cloud no longer takes it.
    Step<Value> send(const Request &request, const QString &region, const Trace &trace);
    Step<> logIn(const Trace &trace);

    /// Empty until it has logged in.
    QString projectId() const { return m_grant["project"]["id"].string(); }
    QString projectName() const { return m_grant["project"]["name"].string(); }
    QString userId() const { return m_grant["user"]["id"].string(); }
    bool offers(Service service, const QString &region) const { return bool(endpointOf(service, region)); }
    /// The one that the settings name, or empty.
    const QString &namedRegion() const { return m_credentials.region; }
    /// Never empty. The usual one is first: that which is named, or else that of Nova's first address.
    QStringList regions() const;
    cloud::Place placeIn(const QString &region) const;
    /// Whether the cloud has ever answered.
    bool hasAnswered() const { return m_hasAnswered; }

private:
    Result<QString> endpointOf(Service service, QString region) const;
    Step<transport::HttpReply> askForToken(const Trace &trace);
    QString withoutSecrets(QString message, const QByteArray &token = {}) const;
    Step<int> newestMicroversion(Service service, const QString &endpoint, const Trace &trace);
    Step<transport::HttpReply> exchange(Service service, transport::HttpRequest request, const Trace &trace);

    Credentials m_credentials;
    transport::HttpClient m_http;
    cloud::Turns m_turns;
    QByteArray m_token;
    /// What Keystone said with the token.
    Value m_grant;
    QDeadlineTimer m_renewal;
    /// Remembered briefly, so that many tasks with one wrong password do not lock the account.
    std::optional<Fault> m_refusal;
    QDeadlineTimer m_refusalEnd;
    /// By endpoint.
    QHash<QString, int> m_microversions;
    bool m_hasAnswered = false;
};

/// One session for each login.
class Sessions
{
public:
    std::shared_ptr<Session> of(const Credentials &credentials);

private:
    QHash<QByteArray, std::shared_ptr<Session>> m_sessions;
};

} // namespace cyano::openstack
