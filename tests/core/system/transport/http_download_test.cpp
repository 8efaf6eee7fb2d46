#include "core/system/transport/http_download.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QLoggingCategory>
#include <QProcess>
#include <QSslConfiguration>
#include <QSslKey>
#include <QTcpSocket>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;
using namespace std::chrono_literals;

class HttpDownloadTest : public QObject
{
    Q_OBJECT

    static Result<QByteArray> get(const QString &url, const DownloadLimits &limits = {})
    {
        return downloadAll({QUrl(url)}, limits).takeFirst();
    }

private slots:
    void init() { useNoProxy(); }

    void followsRedirects()
    {
        HttpServer server;
        server.serve("/new", "content");
        const Result<QByteArray> result = get(server.serve("/old", "", "302 Found", "Location: /new\r\n"));
        QCOMPARE(*result, "content");
        QVERIFY(get(server.serve("/loop", "", "302 Found", "Location: /loop\r\n"))
                    .error()
                    .contains(u"redirects"));
    }

    void namesEachCauseOfFailure()
    {
        HttpServer server;
        QCOMPARE(get(server.url("/absent")).error(), "The server answered 404 Not Found.");
        QVERIFY(get("file:///blueprint.yaml").error().contains(u"not an http"));
        QVERIFY(
            get(server.handle("/silent", [](QTcpSocket *) {}), {100ms}).error().contains(u"within 0.1 s"));
        const auto breakOff = [](QTcpSocket *socket) {
            socket->write("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nhalf");
            socket->disconnectFromHost();
        };
        QVERIFY(get(server.handle("/cut", breakOff)).error().contains(u"closed"));
        server.stop();
        QVERIFY(get(server.url("/gone")).error().contains(u"refused"));
    }

    void logsNoSecret()
    {
        static QString logged;
        HttpServer server;
        const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext &, const QString &line) { logged += line + u'\n'; });
        QVERIFY(get(server.serve("/quiet", "content")));
        const QString byDefault = logged;
        QLoggingCategory::setFilterRules("cyano.*.debug=true");
        const QString address = server.url("/hush?key=hush#hush").replace("//", "//hush:hush@");
        std::ignore = get(address);
        server.stop();
        std::ignore = get(address);
        QLoggingCategory::setFilterRules({});
        qInstallMessageHandler(usual);
        QCOMPARE(byDefault, "");
        QVERIFY2(logged.contains(u"GET http://127.0.0.1") && logged.contains(u"404")
                     && logged.contains(u"refused"),
                 qPrintable(logged));
        QVERIFY2(!logged.contains(u"hush"), qPrintable(logged));
    }

    void stopsAtTheSizeLimit()
    {
        HttpServer server;
        const DownloadLimits limits{.maxBytes = 4096};
        QVERIFY(get(server.serve("/fits", QByteArray(4096, 'x')), limits));
        const auto announce = [](QTcpSocket *socket) {
            socket->write("HTTP/1.1 200 OK\r\nContent-Length: 5000\r\n\r\n");
        };
        const auto stream = [](QTcpSocket *socket) {
            socket->write("HTTP/1.1 200 OK\r\n\r\n" + QByteArray(5000, 'x'));
        };
        const QByteArray squeezed = makeArchive(ArchiveFormat::TarGz, {{"a", QByteArray(100'000, 'x')}});
        for (const QString &url :
             {server.serve("/whole", QByteArray(4097, 'x')), server.handle("/announced", announce),
              server.handle("/endless", stream),
              server.serve("/squeezed", squeezed, "200 OK", "Content-Encoding: gzip\r\n")}) {
            const Result<QByteArray> result = get(url, limits);
            QVERIFY2(!result, qPrintable(url));
            QCOMPARE(result.error(), "It is larger than the limit of 4 kB.");
        }
    }

    void downloadsSideBySide()
    {
        // Nothing is answered until all have asked.
        HttpServer server;
        QMap<QByteArray, QTcpSocket *> waiting;
        QList<QUrl> urls;
        for (const QByteArray &name : QByteArrayList{"a", "b", "c"}) {
            urls.append(
                QUrl(server.handle(QString::fromUtf8('/' + name), [&waiting, name](QTcpSocket *socket) {
                    waiting.insert(name, socket);
                    for (const QByteArray &key : waiting.size() == 3 ? waiting.keys() : QByteArrayList())
                        HttpServer::respond(waiting.value(key), key);
                })));
        }
        const QList<Result<QByteArray>> results = downloadAll(urls);
        QCOMPARE(*results[0] + *results[1] + *results[2], "abc");
    }

    void hangsUpWhenCancelled()
    {
        HttpServer server;
        QTcpSocket *connection = nullptr;
        const QUrl url(server.handle("/silent", [&](QTcpSocket *socket) { connection = socket; }));
        QVERIFY(downloadAll({url}, {}, [&] { return connection != nullptr; })
                    .first()
                    .error()
                    .contains(u"cancelled"));
        QTRY_COMPARE_WITH_TIMEOUT(connection->state(), QAbstractSocket::UnconnectedState, 60'000);
    }

    void usesTheSystemProxy()
    {
        HttpServer origin;
        HttpServer proxy;
        const QString url = origin.serve("/types.yaml", "direct");
        proxy.serve(url, "proxied");
        qputenv("http_proxy", proxy.url().toUtf8());
        QCOMPARE(*get(url), "proxied");
        qputenv("no_proxy", "127.0.0.1");
        QCOMPARE(*get(url), "direct");
    }

    void checksCertificates()
    {
        const QTemporaryDir folder;
        QProcess openssl;
        openssl.setWorkingDirectory(folder.path());
        openssl.startCommand(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
            "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem");
        if (!openssl.waitForFinished(60'000))
            QSKIP("The openssl program, which makes the server's certificate, is not installed.");
        const QByteArray certificate = readFile(folder.filePath("certificate.pem"));
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(certificate));
        tls.setPrivateKey(QSslKey(readFile(folder.filePath("key.pem")), QSsl::Ec));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        HttpServer server(&tls);
        const QString url = server.serve("/types.yaml", "content");

        QCOMPARE(*get(url, {.trustedCertificates = certificate}), "content");
        QVERIFY(get(url).error().contains(u"self-signed"));

        HttpServer plain;
        const QString moved = plain.serve("/moved", {}, "302 Found", "Location: " + url.toUtf8() + "\r\n");
        QVERIFY(get(moved, {.trustedCertificates = certificate}));
    }
};

CYANO_TEST(HttpDownloadTest)
#include "http_download_test.moc"
