#include "tests/fixtures/remote_checks.h"
#include "tests/fixtures/ssh_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QDir>

namespace cyano::test {

using transport::connectSsh;
using transport::SshLogin;
using Why = transport::RemoteError::Cause;

#define VERIFY_LOGS_IN(login)                                                                                \
    do {                                                                                                     \
        const auto shell = runToEnd(connectSsh(login));                                                      \
        VERIFY_REMOTE(shell);                                                                                \
        QCOMPARE(outputOf(**shell, "printf in"), "in");                                                      \
    } while (false)

/// Logins by what is in ~/.ssh and ssh-agent. Each test has an empty home.
class SshUserSetupTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<QProcess> m_agent;

    QString path(const QString &name) const { return m_home->filePath(".ssh/" + name); }
    QString text(const QString &name) const { return QString::fromUtf8(readFile(path(name))); }
    void write(const QString &name, const QString &content) const { writeFile(path(name), content.toUtf8()); }

    /// Gives its line for authorized_keys.
    QString makeKey(const QString &name, const QString &type = "ed25519",
                    const QString &passphrase = {}) const
    {
        const QStringList size = type == u"rsa" ? QStringList{"-b", "2048"} : QStringList();
        SshServer::makeKey(path(name), QStringList{"-t", type, "-a", "1", "-N", passphrase} + size);
        return text(name + ".pub");
    }
    static void runTool(const QString &program, const QStringList &arguments)
    {
        QProcess tool;
        tool.start(program, arguments, QIODevice::ReadOnly);
        QVERIFY(tool.waitForFinished(120'000));
        QVERIFY2(tool.exitCode() == 0, tool.readAllStandardError().constData());
    }
    /// Puts the key in ssh-agent, and then gives its file a passphrase.
    void hold(const QString &name, const QStringList &format = {})
    {
        if (!m_agent) {
            m_agent = std::make_unique<QProcess>();
            m_agent->start("ssh-agent", {"-D", "-a", m_home->filePath("agent")});
            QVERIFY(m_agent->waitForReadyRead(120'000));
            qputenv("SSH_AUTH_SOCK", m_home->filePath("agent").toUtf8());
        }
        const QString copy = m_home->filePath("held");
        QFile::remove(copy);
        QVERIFY(QFile::copy(path(name), copy));
        runTool("ssh-add", {copy});
        runTool("ssh-keygen", QStringList{"-p", "-a", "1", "-N", "sesame", "-f", path(name)} + format);
    }
    static SshLogin keyless(const SshServer &server)
    {
        SshLogin login = server.login();
        login.key.clear();
        return login;
    }
    static SshLogin named(const QString &alias)
    {
        SshLogin login;
        login.host = alias;
        login.timeout = std::chrono::seconds(60);
        return login;
    }
    static QString entry(const QString &alias, const SshServer &server)
    {
        return QString("Host %1\n HostName 127.0.0.1\n Port %2\n User tester\n IdentityFile %3\n")
            .arg(alias, QString::number(server.port()), server.keyPath());
    }
    static QString knownAs(const SshServer &server) { return QString("[127.0.0.1]:%1 ").arg(server.port()); }

private slots:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/a home é-XXXXXX");
        QVERIFY(QDir().mkpath(path({})));
        qputenv("HOME", m_home->path().toUtf8());
    }
    void cleanup()
    {
        qunsetenv("SSH_AUTH_SOCK");
        if (const auto agent = std::move(m_agent)) {
            agent->kill();
            agent->waitForFinished();
        }
    }

    void followsTheConfigurationUnlessTheLoginSaysOtherwise()
    {
        SshServer server;
        server.authorize(makeKey("for 127.0.0.1"));
        write("config", QString("Host db\r\n HostName 127.0.0.1\r\n Port %1\r\n User tester\r\n"
                                " IdentityFile \"~/.ssh/for %h\"")
                            .arg(server.port()));
        VERIFY_LOGS_IN(named("db"));
        QCOMPARE((*runToEnd(connectSsh(named("db"))))->hostKeys().keys(), QStringList{"db:22"});

        SshLogin login = named("db");
        login.user = "other";
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::KeyRejected, "as 'other'");
        const SshServer second;
        login = named("db");
        login.port = second.port();
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::KeyRejected, second.login().endpoint());
        login.key = second.key();
        VERIFY_LOGS_IN(login);

        VERIFY_REMOTE_ERROR(connectSsh(named("db; id")), Why::BadSettings, "neither a host's name");
        write("config", "Hots db\n");
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::BadSettings, "Bad configuration option: hots");
    }

