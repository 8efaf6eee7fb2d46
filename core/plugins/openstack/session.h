#pragma once

#include "core/plugins/openstack/api.h"
#include "core/plugins/openstack/credentials.h"
#include "core/transport/http_client.h"

#include <QDeadlineTimer>

namespace cyano::openstack {

/// A login to one project, which every operation with the same credentials shares: its token, catalog,
/// microversions and connections.
class Session
{
public:
    explicit Session(const Credentials &credentials);

    /// Makes one try, after logging in if there is no token or the cloud no longer takes it.
    Step<Value> send(const Request &request, const Trace &trace);
    Step<> logIn(const Trace &trace);

    /// Empty until it has logged in.
    QString projectId() const { return m_grant["project"]["id"].string(); }
    QString projectName() const { return m_grant["project"]["name"].string(); }
    bool offers(Service service) const { return bool(endpointOf(service)); }
    /// Whether the cloud has ever answered.
    bool hasAnswered() const { return m_hasAnswered; }

private:
    Result<QString> endpointOf(Service service) const;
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
    QMap<Service, int> m_microversions;
    bool m_hasAnswered = false;
};

} // namespace cyano::openstack
