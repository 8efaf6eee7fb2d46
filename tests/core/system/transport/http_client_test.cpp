#include "core/system/transport/http_client.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTcpSocket>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;

class HttpClientTest : public QObject
{
    Q_OBJECT

    static Result<HttpReply, HttpError> send(const HttpRequest &request)
    {
        HttpClient client;
        return runToEnd(client.send(request));
    }

private slots:
    void init() { useNoProxy(); }

    void givesAnyStatusWithItsBody()
    {
        HttpServer server;
        HttpRequest request("PATCH", server.serve("/a", "taken", "409 Conflict", "X-Request-Id: 7\r\n"));
        request.headers = {{"X-Token", "t"}};
        request.body = "change";
        const auto reply = send(request);
        QCOMPARE(reply->status, 409);
        QCOMPARE(reply->body, "taken");
        QCOMPARE(reply->headers["x-request-id"], "7");
        QCOMPARE(server.lastRequest().method, "PATCH");
        QCOMPARE(server.lastRequest().headers["x-token"], "t");
        QCOMPARE(server.lastRequest().body, "change");

        request.url = server.serve("/b", "who?", "401 Unauthorized", "WWW-Authenticate: Keystone uri=x\r\n");
        QCOMPARE(send(request)->status, 401);
    }

    void sendsABodyOnlyOnce()
    {
        HttpServer server;
        HttpRequest request("POST", server.handle("/drop", [](QTcpSocket *socket) { socket->close(); }));
        request.body = "{}";
        QVERIFY(send(request).error().mayHaveArrived());
        QCOMPARE(server.requests().size(), 1);
    }

    void saysWhetherTheRequestMayHaveArrived()
    {
        HttpServer server;
        HttpRequest request("GET", server.handle("/silent?signature=abc", [](QTcpSocket *) {}));
        request.timeout = std::chrono::milliseconds(50);
        QCOMPARE(send(request).error().cause, HttpError::Cause::TimedOut);
        server.stop();
        request.timeout = std::chrono::minutes(1);
        const HttpError refused = send(request).error();
        QVERIFY(!refused.mayHaveArrived() && refused.retry.mayHelp());
        QVERIFY(!refused.message.contains(u"abc"));
    }

    void keepsHeadersFromOtherHosts()
    {
        HttpServer server;
        HttpServer other;
        const QByteArray location = "Location: " + other.serve("/there", "content").toUtf8() + "\r\n";
        HttpRequest request("GET", server.serve("/here", "", "302 Found", location));
        QCOMPARE(send(request)->body, "content");
        request.headers = {{"X-Token", "t"}};
        const auto reply = send(request);
        QVERIFY(!reply || reply->status == 302);
        QCOMPARE(other.requests().size(), 1);
    }

    void movesFiles()
    {
        const QTemporaryDir folder;
        const QByteArray content = QByteArray("0123456789").repeated(50'000);
        HttpServer server;
        HttpRequest request("PUT", server.serve("/file", content));
        request.uploadFrom = writeFile(folder.filePath("up"), content);
        request.downloadTo = folder.filePath("down");
        QVERIFY(send(request)->body.isEmpty());
        QVERIFY(server.lastRequest().body == content);
        QVERIFY(readFile(request.downloadTo) == content);

        request.downloadTo.clear();
        request.maxBytes = 1000;
        QCOMPARE(send(request).error().cause, HttpError::Cause::TooLarge);
    }
};

CYANO_TEST(HttpClientTest)
#include "http_client_test.moc"
