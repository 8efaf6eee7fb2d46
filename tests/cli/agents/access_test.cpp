#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

/// `agents logs` and `agents ssh`.
class AccessTest : public QObject
{
    Q_OBJECT

    static QStringList ssh(const Hosted &host, const QStringList &command = {})
    {
        return QStringList{"agents", "ssh", "-d", "demo", host.agent()["node_instance_id"].string()}
               + command;
    }

private slots:
    void showsTheLogAndTheFolder_data() { addMethods(); }

    void showsTheLogAndTheFolder()
    {
        QFETCH(const QByteArray, method);
        Hosted host({.method = method});
        VERIFY_EXIT(host.install(), 0);
        QCOMPARE(host.agent()["folder"], Value(host.agentFolder()));
        QCOMPARE(host.agent()["service"], Value("none"));
        QVERIFY(host.project().run({"agents", "list"}).out.contains(host.agentFolder()));
        host.runOnHost("cat >> " + host.agentFolder() + "/log", QByteArray(100'000, 'x') + "\nzoë \x1b[2J\n");
        const QString shown = host.project().run({"agents", "logs", "-d", "demo"}).out;
        QVERIFY2(shown.contains("\nzoë ") && !shown.contains(u'\x1b'), qPrintable(shown.right(200)));

        // Now only a login can read it.
        host.runOnHost("sh " + host.agentFolder() + "/agent.sh stop");
        QTRY_COMPARE_WITH_TIMEOUT(host.state(), "lost", patience);
        QVERIFY(host.project().run({"agents", "logs", "-d", "demo"}).out.contains("zoë"));
        VERIFY_FAILS(host.project().run({"agents", "logs", "-d", "demo", "absent"}), "'absent' has no agent");
    }

    void runsACommandWithThePasswordAndThePinnedKey()
    {
        Hosted host({.config = "{key: '', password: {get_secret: password}}"});
        VERIFY_EXIT(host.install(), 0);
        const Ran ran = host.project().run(ssh(host, {"echo $HOME;", "echo oops >&2;", "exit 7"}));
        QCOMPARE(ran.status, 7);
        QCOMPARE(ran.out, host.home() + u'\n');
        QCOMPARE(ran.err, "oops\n");

        const auto shell = host.project().launch(ssh(host));
        shell->write("echo from $((6 * 7))\n");
        shell->closeWriteChannel();
        QCOMPARE(Project::finish(*shell).out, "from 42\n");

        host.ssh().changeHostKey();
        VERIFY_FAILS(host.project().run(ssh(host, {"touch", "entered"})), "host key changed");
        QVERIFY(!QFileInfo::exists(host.home("entered")));
    }

    void takesANodeForItsOnlyInstance()
    {
        Hosted host({});
        VERIFY_EXIT(host.install(), 0);
        const QString id = host.agent()["node_instance_id"].string();
        QCOMPARE(host.project().run({"agents", "ssh", "-d", "demo", "vm", "echo here"}).out, "here\n");
        for (const char *verb : {"logs", "validate", "restart"})
            VERIFY_EXIT(host.project().run({"agents", QString::fromLatin1(verb), "-d", "demo", "vm"}), 0);
        const Ran ran = host.project().run({"agents", "ssh", "-d", "demo", "app"});
        QVERIFY2(ran.err.contains("'app' has no agent. Name one of these agents: " + id),
                 qPrintable(ran.err));
    }

    void goesThroughAJumpHost()
    {
        const SshServer jump;
        Hosted host({.extra = QString("{jump_host: {host: 127.0.0.1, port: %1, key: '%2'}}")
                                  .arg(jump.port())
                                  .arg(jump.keyPath())});
        VERIFY_EXIT(host.install(), 0);
        const QStringList command = ssh(host, {"echo $HOME"});
        const int before = jump.loginCount();
        QCOMPARE(host.project().run(command).out, host.home() + u'\n');
        QCOMPARE(jump.loginCount(), before + 1);
    }

    void refusesWhereThereIsNoLogin()
    {
        Hosted host({.method = "provided", .config = "{key: ''}"});
        VERIFY_EXIT(host.install(), 0);
        VERIFY_FAILS(host.project().run(ssh(host)), "There is no login");
        host.runOnHost("sh " + host.agentFolder() + "/agent.sh stop");
        QTRY_COMPARE_WITH_TIMEOUT(host.state(), "lost", patience);
        VERIFY_FAILS(host.project().run({"agents", "logs", "-d", "demo"}), "there is no login");
    }
};

CYANO_TEST(AccessTest)

} // namespace cyano::test

#include "access_test.moc"
