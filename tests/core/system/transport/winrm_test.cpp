#include "tests/fixtures/remote_checks.h"
#include "tests/fixtures/winrm_server.h"
#include "tests/support/testing.h"

#include "core/system/transport/winrm_messages.h"
#include "tests/support/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;
using Cause = RemoteError::Cause;
using Method = WinRmLogin::Method;

class WinRmTest : public QObject
{
    Q_OBJECT

    static void addServers()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("method");
        QTest::newRow("stock Windows") << QStringList() << "NTLM";
        QTest::newRow("NTLM over HTTPS") << QStringList{"--https", "--basic"} << "NTLM";
        QTest::newRow("Basic over HTTP")
            << QStringList{"--basic", "--no-ntlm", "--allow-unencrypted", "--chunked"} << "Basic";
        QTest::newRow("Basic over HTTPS") << QStringList{"--https", "--basic", "--no-ntlm"} << "Basic";
    }

private slots:
    void runsCommands_data() { addServers(); }
    void runsCommands()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, method);
        const WinRmServer server(options);
        WinRmLogin login = server.login();
        int reached = 0;
        login.onReached = [&] { ++reached; };
        {
            const auto shell = runToEnd(connectWinRm(login));
            VERIFY_REMOTE(shell);
            QCOMPARE(outputOf(**shell, "printf %s '<é> & \"%1\"'"), "<é> & \"%1\"");
            const QByteArray bytes = noise(1'500'000);
            const auto ran = runToEnd((*shell)->run("cat; echo bye >&2; exit 7", bytes));
            VERIFY_REMOTE(ran);
            QVERIFY(ran->output == bytes);
            QCOMPARE(ran->errors, "bye\n");
            QCOMPARE(ran->status, 7);
        }
        QCOMPARE(reached, 1);
        QVERIFY(server.log().contains("login by " + method));
        QVERIFY(server.log().contains("code page 65001"));
        finishWinRm();
        QVERIFY(server.log().contains("deleted"));

        login.password = "wrong";
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::PasswordRejected, "as 'Admin': password rejected");
    }

    void triesARejectedPasswordFourTimesFarApart_data() { addServers(); }
    void triesARejectedPasswordFourTimesFarApart()
    {
        QFETCH(QStringList, options);
        const WinRmServer server(options);
        const QTemporaryDir folder;
        WinRmLogin login = server.login();
        login.password = "wrong";
        login.triesFolder = folder.path();
        const auto rejectionsAfterBurst = [&] {
            std::vector<Remote<std::shared_ptr<RemoteShell>>> logins;
            std::generate_n(std::back_inserter(logins), 6, [&] { return connectWinRm(login); });
            std::ignore = runToEnd(together(std::move(logins)));
            return server.log().count("rejected");
        };
        const auto letPass = [&](int seconds) {
            const QString path = QDir(folder.path()).entryInfoList(QDir::Files).value(0).filePath();
            QJsonObject count = QJsonDocument::fromJson(readFile(path)).object();
            count["last"] = QDateTime::currentSecsSinceEpoch() - seconds;
            writeFile(path, QJsonDocument(count).toJson());
        };
        QCOMPARE(rejectionsAfterBurst(), 1);
        for (const auto &[seconds, rejections] :
             QList<std::pair<int, int>>{{20, 2}, {20, 2}, {60, 3}, {60, 3}, {150, 4}, {1500, 4}}) {
            letPass(seconds);
            QCOMPARE(rejectionsAfterBurst(), rejections);
        }
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::PasswordRejected, "account is not locked");
        login.password = server.password();
        VERIFY_REMOTE(runToEnd(connectWinRm(login)));
    }

    void triesHttpsAsWellAsHttp()
    {
        WinRmServer plain;
        WinRmServer secure({"--https"});
        WinRmLogin login = plain.login();
        login.securePort = secure.port();
        QVERIFY((*runToEnd(connectWinRm(login)))->hostKeys().isEmpty());
        finishWinRm();
        plain.stop();
        login.hostKeys = (*runToEnd(connectWinRm(login)))->hostKeys();
        QCOMPARE(login.hostKeys.keys(), QStringList{secure.login().endpoint()});
        finishWinRm();

        secure.stop();
        WinRmLogin fresh = login;
        fresh.hostKeys.clear();
        VERIFY_REMOTE_ERROR(connectWinRm(fresh), Cause::Refused,
                            QString("Port %1 is not open either").arg(secure.port()));
        plain.start();
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::Refused, secure.login().endpoint());
    }

    void theMockServesAnotherClient_data() { addServers(); }
    void theMockServesAnotherClient()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, method);
        const WinRmServer server(options);
        const WinRmLogin login = server.login();
        QProcess client;
        client.setProcessChannelMode(QProcess::MergedChannels);
        client.start("/usr/bin/python3",
                     {"-B", sourcePath("tests/fixtures/winrm/client.py"),
                      QLatin1String(login.https ? "https://" : "http://") + login.endpoint(),
                      method.toLower(), "echo hello; exit 3"});
        client.write(server.password().toUtf8());
        client.closeWriteChannel();
        QVERIFY(client.waitForFinished(120'000));
        QCOMPARE(QString::fromUtf8(client.readAll()), "hello\n");
        QCOMPARE(client.exitCode(), 3);
    }

    void streamsBothWays()
    {
        const WinRmServer server;
        WinRmLogin login = server.login();
        login.user = "MOCK\\Admin";
        const auto shell = *runToEnd(connectWinRm(login));
        // The pause outlasts a request for output.
        const auto command =
            std::move(*runToEnd(shell->start("read -r a; echo $a; read -r b; sleep 4.5; echo $b")));
        command->write("one\n");
        QCOMPARE(runToEnd(command->read())->output, "one\n");
        command->write("two\n");
        QCOMPARE(runToEnd(shell->run("exit 3", noise(500'000)))->status, 3);
        QCOMPARE(runToEnd(command->finish())->output, "two\n");
        VERIFY_REMOTE_ERROR(shell->run(QString(8192, u'x')), Cause::BadSettings, "at most 8191");
    }

    void namesFailures()
    {
        WinRmServer server({"--basic"});
        WinRmLogin login = server.login();
        login.method = Method::Basic;
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::PasswordRejected, "AllowUnencrypted");
        login.method = Method::Ntlm;
        login.path = "other";
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::Protocol, "no WinRM at /other");

        const auto shell = *runToEnd(connectWinRm(server.login()));
        const auto idle = *runToEnd(connectWinRm(server.login()));
        const auto command = std::move(*runToEnd(shell->start("cat")));
        server.stop();
        VERIFY_REMOTE_ERROR(command->finish(), Cause::ConnectionLost, "connection lost");
        QVERIFY(!shell->isOpen());
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::Refused, "connection refused");
        server.start();
        VERIFY_REMOTE_ERROR(idle->run("true"), Cause::ConnectionLost, "closed the shell");

        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        login.port = silent.serverPort();
        login.timeout = std::chrono::milliseconds(500);
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::TimedOut, "The port is open");
    }

    void refusesAChangedCertificate()
    {
        WinRmServer server({"--https"});
        WinRmLogin login = server.login();
        login.hostKeys = (*runToEnd(connectWinRm(login)))->hostKeys();
        QVERIFY(runToEnd(connectWinRm(login)));
        login.method = Method::Basic;
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::PasswordRejected, "only these methods: Negotiate");
        server.stop();
        server.start();
        VERIFY_REMOTE_ERROR(connectWinRm(login), Cause::HostKeyChanged, "host key changed");
        QVERIFY(!server.log().contains("login"));
    }

    void readsWhatOnlyWindowsSends()
    {
        const auto crashed = WinRmAnswer::read(
            "<Envelope><CommandState State='x/Done'><ExitCode>3221225477</ExitCode></CommandState></Envelope>");
        QCOMPARE(crashed->output.status, int(0xC0000005));
        const auto denied = WinRmAnswer::read(
            "<Envelope><Fault><Reason><Text/></Reason><WSManFault Code='5'><Message><ProviderFault>Access is denied. </ProviderFault></Message></WSManFault></Fault></Envelope>");
        QCOMPARE(denied->fault, "Access is denied.");
        QVERIFY(!WinRmAnswer::read("<html/>"));
        QVERIFY(powerShellCommand("é").endsWith(" -EncodedCommand 6QA="));
    }
};

CYANO_TEST(WinRmTest)
#include "winrm_test.moc"
