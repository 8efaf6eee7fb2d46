#include "core/base/json.h"
#include "tests/cli/agents_support/hosted.h"

#include <QTcpServer>

namespace cyano::test {

const bool onWindows = false;

class LoginTest : public QObject
{
    Q_OBJECT

private slots:
    void logsInWithRsaKeyFromSecretAndItsPassphrase()
    {
        Hosted host({.config = "{key: {get_secret: key}}", .extra = "{passphrase: {get_secret: phrase}}"});
        const QString key = host.home("rsa");
        SshServer::makeKey(key, {"-t", "rsa", "-b", "2048", "-N", "open sesame"});
        host.ssh().authorize(QString::fromUtf8(readFile(key + ".pub")));
        host.project().environment.insert("CYANO_SECRET_key", QString::fromUtf8(readFile(key)));
        host.project().environment.insert("CYANO_SECRET_phrase", "open sesame");
        VERIFY_EXIT(host.install(), 0);
        QVERIFY(host.ssh().log().contains("ssh2: RSA"));
        QCOMPARE(host.ssh().loginCount(), 1);
        QCOMPARE(host.project().filesWith("open sesame"), QStringList());

        host.project().environment.remove("CYANO_SECRET_key");
        QVERIFY(host.agent()["problem"].string().contains("cannot be probed"));
    }

    void logsInWithPasswordThroughJumpHost()
    {
        const SshServer jump;
        const Value through = ValueMap{{"host", "127.0.0.1"}, {"port", jump.port()}, {"key", jump.keyPath()}};
        Hosted host({.config = "{key: '', password: {get_secret: password}}",
                     .extra = "{jump_host: " + QString::fromUtf8(toJson(through)) + '}'});
        VERIFY_EXIT(host.install(), 0);
        QVERIFY(host.isWaiting());
        QVERIFY(host.ssh().log().contains("Accepted password"));
        QCOMPARE(jump.loginCount(), 1);
    }

    void waitsForThePort()
    {
        Hosted host({.extra = "{install_timeout: 120}"});
        host.ssh().stop();
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.agent()["problem"].string().contains("refused"), patience);
        QCOMPARE(host.state(), "waiting");
        host.ssh().start();
        const Ran ran = Project::finish(*install);
        VERIFY_EXIT(ran, 0);
        QVERIFY2(
            ran.err.contains(QRegularExpression("(?s)Port reachable.*Authenticated.*Installed.*Connected")),
            ran.said());
    }

    void failuresNameStageAndCause()
    {
        Hosted closed({.extra = "{install_timeout: 0.1}"});
        closed.ssh().stop();
        VERIFY_FAILS(closed.install(), "'Waiting for its port'", "refused");
        VERIFY_EXIT(closed.uninstall(), 0);

        Hosted stranger({});
        SshServer::makeKey(stranger.ssh().keyPath());
        VERIFY_FAILS(stranger.install(), "'Port reachable'", "key", "tester");
        QCOMPARE(stranger.state(), "reachable");

        Hosted image(
            {.serverOptions = {
                 R"(ForceCommand echo 'Please login as the user "ubuntu" rather than the user "tester".'; exit 142)"}});
        VERIFY_FAILS(image.install(), "'Authenticated'", "ubuntu");

        Hosted full({.extra = "{basedir: /proc/nowhere}"});
        VERIFY_FAILS(full.install(), "'Authenticated'", "/proc/nowhere");

        Hosted silent({.method = "init_script", .extra = "{install_timeout: 0.2}"});
        VERIFY_FAILS(silent.install(), "'Waiting to dial back'", "never dialled back", "loopback");
    }

    void changedHostKeyIsRefusedUntilAccepted()
    {
        Hosted host({});
        VERIFY_EXIT(host.install(), 0);
        host.ssh().changeHostKey();
        VERIFY_FAILS(host.project().start("execute_operation", {"operation=upkeep.run"}), "was not started",
                     "changed");
        QCOMPARE(host.state(), "lost");
        VERIFY_FAILS(host.project().run({"agents", "reinstall", "-d", "demo"}), "--accept-host-key");
        QCOMPARE(readFile(host.home("trace")), QByteArray("ran\n"));
        VERIFY_EXIT(host.project().run({"agents", "reinstall", "-d", "demo", "--accept-host-key"}), 0);
        QCOMPARE(host.state(), "connected");
    }