    void jumpsSeveralTimes()
    {
        const SshServer outer;
        SshServer inner;
        const SshServer server;
        write("config", entry("Outer", outer) + entry("inner", inner) + entry("db", server)
                            + QString(" ProxyJump Outer,tester@inner:%1\n").arg(inner.port()));
        transport::SshPool pool;
        SshLogin login = named("db");
        const auto shell = runToEnd(pool.connect(login));
        VERIFY_REMOTE(shell);
        QCOMPARE(outputOf(**shell, "printf in"), "in");
        QCOMPARE(QList({outer.loginCount(), inner.loginCount(), server.loginCount()}), QList({1, 1, 1}));
        login.hostKeys = (*shell)->hostKeys();
        QCOMPARE(login.hostKeys.size(), 3);

        inner.changeHostKey();
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::HostKeyRefused, "log in there once with ssh");
        write("known_hosts", knownAs(inner) + inner.hostKey());
        VERIFY_LOGS_IN(login);
        write("known_hosts", knownAs(outer) + inner.hostKey());
        VERIFY_REMOTE_ERROR(connectSsh(named("db")), Why::HostKeyRefused, "The jump host for");

        // The login's own jump host wins.
        login.jump = std::make_shared<SshLogin>(server.login());
        VERIFY_LOGS_IN(login);

