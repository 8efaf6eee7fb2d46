#include "core/system/transport/crypto.h"
#include "tests/fixtures/remote_checks.h"
#include "tests/fixtures/ssh_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTcpServer>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;
using namespace std::chrono_literals;
using Cause = RemoteError::Cause;

namespace {

QString greetingOf(const SshLogin &login)
{
    const auto shell = runToEnd(connectSsh(login));
    return shell ? outputOf(**shell, "printf hello") : shell.error().message;
}

} // namespace

class SshTest : public QObject
{
    Q_OBJECT

    SshServer m_server;
    QTemporaryDir m_folder;

private slots:
    void logsInWithKeys_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("passphrase");
        QTest::newRow("ed25519") << QStringList{"-t", "ed25519"} << "";
        QTest::newRow("ed25519, locked") << QStringList{"-t", "ed25519", "-a", "2"} << "sésame";
        QTest::newRow("ECDSA") << QStringList{"-t", "ecdsa"} << "";
        QTest::newRow("RSA") << QStringList{"-t", "rsa", "-b", "2048"} << "";
        QTest::newRow("RSA in PEM, locked")
            << QStringList{"-t", "rsa", "-b", "2048", "-m", "PEM"} << "sesame";
        QTest::newRow("RSA in PKCS #8") << QStringList{"-t", "rsa", "-b", "2048", "-m", "PKCS8"} << "";
    }
    void logsInWithKeys()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, passphrase);
        SshLogin login = m_server.login();
        login.key = m_folder.filePath("my kéy");
        login.passphrase = passphrase;
        SshServer::makeKey(login.key, options + QStringList{"-N", passphrase});
        m_server.authorize(QString::fromUtf8(readFile(login.key + ".pub")));
        QCOMPARE(greetingOf(login), "hello");

        login.key = QString::fromUtf8("\xEF\xBB\xBF" + readFile(login.key).trimmed().replace("\n", "\r\n  "));
        QCOMPARE(greetingOf(login), "hello");

        if (!passphrase.isEmpty()) {
            login.passphrase = "wrong";
            VERIFY_REMOTE_ERROR(connectSsh(login), Cause::BadSettings, "passphrase is wrong");
            login.passphrase.clear();
            VERIFY_REMOTE_ERROR(connectSsh(login), Cause::BadSettings, "needs a passphrase");
        }
    }

    void logsInWithGeneratedKeys()
    {
        for (const Result<KeyPair> &pair : {generateEd25519Key(), runToEnd(generateRsaKey())}) {
            QVERIFY(pair);
            m_server.authorize(pair->publicKey);
            SshLogin login = m_server.login();
            login.key = pair->privateKey;
            QCOMPARE(greetingOf(login), "hello");
        }
    }

    void logsInWithPassword()
    {
        SshLogin login = m_server.login();
        login.password = m_server.password();
        login.key = generateEd25519Key()->privateKey;
        QCOMPARE(greetingOf(login), "hello");
        login.key.clear();
        login.password = "wrong";
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::PasswordRejected, "as 'tester': password rejected");

        const SshServer strict({"PasswordAuthentication no"});
        login.port = strict.port();
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::PasswordRejected, "only these methods: publickey");
    }

    void logsInWithAgent()
    {
        SshLogin login = m_server.login();
        login.key.clear();
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::BadSettings, "no key or password");

        const QString socket = m_folder.filePath("agent");
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", socket});
        qputenv("SSH_AUTH_SOCK", socket.toUtf8());
        const auto stop = qScopeGuard([&] {
            qunsetenv("SSH_AUTH_SOCK");
            agent.kill();
            agent.waitForFinished();
        });
        QVERIFY(agent.waitForReadyRead());
        for (const QString &key : {generateEd25519Key()->privateKey, m_server.key()}) {
            QProcess add;
            add.start("ssh-add", {"-q", "-"});
            add.write(key.toUtf8());
            add.closeWriteChannel();
            QVERIFY(add.waitForFinished());
            QCOMPARE(add.exitCode(), 0);
        }
        QCOMPARE(greetingOf(login), "hello");
    }

    void namesWhatIsWrongWithAKey()
    {
        SshLogin login = m_server.login();
        const KeyPair other = *generateEd25519Key();
        const auto with = [&](const QString &key) {
            login.key = key;
            return connectSsh(login);
        };
        VERIFY_REMOTE_ERROR(with(other.privateKey), Cause::KeyRejected, "key rejected");
        VERIFY_REMOTE_ERROR(with(other.publicKey), Cause::BadSettings, "is a public key");
        VERIFY_REMOTE_ERROR(with(other.privateKey.simplified()), Cause::BadSettings, "line breaks");
        VERIFY_REMOTE_ERROR(with(m_folder.filePath("absent")), Cause::BadSettings, "absent cannot be read");
        VERIFY_REMOTE_ERROR(with(QString(other.privateKey).remove(60, 200)), Cause::BadSettings, "damaged");
    }

    void namesAWrongUser()
    {
        SshLogin login = m_server.login();
        login.user = "stranger";
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::KeyRejected, "wrong user");

        const KeyPair key = *generateEd25519Key();
        m_server.authorize(
            R"(command="echo 'Please login as the user \"debian\" rather than the user \"tester\".'" )"
            + key.publicKey);
        login.user = m_server.user();
        login.key = key.privateKey;
        const auto shell = *runToEnd(connectSsh(login));
        VERIFY_REMOTE_ERROR(shell->run("true"), Cause::WrongUser, "wants 'debian'");
    }

    void namesAPortThatIsClosedOrSilent()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        SshLogin login = m_server.login();
        login.port = silent.serverPort();
        login.timeout = 500ms;
        int reached = 0;
        login.onReached = [&] { ++reached; };
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::TimedOut, "The port is open");
        QCOMPARE(reached, 1);

        silent.close();
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::Refused, "connection refused");
        QCOMPARE(reached, 1);
    }

    void refusesAChangedHostKey()
    {
        SshServer server;
        SshLogin login = server.login();
        login.hostKeys = (*runToEnd(connectSsh(login)))->hostKeys();
        QVERIFY(login.hostKeys.value(login.endpoint()).startsWith("ssh-ed25519 AAAA"));
        QCOMPARE(greetingOf(login), "hello");

        for (const QString &type : QStringList{"ed25519", "rsa"}) {
            server.changeHostKey(type);
            VERIFY_REMOTE_ERROR(connectSsh(login), Cause::HostKeyChanged, "host key changed, from SHA256:");
        }
        QCOMPARE(server.loginCount(), 2);
        login.hostKeys.clear();
        QCOMPARE(greetingOf(login), "hello");
    }

    void goesThroughAJumpHost()
    {
        SshServer jump;
        SshLogin login = m_server.login();
        login.jump = std::make_shared<SshLogin>(jump.login());
        const auto shell = runToEnd(connectSsh(login));
        VERIFY_REMOTE(shell);
        QCOMPARE((*shell)->hostKeys().size(), 2);
        const QByteArray bytes = noise(5'000'000);
        QVERIFY(runToEnd((*shell)->run("cat", bytes))->output == bytes);

        const auto waiting = std::move(*runToEnd((*shell)->start("cat")));
        jump.dropConnections();
        VERIFY_REMOTE_ERROR(waiting->read(), Cause::ConnectionLost, "connection lost");

        SshServer stopped;
        stopped.stop();
        login.port = stopped.port();
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::Unreachable, "the jump host cannot reach it");
        jump.stop();
        VERIFY_REMOTE_ERROR(connectSsh(login), Cause::Refused, "The jump host for");
    }

    void streamsBothWays()
    {
        const auto shell = *runToEnd(connectSsh(m_server.login()));
        const auto command = std::move(
            *runToEnd(shell->start("while read -r line; do echo \"<$line>\"; done; echo bye >&2; exit 7")));
        command->write("one\n");
        QCOMPARE(runToEnd(command->read())->output, "<one>\n");
        command->write("two\n");
        command->closeInput();
        const RemoteOutput rest = *runToEnd(command->finish());
        QCOMPARE(rest.output, "<two>\n");
        QCOMPARE(rest.errors, "bye\n");
        QCOMPARE(rest.status, 7);

        QCOMPARE(runToEnd(shell->run("kill -TERM $$"))->status, 143);
        QCOMPARE(runToEnd(shell->run("exit 3", noise(5'000'000)))->status, 3);
        const QString awkward = "it's \"é\"\n$(false) `x` \\";
        QCOMPARE(outputOf(*shell, "printf %s " + shellQuoted(awkward)), awkward);
    }

    void offersATerminal()
    {
        const auto shell = *runToEnd(connectSsh(m_server.login()));
        const auto command = std::move(*runToEnd(shell->startTerminal({}, "vt100", {90, 30})));
        command->write("echo $TERM $(stty size)\n");
        for (QByteArray seen; !seen.contains("vt100 30 90");)
            seen += runToEnd(command->read())->output;
        command->resize({120, 40});
        command->write("stty size; exit 3\n");
        const RemoteOutput rest = *runToEnd(command->finish());
        QVERIFY2(rest.output.contains("40 120"), rest.output.constData());
        QCOMPARE(rest.status, 3);
    }

    void keepsLargeStreamsApart()
    {
        // It also changes keys several times on the way.
        const SshServer server({"RekeyLimit 2M"});
        const auto shell = *runToEnd(connectSsh(server.login()));
        const QByteArray bytes = noise(3'000'000);
        std::vector<Remote<RemoteOutput>> runs;
        runs.reserve(4);
        for (int index = 0; index < 4; ++index)
            runs.push_back(shell->run(QLatin1String(index % 2 ? "cat >&2" : "cat"), bytes.mid(index)));
        const auto results = *runToEnd(together(std::move(runs)));
        for (int index = 0; index < 4; ++index) {
            VERIFY_REMOTE(results[index]);
            QVERIFY((index % 2 ? results[index]->errors : results[index]->output) == bytes.mid(index));
        }
    }

    void survivesAbandonedCommands()
    {
        const auto shell = *runToEnd(connectSsh(m_server.login()));
        for (int turns = 0; turns < 20; ++turns) {
            Remote<RemoteOutput> run = shell->run("cat; cat", noise(100'000));
            run.start([](const auto &) {});
            for (int turn = 0; turn < turns; ++turn)
                QCoreApplication::processEvents();
            run = {};
            QCOMPARE(outputOf(*shell, "printf alive"), "alive");
        }
    }

    void noticesALostConnection()
    {
        SshServer server;
        SshLogin login = server.login();
        auto shell = *runToEnd(connectSsh(login));
        auto command = std::move(*runToEnd(shell->start("cat")));
        server.dropConnections();
        VERIFY_REMOTE_ERROR(command->read(), Cause::ConnectionLost, "connection lost");
        QVERIFY(!shell->isOpen());
        VERIFY_REMOTE_ERROR(shell->run("true"), Cause::ConnectionLost, "connection lost");

        login.timeout = 3s;
        shell = *runToEnd(connectSsh(login));
        command = std::move(*runToEnd(shell->start("cat")));
        server.freezeConnections();
        VERIFY_REMOTE_ERROR(command->read(), Cause::ConnectionLost, "stopped answering");
    }

    void poolsSessions()
    {
        SshServer server;
        SshPool pool;
        std::vector<Remote<std::shared_ptr<RemoteShell>>> wanted;
        wanted.reserve(12);
        for (int index = 0; index < 12; ++index)
            wanted.push_back(pool.connect(server.login()));
        {
            const auto shells = *runToEnd(together(std::move(wanted)));
            std::vector<std::unique_ptr<RemoteCommand>> commands;
            for (int index = 0; index < 24; ++index) {
                auto command = runToEnd((*shells[index / 2])->start("cat"));
                VERIFY_REMOTE(command);
                commands.push_back(std::move(*command));
            }
            for (const auto &command : commands) {
                command->closeInput();
                QCOMPARE(runToEnd(command->finish())->status, 0);
            }
        }
        QCOMPARE(outputOf(**runToEnd(pool.connect(server.login())), "printf again"), "again");
        QCOMPARE(server.loginCount(), 3);

        SshLogin pinned = server.login();
        pinned.hostKeys.insert(pinned.endpoint(), generateEd25519Key()->publicKey);
        VERIFY_REMOTE_ERROR(pool.connect(pinned), Cause::HostKeyChanged, "host key changed");

        server.dropConnections();
        QTRY_COMPARE(outputOf(**runToEnd(pool.connect(server.login())), "printf anew"), "anew");
        QCOMPARE(server.loginCount(), 4);
    }
};

CYANO_TEST(SshTest)
#include "ssh_test.moc"
