#pragma once

#include "core/base/value.h"
#include "tests/fixtures/http_server.h"

namespace cyano::test {

/// Enough of Keystone, Neutron, Nova and Glance to go wrong on demand. It keeps whatever it is given, and
/// checks little but tokens. Requests are named as `POST /networks`, with `ID` for an id.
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
    };

    explicit FakeOpenStack(const QSslConfiguration *tls = nullptr);

    QString authUrl() const { return m_server.url("/identity/v3"); }
    /// The inside of a flow mapping for `client_config`.
    QByteArray login() const;

    /// Takes YAML, and gives the id.
    QString add(const QString &collection, const QString &fields);
    void change(const QString &collection, const QString &id, const Value &fields);
    QStringList namesIn(const QString &collection) const;

    inline static const QString password = "open-sesame-1";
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

private:
    struct Answer
    {
        int status = 200;
        Value body;
    };

    void serve(QTcpSocket *socket);
    Answer logIn(const Value &auth);
    Answer answer(const ReceivedRequest &request, const QStringList &path);
    Answer page(const QString &collection, const QString &query) const;
    Answer usage() const;
    Value store(const QString &collection, const Value &fields);

    HttpServer m_server;
    QByteArray m_validToken;
    int m_serial = 0;
};

} // namespace cyano::test
