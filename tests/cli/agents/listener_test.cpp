#include "core/deployment/store/store.h"
#include "core/hosts/fleet/link.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/listener/listener_address.h"
#include "core/hosts/registry/config.h"
#include "tests/cli/agents_support/hosted.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace cyano::test {

using namespace agents;
using namespace std::chrono_literals;

class ListenerTest : public QObject
{
    Q_OBJECT

    static QString programFolder() { return QFileInfo(programPath("cyano")).path(); }
    static QByteArray credential(char digit) { return QByteArray(64, digit); }

    DialBack invite(const QString &instance)
    {
        m_dial = *inviteHost(*m_registry, {m_key, instance, "provided", {.name = instance}}, programFolder());
        if (const auto listening = runToEnd(checkListener(m_dial.address, programFolder())); !listening)
            qFatal("%s", qPrintable(listening.error().message));
        return m_dial;
    }

    Record record(const QString &instance) { return m_registry->find(m_key, instance)->value(); }

    std::unique_ptr<QSslSocket> dial(bool encrypted = true) const
    {
        const ListenerAddress address = *ListenerAddress::parse(m_dial.address);
        auto socket = std::make_unique<QSslSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->setPeerVerifyMode(QSslSocket::VerifyNone);
        socket->connectToHost(address.host, address.port);
        socket->waitForConnected(patience);
        if (encrypted) {
            socket->startClientEncryption();
            socket->waitForEncrypted(patience);
        }
        return socket;
    }

    int statusOf(const QByteArray &request) const
    {
        const auto socket = dial();
        socket->write(request);
        while (!socket->canReadLine() && socket->waitForReadyRead(patience)) {
        }
        return socket->readLine().split(' ').value(1).toInt();
    }

    int ask(const QByteArray &line, const QByteArray &bearer = {}, const QByteArray &body = {},
            qint64 claimed = -1) const
    {
        return statusOf(line + " HTTP/1.1\r\nAuthorization: Bearer " + bearer + "\r\nContent-Length: "
                        + QByteArray::number(claimed < 0 ? body.size() : claimed) + "\r\n\r\n" + body);
    }

    int enrol(const QString &token, char digit) const
    {
        return ask("POST /v1/enrol", credential(digit), token.toLatin1());
    }

    std::unique_ptr<Registry> m_registry;
    QString m_key;
    DialBack m_dial;

private slots:
    void init()
    {
        qunsetenv("CYANO_AGENT_ADDRESS");
        m_registry = std::make_unique<Registry>();
        m_key = QString::fromLatin1(QTest::currentTestFunction());
        QVERIFY(QDir().mkpath(store::folderOf({.key = m_key})));
    }

    void cleanup() { QDir(store::folderOf({.key = m_key})).removeRecursively(); }

    void tokenIsGoodOnce()
    {
        const QString token = invite("a").token;
        QCOMPARE(invite("a").token, token);
        QCOMPARE(ask("GET /v1/install/" + QByteArray(48, '0')), 403);
        QCOMPARE(enrol(QString(48, u'0'), '1'), 403);
        QCOMPARE(enrol({}, '1'), 403);
        QCOMPARE(ask("POST /v1/enrol", "short", token.toLatin1()), 401);
        QCOMPARE(ask("GET /v1/install/" + token.toLatin1()), 200);
        QCOMPARE(record("a").stage, Stage::Authenticated);
        QCOMPARE(enrol(token, '1'), 200);
        QCOMPARE(record("a").stage, Stage::Installed);
        // The answer may have been lost.
        QCOMPARE(enrol(token, '1'), 200);
        QCOMPARE(enrol(token, '2'), 403);
        QCOMPARE(ask("GET /v1/install/" + token.toLatin1()), 403);
        QCOMPARE(ask("GET /v1/agent", credential('1')), 200);
        QCOMPARE(ask("GET /v1/agent", credential('2')), 401);
        QCOMPARE(ask("GET /v1/agent", token.toLatin1()), 401);

        QCOMPARE(enrol(invite("a").token, '2'), 200);
        QCOMPARE(ask("GET /v1/agent", credential('1')), 401);
    }