        write("config", entry("a", outer) + " ProxyJump b\n" + entry("b", inner) + " ProxyJump a\n");
        VERIFY_REMOTE_ERROR(connectSsh(named("a")), Why::BadSettings, "in a circle");
    }

    void runsTheProxyCommand()
    {
        const SshServer proxy;
        const SshServer server;
        QFile::copy(proxy.keyPath(), path("proxy"));
        write(
            "config",
            entry("db", server)
                + QString(
                      " ProxyCommand ssh -F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "
                      "-i ~/.ssh/proxy -p %1 -W %h:%p %r@127.0.0.1\n")
                      .arg(proxy.port())
                + entry("broken", server) + " ProxyCommand absent-program\n" + entry("passing", server)
                + " ProxyCommand true\n ProxyUseFdpass yes\n");
        const auto shell = runToEnd(connectSsh(named("db")));
        VERIFY_REMOTE(shell);
        const QByteArray bytes = noise(1'000'000);
        QVERIFY(runToEnd((*shell)->run("cat", bytes))->output == bytes);
        QCOMPARE(proxy.loginCount(), 1);
        VERIFY_REMOTE_ERROR(connectSsh(named("broken")), Why::Unreachable, "absent-program");
        VERIFY_REMOTE_ERROR(connectSsh(named("passing")), Why::BadSettings, "ProxyUseFdpass");
        QCOMPARE(server.loginCount(), 1);
    }

    void triesTheDefaultKeys()
    {
        SshServer server;
        server.authorize(makeKey("id_ecdsa", "ecdsa", "sesame"));
        VERIFY_REMOTE_ERROR(connectSsh(keyless(server)), Why::BadSettings, "id_ecdsa. Add them with ssh-add");
        write("id_rsa", "damaged");
        server.authorize(makeKey("id_ed25519"));
        VERIFY_LOGS_IN(keyless(server));
        write("config", "Compression no\n");
        VERIFY_LOGS_IN(keyless(server));
    }

    void showsCertificates_data()
    {
        QTest::addColumn<QString>("type");
        for (const char *type : {"ed25519", "ecdsa", "rsa"})
            QTest::newRow(type) << QString::fromLatin1(type);
    }
    void showsCertificates()
    {
        QFETCH(QString, type);
        SshServer server;
        server.authorize("cert-authority " + makeKey("authority"));
        makeKey("mine", type);
        SshLogin login = server.login();
        login.key = "~/.ssh/mine";
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::KeyRejected, "key rejected");
        runTool("ssh-keygen", {"-s", path("authority"), "-I", "me", "-n", "tester", path("mine.pub")});
        VERIFY_LOGS_IN(login);

        QVERIFY(QFile::rename(path("mine-cert.pub"), path("elsewhere")));
        write("config", "IdentityFile ~/.ssh/mine\nCertificateFile ~/.ssh/elsewhere\n");
        VERIFY_LOGS_IN(keyless(server));
        hold("mine");
        VERIFY_LOGS_IN(keyless(server));
        QCOMPARE(server.log().count("-CERT SHA256"), 3);
    }

    void leavesAnEncryptedKeyToTheAgent()
    {
        SshServer server;
        SshLogin login = server.login();
        for (const QStringList &format : {QStringList(), QStringList{"-m", "PEM"}}) {
            server.authorize(makeKey("locked", "rsa"));
            QFile::remove(path("locked.pub"));
            hold("locked", format);
            login.key = path("locked");
            VERIFY_LOGS_IN(login);
        }
        qunsetenv("SSH_AUTH_SOCK");
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::BadSettings, "add the key to ssh-agent");
        write("config", "IdentityAgent \"" + m_home->filePath("agent") + "\"\n");
        VERIFY_LOGS_IN(login);
    }

    void namesMaxAuthTries()
    {
        SshServer server({"MaxAuthTries 2"});
        for (const QString &name : QStringList{"one", "two", "three"}) {
            makeKey(name);
            hold(name);
        }
        server.authorize(text("three.pub"));
        VERIFY_REMOTE_ERROR(connectSsh(keyless(server)), Why::KeyRejected, "MaxAuthTries");
        SshLogin login = keyless(server);
        login.password = server.password();
        VERIFY_LOGS_IN(login);
        write("config", "IdentityFile ~/.ssh/three.pub\n");
        VERIFY_LOGS_IN(keyless(server));

        write("config", "IdentityFile ~/.ssh/one\nIdentitiesOnly yes\n");
        VERIFY_REMOTE_ERROR(connectSsh(keyless(server)), Why::KeyRejected, "key rejected");
    }

    void givesBothKeyAndPassword()
    {
        SshServer server({"AuthenticationMethods publickey,password"});
        SshLogin login = server.login();
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::BadSettings, "wants a password as well");
        login.password = "wrong";
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::PasswordRejected, "key was accepted, but the password");
        login.password = server.password();
        VERIFY_LOGS_IN(login);
        server.authorize(makeKey("id_ed25519"));
        login.key.clear();
        VERIFY_LOGS_IN(login);

        const SshServer reversed({"AuthenticationMethods password,publickey"});
        login = reversed.login();
        login.password = reversed.password();
        VERIFY_LOGS_IN(login);
    }

    void heedsKnownHosts_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char *lines, const char *refusal) {
            QTest::newRow(QByteArray(lines).simplified().constData())
                << QString::fromUtf8(lines) << QString::fromUtf8(refusal);
        };
        row("[127.0.0.1]:PORT RIGHT", "");
        row("\xEF\xBB\xBF[127.0.0.1]:PORT WRONG\r\n", "known_hosts:1. Either the host was replaced");
        row("# old\n\nname,[127.0.0.?]:* WRONG", "known_hosts:3");
        row("[127.0.0.1]:PORT WRONG\n[127.0.0.1]:PORT RIGHT", "");
        row("[127.0.0.1]:PORT OTHERTYPE", "ssh-keygen -f");
        row("127.0.0.1 WRONG\n[127.0.0.1]:1 WRONG", "");
        row("*,![127.0.0.1]:PORT WRONG", "");
        row("#[127.0.0.1]:PORT WRONG\n[127.0.0.1]:PORT ssh-ed25519 damaged", "");
        row("[127.0.0.1]:PORT RIGHT\n@revoked * RIGHT", "revoked at");
        row("@revoked * WRONG", "");
        row("@cert-authority * WRONG", "no valid certificate");
        row("@cert-authority * WRONG\n[127.0.0.1]:PORT RIGHT", "");
        row("@cert-authority *.example.com WRONG", "");
    }
    void heedsKnownHosts()
    {
        QFETCH(QString, lines);
        QFETCH(QString, refusal);
        const SshServer server;
        lines.replace("PORT", QString::number(server.port()));
        lines.replace("OTHERTYPE", makeKey("other", "ecdsa").trimmed())
            .replace("WRONG", makeKey("wrong").trimmed());
        write("known_hosts", lines.replace("RIGHT", server.hostKey()));
        SshLogin login = server.login();
        if (refusal.isEmpty()) {
            VERIFY_LOGS_IN(login);
        } else {
            VERIFY_REMOTE_ERROR(connectSsh(login), Why::HostKeyRefused, refusal);
            QCOMPARE(server.loginCount(), 0);
            login.isMadeByDeployment = true;
            QCOMPARE(bool(runToEnd(connectSsh(login))), !refusal.contains("revoked"));
        }
        QCOMPARE(readFile(path("known_hosts")), lines.toUtf8());
    }

    void recordedKeyHoldsWhenAnAliasLeadsToAnotherKnownHost()
    {
        const SshServer first;
        const SshServer second;
        write("known_hosts", knownAs(first) + first.hostKey() + '\n' + knownAs(second) + second.hostKey());
        write("config", entry("db", first));
        SshLogin login = named("db");
        const auto shell = runToEnd(connectSsh(login));
        VERIFY_REMOTE(shell);
        login.hostKeys = (*shell)->hostKeys();
        write("config", entry("db", second));
        VERIFY_REMOTE_ERROR(connectSsh(login), Why::HostKeyChanged, "host key changed");
        QCOMPARE(second.loginCount(), 0);

        // A key of another type does not contradict the record.
        write("config", entry("db", first));
        write("known_hosts", knownAs(first) + makeKey("other", "ecdsa"));
        VERIFY_LOGS_IN(login);
    }

    void findsHashedAndAliasedHostsInOtherFiles()
    {
        SshServer server;
        write("known_hosts", knownAs(server) + server.hostKey() + '\n');
        runTool("ssh-keygen", {"-H", "-f", path("known_hosts")});
        QVERIFY(text("known_hosts").startsWith("|1|"));
        write("my hosts", "database " + server.hostKey());
        VERIFY_LOGS_IN(server.login());
        server.changeHostKey();
        VERIFY_REMOTE_ERROR(connectSsh(server.login()), Why::HostKeyRefused, "known_hosts:1");
        write("config", "Compression no\n");
        VERIFY_REMOTE_ERROR(connectSsh(server.login()), Why::HostKeyRefused, path("known_hosts:1"));

        write("config", "UserKnownHostsFile /dev/null \"~/.ssh/my hosts\"\n");
        VERIFY_LOGS_IN(server.login());
        write("config", text("config") + "HostKeyAlias Database\n");
        VERIFY_REMOTE_ERROR(connectSsh(server.login()), Why::HostKeyRefused, "my hosts' -R 'database'");
        write("config", "UserKnownHostsFile none\nStrictHostKeyChecking yes\n");
        VERIFY_REMOTE_ERROR(connectSsh(server.login()), Why::HostKeyRefused, "StrictHostKeyChecking");
    }

    void asksForTheKindOfKeyThatIsKnown()
    {
        const QTemporaryDir folder("/tmp/cyano-keys-XXXXXX");
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7755));
        SshServer::makeKey(folder.filePath("ecdsa"), {"-t", "ecdsa", "-N", ""});
        const SshServer server({"HostKey " + folder.filePath("ecdsa")});
        write("known_hosts", knownAs(server) + QString::fromUtf8(readFile(folder.filePath("ecdsa.pub"))));
        VERIFY_LOGS_IN(server.login());
    }

    void trustsTheUsersAuthority_data()
    {
        QTest::addColumn<QStringList>("terms");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("valid") << QStringList{"-n", "127.0.0.1"} << "";
        QTest::newRow("of another host") << QStringList{"-n", "other"} << "not a listed principal";
        QTest::newRow("expired") << QStringList{"-n", "127.0.0.1", "-V", "-2d:-1d"} << "expired";
    }
    void trustsTheUsersAuthority()
    {
        QFETCH(QStringList, terms);
        QFETCH(QString, refusal);
        const QTemporaryDir folder("/tmp/cyano-keys-XXXXXX");
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7755));
        const QString key = folder.filePath("host");
        SshServer::makeKey(key, {"-t", "ecdsa", "-N", ""});
        const QString authority = makeKey("authority");
        runTool("ssh-keygen",
                QStringList{"-s", path("authority"), "-h", "-I", "host"} + terms << key + ".pub");
        QFile::setPermissions(key + "-cert.pub", QFile::Permissions(0x6644));
        const SshServer server({"HostKey " + key, "HostCertificate " + key + "-cert.pub"});
        const SshServer jump;
        write("known_hosts", "@cert-authority " + knownAs(server) + authority);
        SshLogin login = server.login();
        for (int round = 0; round < 2; ++round, login.jump = std::make_shared<SshLogin>(jump.login())) {
            if (refusal.isEmpty())
                VERIFY_LOGS_IN(login);
            else
                VERIFY_REMOTE_ERROR(connectSsh(login), Why::HostKeyRefused, refusal);
        }
    }
};

CYANO_TEST(SshUserSetupTest)

} // namespace cyano::test

#include "ssh_user_setup_test.moc"
