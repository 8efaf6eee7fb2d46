#include "tests/cli/deployments/desktop.h"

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

} // namespace

class SecretsTest : public QObject
{
    Q_OBJECT

    static void verifyUsedButNeverKept(const Project &project, bool hasKeyring)
    {
        const Ran installed = project.install();
        VERIFY_EXIT(installed, 0);
        QVERIFY2(installed.err.contains(
                     R"(password <secret:password> in {"key": "<secret:password>"}, as the <secret:user>)"),
                 installed.said());
        QCOMPARE(project.query({"deployments", "outputs", "demo"}),
                 yamlValue("{dsn: '<secret:user>:<secret:password>@db', user: '<secret:user>'}"));
        QCOMPARE(project.instance("db")["runtime_properties"],
                 yamlValue("{dsn: '<secret:user>:<secret:password>@db'}"));
        VERIFY_FAILS(project.start("uninstall"), "failing with <secret:user>:<secret:password>@db");
        QCOMPARE(project.takeTrace(), QStringList(2, "admin:" + QString::fromUtf8(password) + "@db"));
        // With no keyring, the deployment's private list holds what the runtime property took.
        const QStringList holders = project.filesWith("tr0ub4dor");
        QCOMPARE(holders, hasKeyring ? QStringList() : holders.filter("generated.json"));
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
        verifyUsedButNeverKept(project, false);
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
        verifyUsedButNeverKept(project, true);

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