    void releasedBootCommandNeverChanges()
    {
        QCOMPARE(
            posixDialect().releasedBootCommand("install", {"192.0.2.7:5671", "TOKEN", "PIN"}),
            "curl -fsSgk --noproxy 192.0.2.7 --retry 60 --retry-delay 5 --retry-connrefused --connect-timeout 10 "
            "--pinnedpubkey sha256//PIN https://192.0.2.7:5671/v1/install/TOKEN | sh");
    }

    void expiredTokenIsRefused()
    {
        const QString token = invite("a").token;
        invite("b");
        QVERIFY(openTicket(*m_registry, **m_registry->ticket(token), 1, 0ms, programFolder()));
        QCOMPARE(ask("GET /v1/install/" + token.toLatin1()), 403);
        QCOMPARE(enrol(token, '3'), 403);
        QVERIFY(record("a").problem.contains("expired"));
    }

    void hostServesOnlyItself()
    {
        QCOMPARE(enrol(invite("a").token, '4'), 200);
        const QString others = invite("b").token;
        QCOMPARE(enrol(others, '4'), 403);
        QCOMPARE(enrol(others, '5'), 200);

        const auto link = makeListenerLink(record("b").id, m_dial.address, programFolder());
        const auto channel = runToEnd(link->open());
        Reaching<Message> attached = (*channel)->ask({.verb = "attach", .subject = "job-1"});
        QByteArray heard;
        attached.start([&](const auto &request) { heard = request->body; });
        QTRY_COMPARE_WITH_TIMEOUT(ask("POST /v1/jobs/job-1/0/hello", credential('4'), "from a"), 403,
                                  patience);
        QCOMPARE(ask("POST /v1/jobs/job-2/0/hello", credential('5')), 410);
        const auto rightful = dial();
        rightful->write("POST /v1/jobs/job-1/0/hello HTTP/1.1\r\nAuthorization: Bearer " + credential('5')
                        + "\r\nContent-Length: 6\r\n\r\nfrom b");
        QTRY_COMPARE_WITH_TIMEOUT(heard, "from b", patience);
    }

    void badRequestsAreRefused()
    {
        QCOMPARE(enrol(invite("a").token, '6'), 200);
        QCOMPARE(ask("POST /v1/enrol", credential('7'), {}, 5000), 413);
        QCOMPARE(ask("POST /v1/jobs/job/1/output", credential('6'), {}, 20'000'000), 413);
        QCOMPARE(ask("POST /v1/jobs/job/1/output", credential('7'), {}, 1000), 401);
        QCOMPARE(statusOf("GET /v1/agent HTTP/1.1\r\nPadding: " + QByteArray(9000, 'x')), 431);
        QCOMPARE(statusOf("POST /v1/enrol HTTP/1.1\r\nContent-Length: -1\r\n\r\n"), 400);
        QCOMPARE(statusOf("POST /v1/enrol HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"), 411);
        QCOMPARE(statusOf("\r\n\r\n"), 400);
        for (const char *path :
             {"/", "/etc/passwd", "/v1/agent/../../agents.db", "/v1/install/..%2f..", "/v1/install/"})
            QCOMPARE(ask(QByteArray("GET ") + path, credential('6')), 404);
    }

    void stalledClientsHoldUpNobody()
    {
        const QString token = invite("a").token;
        std::vector<std::unique_ptr<QSslSocket>> stalled;
        stalled.reserve(300);
        for (int count = 0; count < 300; ++count) {
            stalled.push_back(dial(count % 30 == 0));
            stalled.back()->write(count % 30 == 0 ? "POST /v1/enrol HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf"
                                                  : "\x16\x03");
            stalled.back()->flush();
        }
        QCOMPARE(enrol(token, '8'), 200);
        QTRY_COMPARE_WITH_TIMEOUT(stalled.front()->state(), QAbstractSocket::UnconnectedState, patience);
    }

