#include "tests/cli/deployments/project.h"

#include <QStandardPaths>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray password = "tr0ub4dor\"&3-horse";

const QByteArray leaky = R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: leak.sh
          inputs:
            password: {get_secret: password}
            bundle: {key: {get_secret: password}}
            user: {get_secret: user}
            process: {args: [{concat: ["'", {get_secret: password}, "'"]}]}
        delete: {implementation: use.sh, inputs: {dsn: {get_attribute: [SELF, dsn]}}}
outputs:
  dsn: {value: {get_attribute: [db, dsn]}}
  user: {value: {get_secret: user}})";

void addScripts(const Project &project)
{
    project.write("leak.sh", R"sh(#!/bin/bash
set -e
echo "password $password in $bundle, as the $user"
ctx logger warning "again $password"
ctx instance runtime-properties dsn "$user:$password@db"
[ "$1" = "$password" ]
if env | grep -q CYANO_SECRET; then exit 4; fi
if tr '\0' ' ' < /proc/$$/cmdline | grep -qF -- "$password"; then exit 5; fi
)sh");
    project.write("forgotten.env", "PASSWORD=" + password);
    project.write(
        "use.sh",
        R"sh(echo "$dsn" >> "$FLAGS/trace"; ctx instance runtime-properties dsn >> "$FLAGS/trace"; echo "failing with $dsn"; exit 1)sh");
}

/// A session bus of its own, with a real gnome-keyring on it once that is started.
class Desktop
{
public:
    Desktop()
    {
        const QString configuration =
            writeFile(m_home.filePath("bus.conf"),
                      "<busconfig><type>session</type><listen>unix:path=" + m_home.filePath("bus").toUtf8()
                          + R"(</listen><policy context="default"><allow send_destination="*"/>
            <allow receive_sender="*"/><allow own="*"/></policy></busconfig>)");
        m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", configuration});
        m_bus.waitForReadyRead(patience);
        m_address = QString::fromUtf8(m_bus.readLine().trimmed());
    }

    ~Desktop()
    {
        stop(m_keyring);
        stop(m_bus);
    }

    const QString &address() const { return m_address; }

    bool startKeyring(bool unlocked)
    {
        stop(m_keyring);
        QProcessEnvironment environment;
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", m_address);
        m_keyring.setProcessEnvironment(environment);
        m_keyring.start("gnome-keyring-daemon", QStringList{"--foreground", "--components=secrets"}
                                                    + QStringList(unlocked ? 1 : 0, "--unlock"));
        m_keyring.write("test");
        m_keyring.closeWriteChannel();
        const auto answers = [&] {
            QProcess probe;
            probe.start("dbus-send", {"--bus=" + m_address, "--print-reply", "--dest=org.freedesktop.secrets",
                                      "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.ReadAlias",
                                      "string:default"});
            return probe.waitForFinished(patience) && probe.readAll().contains("collection/login");
        };
        return QTest::qWaitFor(answers, patience);
    }

private:
    static void stop(QProcess &process)
    {
        process.terminate();
        process.waitForFinished(patience);
    }

    QTemporaryDir m_home;
    QProcess m_bus;
    QProcess m_keyring;
    QString m_address;
};

} // namespace

class SecretsTest : public QObject
{
    Q_OBJECT

    static void verifyUsedButNeverKept(const Project &project)
    {
        const Ran installed = project.install();
        VERIFY_EXIT(installed, 0);
        QVERIFY2(installed.err.contains(
                     R"(password <secret:password> in {"key": "<secret:password>"}, as the admin)"),
                 installed.said());
        QCOMPARE(project.query({"deployments", "outputs", "demo"}),
                 yamlValue("{dsn: 'admin:<secret:password>@db', user: '<secret:user>'}"));
        QCOMPARE(project.instance("db")["runtime_properties"],
                 yamlValue("{dsn: 'admin:<secret:password>@db'}"));
        VERIFY_FAILS(project.start("uninstall"), "failing with admin:<secret:password>@db");
        QCOMPARE(project.takeTrace(), QStringList(2, "admin:" + QString::fromUtf8(password) + "@db"));
        QCOMPARE(project.filesWith("tr0ub4dor"), QStringList());
        QVERIFY(!project.filesWith("admin:").isEmpty());
    }

private slots:
    void environmentNeedsNoKeyring()
    {
        Project project(leaky);
        addScripts(project);
        VERIFY_FAILS(project.install(), "cyano secrets create password", "CYANO_SECRET_user");
        VERIFY_FAILS(project.run({"secrets", "create", "user", "-s", "admin"}),
                     "keyring is missing or locked", "CYANO_SECRET_user");
        project.environment.insert("CYANO_SECRET_password", QString::fromUtf8(password));
        project.environment.insert("CYANO_SECRET_user", "admin");
        QCOMPARE(project.query({"secrets", "list"}).list().value(0)["source"], Value("environment"));
        verifyUsedButNeverKept(project);
    }

    void secretIsKeptOffTheCommandLine()
    {
        Project project(leaky);
        addScripts(project);
        project.write("leak.sh", "#!/usr/bin/env perl\n");
        project.environment.insert("CYANO_SECRET_password", QString::fromUtf8(password));
        project.environment.insert("CYANO_SECRET_user", "admin");
        VERIFY_FAILS(project.install(), "list of processes", "Nothing was run");
    }

    void realKeyring()
    {
        for (const char *program : {"dbus-daemon", "dbus-send", "gnome-keyring-daemon"}) {
            if (QStandardPaths::findExecutable(QString::fromLatin1(program)).isEmpty())
                QSKIP("This needs the packages dbus-daemon, dbus-bin and gnome-keyring.");
        }
        Desktop desktop;
        Project project(leaky);
        addScripts(project);
        project.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_FAILS(project.run({"secrets", "create", "user", "-s", "admin"}),
                     "keyring is missing or locked");
        QVERIFY(desktop.startKeyring(true));

        VERIFY_FAILS(project.run({"secrets", "update", "user", "-s", "root"}), "no secret 'user'");
        VERIFY_EXIT(project.run({"secrets", "create", "user", "-s", "root"}), 0);
        VERIFY_FAILS(project.run({"secrets", "create", "user", "-s", "root"}), "already exists");
        VERIFY_EXIT(project.run({"secrets", "update", "user", "-f",
                                 writeFile(project.temporary() + "/user", "admin")}),
                    0);
        VERIFY_FAILS(project.run({"secrets", "create", "key", "-f",
                                  writeFile(project.temporary() + "/key", "\xff\xfe")}),
                     "UTF-8");
        const auto piped = project.launch({"secrets", "create", "password"});
        piped->write(password + '\n');
        VERIFY_EXIT(Project::finish(*piped), 0);
        const Ran listed = project.run({"secrets", "list"});
        QVERIFY2(listed.out.contains("password") && !listed.out.contains("tr0ub4dor"), listed.said());
        verifyUsedButNeverKept(project);

        QVERIFY(desktop.startKeyring(false));
        VERIFY_FAILS(project.run({"install", "blueprint.yaml", "-d", "locked"}),
                     "keyring is missing or locked", "Nothing was run");
        VERIFY_FAILS(project.run({"secrets", "delete", "user"}), "keyring is missing or locked");

        QVERIFY(desktop.startKeyring(true));
        VERIFY_EXIT(project.run({"secrets", "delete", "user"}), 0);
        QCOMPARE(project.query({"secrets", "list"}).list().size(), 1);
        VERIFY_FAILS(project.run({"install", "blueprint.yaml", "-d", "again"}), "'user' does not exist");
    }
};

CYANO_TEST(SecretsTest)

#include "secrets_test.moc"
