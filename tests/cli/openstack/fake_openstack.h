#pragma once

#include "core/base/value.h"
#include "tests/fixtures/http_server.h"

namespace cyano::test {

/// Enough of Keystone, Neutron, Nova, Glance and an OpenID Connect provider to go wrong on demand. It keeps
/// whatever it is given, and checks little but tokens. What a request makes is seen only from its project and
/// region, and a key pair only by its user. The user `admin` sees every project. Each service lists the
/// regions One and Two in its own order, and words its errors as the real one does. Requests are named as
/// `POST /networks`, with `ID` for an id.
class FakeOpenStack
{
public:
    struct Mishap
    {
        static constexpr int drop = -1;
        static constexpr int hang = -2;

        int status = 503;
        QString reason;
        /// Whether the request has its effect all the same.
        bool acts = false;
        /// If given, a proxy answers with these, and the reason is its whole page.
        QByteArray headers;
    };

    explicit FakeOpenStack(const QSslConfiguration *tls = nullptr);

    QString authUrl() const { return m_server.url("/identity/v3"); }
    QString url(const QString &path) const { return m_server.url(path); }
    /// The inside of a flow mapping for `client_config`.
    QByteArray login() const;

    /// Takes YAML, and gives the id.
    QString add(const QString &collection, const QString &fields);
    void change(const QString &collection, const QString &id, const Value &fields);
    QStringList namesIn(const QString &collection) const;

    inline static const QString password = "open-sesame-1";
    inline static const QString providerPassword = "single-sign-on-1";
    inline static const QString accessToken = "access-token-1";
    QMap<QString, ValueList> collections;
    /// Each befalls one request, in order.
    QMap<QString, QList<Mishap>> mishaps;
    QStringList requests;
    /// The last request of each name.
    QMap<QString, ReceivedRequest> received;
    /// By Neutron's and Nova's names.
    QMap<QString, int> quotas;
    int pageSize = 100;
    QString newestNova = "2.93";
    /// As with Nova's `reclaim_instance_interval`.
    bool deletesSoftly = false;

private:
    struct Answer
    {
        int status = 200;
        Value body;
    };

    struct Caller
    {
        QString user;
        QString project;
        QString region;

        bool sees(const Value &item) const;
    };

    void serve(QTcpSocket *socket);
    Answer logIn(const Value &auth);
    Answer grant(const Caller &caller);
    Answer signOn(const ReceivedRequest &request, const QString &step);
    Answer make(const Caller &caller, const QString &collection, Value fields);
    Answer answer(const ReceivedRequest &request, const QStringList &path);
    Answer page(const Caller &caller, const QString &collection, const QString &query) const;
    Answer usage() const;
    Value store(const QString &collection, const Value &fields);

    HttpServer m_server;
    QMap<QByteArray, Caller> m_tokens;
    QByteArray m_lastToken;
    int m_serial = 0;
};

} // namespace cyano::test