    void blockTokenServesItsMachines()
    {
        Ticket wanted{.deploymentKey = m_key, .owner = "module", .block = "aws_instance.web"};
        wanted.placement = {.name = "web", .service = "detach"};
        const Ticket ticket = *standingTicket(*m_registry, wanted);
        QCOMPARE(standingTicket(*m_registry, wanted)->token, ticket.token);
        QVERIFY(!ticket.isOpen());
        QVERIFY(openTicket(*m_registry, ticket, 2, 1h, programFolder()));
        QVERIFY(runToEnd(checkListener(ticket.dials, programFolder())));
        DialBack dial = *dialBackFor(*m_registry, ticket);
        for (const bool isWindows : {false, true})
            QVERIFY(!Dialect::of(isWindows)
                         .command("install", dial)
                         .contains(QRegularExpression("['\"$%\\\\\n#]|: ")));

        const auto boot = [&](Hosted &host) {
            return host
                .runOnHost(posixDialect().command("install", dial) + " && "
                           + posixDialect().command("booted", dial))
                .errors;
        };
        Hosted first({});
        Hosted second({});
        Hosted third({});
        QCOMPARE(boot(first), QByteArray());
        QCOMPARE(boot(second), QByteArray());
        const auto ready = [&] {
            return std::ranges::count_if(*m_registry->agents(m_key), [](const Record &each) {
                return each.hasBooted && each.stage == Stage::Connected;
            });
        };
        QTRY_COMPARE_WITH_TIMEOUT(ready(), 2, patience);
        QVERIFY(boot(third).contains("spent"));
        const QList<Record> machines = *m_registry->agents(m_key);
        QVERIFY(machines[0].machine != machines[1].machine && !machines[0].hostName.isEmpty());
        QVERIFY(m_registry->rename(machines[1].id, "vm"));
        QCOMPARE(record("vm").block, "aws_instance.web");

        dial.keyPin = dial.certificatePin;
        QVERIFY(boot(third).contains("public key does not match"));
    }

    void rootHandsTheAgentToItsUser()
    {
        const QTemporaryDir folder;
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7755));
        const Placement placement{false, "agent", folder.path(), "nobody", "detach"};
        m_dial = *inviteHost(*m_registry, {m_key, "a", "init_script", placement}, programFolder());
        QVERIFY(runToEnd(checkListener(m_dial.address, programFolder())));
        // As cloud-init runs it, with no HOME.
        const QString userData = QString::fromUtf8(posixDialect().userData(m_dial));
        QCOMPARE(QProcess::execute("env", {"-i", "PATH=/usr/sbin:/usr/bin:/bin", "sh", "-c", userData}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(record("a").stage, Stage::Connected, patience);
        const QString self = QFileInfo(folder.path()).owner();
        const QFileInfo process("/proc/"
                                + QString::fromLatin1(readFile(folder.filePath("agent/pid")).trimmed()));
        const QString owner = process.owner();
        QVERIFY(runToEnd(
            makeListenerLink(record("a").id, m_dial.address, programFolder())->order("remove", 2min)));
        QCOMPARE(owner, self == u"root" ? QString("nobody") : self);
    }

    void newerRecordsAreLeftAlone()
    {
        const Project project("\n  db: {type: Part}");
        QDir().mkpath(project.home());
        const QString file = project.home() + "/agents.db";
        {
            store::Database database(file);
            QVERIFY(database.open() && database.number("PRAGMA user_version = 99"));
        }
        const QByteArray before = readFile(file);
        VERIFY_FAILS(project.run({"agents", "list"}), "newer Cyanotype");
        QCOMPARE(readFile(file), before);
    }
};

CYANO_TEST(ListenerTest)

} // namespace cyano::test

#include "listener_test.moc"