    void hostThatIsGoneCanStillBeUninstalled()
    {
        Hosted host({});
        VERIFY_EXIT(host.install(), 0);
        host.ssh().stop();
        const Ran ran = host.uninstall();
        VERIFY_EXIT(ran, 0);
        QVERIFY2(ran.err.contains("was not removed from its host"), ran.said());
    }

    void runsManyAtOnceWithinItsLimit()
    {
        Hosted host({.config = "{max_workers: 12}", .rest = R"(
  part:
    type: cloudify.nodes.Root
    capabilities: {scalable: {properties: {default_instances: 30}}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
    interfaces: {cloudify.interfaces.lifecycle: {create: part.sh}})"});
        host.project().write("part.sh", R"sh(ls "$CYANO_JOB/.." | wc -l >> ~/counts
until [ "$(wc -l < ~/counts)" -ge 12 ]; do sleep 0.05; done
for n in 1 2 3; do ctx instance runtime-properties "n$n" "$(ctx instance id)" & done; wait)sh");
        VERIFY_EXIT(host.install(), 0);
        const QByteArrayList counts = readFile(host.home("counts")).trimmed().split('\n');
        QCOMPARE(counts.size(), 30);
        QVERIFY(std::ranges::all_of(counts, [](const QByteArray &count) { return count.toInt() <= 12; }));
        const Value parts = host.project().query({"node-instances", "list", "-d", "demo", "-n", "part"});
        for (const Value &part : parts.list())
            QCOMPARE(part["runtime_properties"],
                     Value(ValueMap{{"n1", part["id"]}, {"n2", part["id"]}, {"n3", part["id"]}}));
    }

    void preflightSaysWhatIsMissing()
    {
        const auto project = [](const QByteArray &config) {
            auto made = std::make_unique<Project>(
                "\n  vm: {type: cloudify.nodes.Compute, properties: {agent_config: " + config + "}}");
            made->environment.remove("SSH_AUTH_SOCK");
            return made;
        };
        VERIFY_FAILS(project("{install_method: remote}")->install(), "an ip, a user, a key or a password",
                     "Nothing was run");
        VERIFY_FAILS(project("{install_method: telepathy}")->install(), "'telepathy'", "init_script");

        const auto dialling = project("{install_method: provided, extra: {install_timeout: 0.1}}");
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        for (const auto &[address, cause] :
             {std::pair<QString, QString>("nonsense", "is not HOST:PORT"),
              {"0.0.0.0:5671", "No host can dial"},
              {"127.0.0.1:" + QString::number(taken.serverPort()), "in use"}}) {
            dialling->environment.insert("CYANO_AGENT_ADDRESS", address);
            VERIFY_FAILS(dialling->install(), cause, "Nothing was run");
        }
        dialling->environment.remove("CYANO_AGENT_ADDRESS");
        VERIFY_FAILS(dialling->install(), "loopback, which no other machine can reach", "never dialled back");
    }

    void addressIsASetting()
    {
        Project project("\n  db: {type: Part}");
        project.environment.remove("CYANO_AGENT_ADDRESS");
        QCOMPARE(project.run({"agents", "address"}).out, "loopback\n");
        QCOMPARE(project.run({"agents", "address", "[::1]:5671"}).out, "[::1]:5671\n");
        VERIFY_FAILS(project.run({"agents", "address", "host;id:1"}), "is not HOST:PORT");
        QCOMPARE(project.run({"agents", "address", "--reset"}).out, "loopback\n");
        VERIFY_FAILS(project.run({"agents", "list", "-d", "absent"}), "absent");
        QCOMPARE(project.query({"agents", "list"}), yamlValue("[]"));
    }
};

CYANO_TEST(LoginTest)

} // namespace cyano::test

#include "login_test.moc"
