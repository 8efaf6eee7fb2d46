#include "tests/cli/deployments/desktop.h"

#include <QDirIterator>
#include <QStandardPaths>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray keeper = R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: keep.sh, inputs: {user: {get_secret: user}}}
        stop: &read {implementation: read.sh, inputs: {dir: {get_attribute: [SELF, postgres_dir]}}}
        delete: *read
outputs:
  dir: {value: {get_attribute: [db, postgres_dir]}})";

class Keeper : public Project
{
public:
    Keeper() : Project(keeper)
    {
        write("keep.sh", R"sh(#!/bin/bash -e
ctx instance runtime-properties "${user}_dir" "/srv/$user/data"
ctx instance runtime-properties "${user}_site" production
echo "rows of $user" > dump.sql
)sh");
        write("read.sh", R"sh(#!/bin/bash -e
name=postgres
echo "$dir $(ctx instance runtime-properties "${name}_site")" >> "$FLAGS/trace"
)sh");
        environment.insert("CYANO_SECRET_user", "postgres");
        environment.insert("CYANO_SECRET_unused", "production");
    }

    inline static const QString asWritten = "/srv/postgres/data production";
};

/// The state folder's own files that hold the text, less the copy of the blueprint.
QStringList recordsWith(const Project &project, const QByteArray &text)
{
    QStringList names;
    for (const QString &path : project.filesWith(text)) {
        if (!path.contains("/files/") && !path.contains("/work/") && !path.endsWith("snapshot.json"))
            names.append(QFileInfo(path).fileName());
    }
    return names;
}

} // namespace

/// What a deployment keeps as secrets of its own, and what becomes of them.
class OwnSecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void propertyReadsBackWhateverBecomesOfTheSecret()
    {
        Keeper project;
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.query({"deployments", "outputs", "demo"}),
                 yamlValue("{dir: /srv/<secret:user>/data}"));
        QCOMPARE(project.instance("db")["runtime_properties"]["<secret:user>_site"], Value("production"));
        QCOMPARE(recordsWith(project, "/postgres/"), QStringList());
        project.environment.insert("CYANO_SECRET_user", "reporting");
        VERIFY_EXIT(project.start("stop"), 0);
        project.environment.remove("CYANO_SECRET_user");
        project.environment.remove("CYANO_SECRET_unused");
        VERIFY_EXIT(project.start("stop"), 0);
        QVERIFY(QFile::remove(project.filesWith("\"secrets\"").value(0)));
        VERIFY_FAILS(project.start("stop"), "'user' cannot be read", "Nothing was run");
        QCOMPARE(project.trace(), QStringList(2, Keeper::asWritten));
    }

    void referenceOfSchemaTwoStopsFollowingTheSecret()
    {
        Project project("");
        const QDir fixture(sourcePath("tests/cli/deployments/store-v2"));
        for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            writeFile(project.home() + u'/' + fixture.relativeFilePath(file), readFile(file));
        }
        VERIFY_FAILS(project.start("stop"), "'password' does not exist");
        for (const char *password : {"correct horse", "battery staple"}) {
            project.environment.insert("CYANO_SECRET_password", QString::fromLatin1(password));
            VERIFY_EXIT(project.start("stop"), 0);
            QCOMPARE(project.takeTrace(), QStringList(2, "stop shop:correct horse@db"));
        }
    }

    void typedPasswordsAreSecrets()
    {
        const Project project(R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: &use
          implementation: use.sh
          inputs: {all: [{get_input: db_password}, {get_input: pin_secret}, {get_input: [login, password]}]}
        stop: *use
inputs:
  db_password: {type: string, constraints: [{min_length: 6}]}
  pin_secret: {type: integer}
  login: {type: dict})");
        project.write("use.sh", R"sh(echo "$all $root_password" | tee -a "$FLAGS/trace")sh");
        const QStringList others = {"-i", "pin_secret=73519", "-i",
                                    "login={user: deployer, password: Nested-77}"};
        VERIFY_EXIT(project.install(others + QStringList{"-i", "db_password=Zq7"}), 1);
        VERIFY_EXIT(project.install(others + QStringList{"-i", "db_password=Tr4il-m1x"}), 0);
        VERIFY_EXIT(project.start("stop", {"operation_parms={root_password: Passed-99}"}), 0);
        QCOMPARE(project.trace().last(), R"(["Tr4il-m1x", 73519, "Nested-77"] Passed-99)");
        QCOMPARE(project.query({"deployments", "inputs", "demo"})["login"],
                 yamlValue("{user: deployer, password: '<secret:login.password>'}"));
        for (const char *text : {"Tr4il-m1x", "[73519", "Nested-77", "Passed-99"})
            QCOMPARE(recordsWith(project, text), QStringList("generated.json"));
        QVERIFY(!project.log().contains("73519"));
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.filesWith("Tr4il-m1x"), QStringList());
    }

    void passwordThatDeleteCouldNotTakeIsRefusedAtTheStart()
    {
        const Project project(R"(
  db:
    type: Part
    interfaces:
      cloudify.interfaces.lifecycle:
        delete: {implementation: drop.pl, inputs: {process: {args: [{get_input: db_password}]}}}
inputs:
  db_password: {type: string})");
        project.write("drop.pl", "#!/usr/bin/env perl\n");
        VERIFY_FAILS(project.install({"-i", "db_password=Tr4il-m1x"}), "list of processes",
                     "Nothing was run");
    }

    void everyTracedSpellingIsMasked()
    {
        Project project(R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: trace.sh
          inputs: {pw: {get_secret: pw}, map: {pw: {get_secret: pw}}, tiny: {get_secret: tiny}})");
        project.write("trace.sh", R"sh(#!/bin/bash
for LC_ALL in C C.UTF-8; do
  set -x
  true "--password=$pw" "$map"
  copy=$pw
  [[ $copy == "$pw" ]]
  set +x
  printf '%q\n' "$pw"
  declare -p pw map
  python3 -c 'import os; print([os.environ["pw"]])'
done
)sh");
        project.environment.insert("CYANO_SECRET_tiny", "abc");
        int count = 0;
        for (const char *secret : {"Zq7w", "Zq'7 $w", "Zq\"7\\w'`", "Zqü7 w'", "Zq\t7w"}) {
            project.environment.insert("CYANO_SECRET_pw", QString::fromUtf8(secret));
            const Ran ran = project.run({"install", "blueprint.yaml", "-d", QString::number(++count)});
            QVERIFY2(ran.status == 0 && ran.err.contains("'tiny' has fewer than 4"), ran.said());
            QVERIFY2(!ran.err.contains(QRegularExpression(R"(Z\\?q)")), qPrintable(ran.err));
        }
    }

    void functionInAPropertyIsEvaluated()
    {
        Project project(R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: name.sh
        start: {implementation: use.sh, inputs: {token: {get_attribute: [SELF, login, token]}}}
outputs:
  token: {value: {get_attribute: [db, login, token]}})");
        project.write("name.sh",
                      R"sh(ctx instance runtime-properties login '@{"token": {"get_secret": "token"}}')sh");
        project.write("use.sh", R"sh(echo "$token" | tee "$FLAGS/trace")sh");
        project.environment.insert("CYANO_SECRET_token", "0123-abcd");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.trace(), QStringList("0123-abcd"));
        QCOMPARE(project.query({"deployments", "outputs", "demo"}), yamlValue("{token: '<secret:token>'}"));
        QCOMPARE(project.filesWith("0123-abcd"), QStringList());
    }

    void removalKeepsTheEvidenceButNoSecret()
    {
        const Keeper project;
        VERIFY_EXIT(project.install(), 0);
        VERIFY_FAILS(project.run({"events", "list", "-d", "demo", "--removed"}), "no removed deployment");
        VERIFY_EXIT(project.run({"deployments", "delete", "demo", "--force"}), 0);
        QCOMPARE(project.query({"deployments", "list"}), Value(ValueList()));
        VERIFY_FAILS(project.run({"events", "list", "-d", "demo"}), "no deployment");
        QVERIFY(project.run({"events", "list", "-d", "demo", "--removed"}).out.contains("dump.sql"));
        const Value removed = project.query({"deployments", "list", "--removed"}).list().value(0);
        QCOMPARE(readFile(removed["work_folder"].string() + "/dump.sql"), "rows of ********\n");
        QVERIFY(removed["leftovers"].list().value(0).string().contains("/srv/<secret:user>/data"));
        QCOMPARE(project.filesWith("postgres\""), project.filesWith("postgres\"").filter("store.db"));
        QVERIFY(QDir(project.home() + "/deployments").isEmpty());

        VERIFY_EXIT(project.install(), 0);
        VERIFY_FAILS(project.run({"deployments", "purge", "demo"}), "--force");
        VERIFY_EXIT(project.run({"deployments", "purge", "demo", "--force"}), 0);
        QVERIFY(!QFileInfo::exists(removed["work_folder"].string()));
        QCOMPARE(project.query({"deployments", "list", "--removed"}), Value(ValueList()));
        QCOMPARE(project.states(), QStringList("db started"));
    }

    void workFolderLosesASecretThatHasSinceChanged()
    {
        Keeper project;
        project.write("keep.sh", "echo user=$user > settings");
        VERIFY_EXIT(project.install(), 0);
        project.environment.insert("CYANO_SECRET_user", "reporting");
        VERIFY_EXIT(project.run({"deployments", "delete", "demo", "--force"}), 0);
        QCOMPARE(project.filesWith("user=postgres"), QStringList());
        QCOMPARE(project.filesWith("user=********").size(), 1);
    }

    void backupSaysWhatItLacks()
    {
        Keeper project;
        const QString backup = project.temporary() + "/backup";
        VERIFY_FAILS(project.run({"backup", "create", backup}), "nothing to back up");
        VERIFY_EXIT(project.install(), 0);
        QVERIFY(QFile::remove(project.filesWith("\"secrets\"").value(0)));
        VERIFY_FAILS(project.run({"backup", "create", backup}), "not whole", "demo");
        project.environment.insert("CYANO_HOME", project.home() + "-restored");
        VERIFY_FAILS(project.run({"backup", "restore", backup}), "not whole", "demo");
        writeFile(backup + "/store.db", "not a database at all, and long enough to be read as one");
        project.environment.insert("CYANO_HOME", project.home() + "-again");
        VERIFY_FAILS(project.run({"backup", "restore", backup}), "nothing was restored");
        QVERIFY(!QFileInfo::exists(project.home() + "-again"));
    }

    void copyAndBackupStandAlone()
    {
        for (const char *program : {"dbus-daemon", "dbus-send", "gnome-keyring-daemon"}) {
            if (QStandardPaths::findExecutable(QString::fromLatin1(program)).isEmpty())
                QSKIP("This needs the packages dbus-daemon, dbus-bin and gnome-keyring.");
        }
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        Keeper project;
        project.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_EXIT(project.run({"secrets", "create", "token", "-s", "original"}), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(recordsWith(project, "\"postgres\""), QStringList());
        const auto use = [&](const QString &name) {
            project.environment.insert("CYANO_HOME", project.home() + name);
        };
        const auto readsBack = [&] {
            project.takeTrace();
            return project.start("stop").status == 0 && project.trace() == QStringList(Keeper::asWritten);
        };
        const QString backup = project.temporary() + "/my backup";
        VERIFY_EXIT(project.run({"backup", "create", backup}), 0);
        VERIFY_FAILS(project.run({"backup", "create", backup}), "Name a new folder");
        VERIFY_FAILS(project.run({"backup", "create", project.home() + "/inside"}),
                     "inside the state folder");
        VERIFY_FAILS(project.run({"backup", "restore", backup}), "is in use");
        for (const char *copy : {"-doomed", "-used"})
            QCOMPARE(
                QProcess::execute("cp", {"-a", project.home(), project.home() + QString::fromLatin1(copy)}),
                0);

        use("-doomed");
        VERIFY_EXIT(project.run({"secrets", "delete", "token"}), 0);
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        use("-used");
        QVERIFY(readsBack());
        use("");
        QVERIFY(readsBack());
        project.write("token.yaml",
                      readFile(project.path("blueprint.yaml")).replace("secret: user", "secret: token"));
        VERIFY_EXIT(project.run({"install", "token.yaml", "-d", "other"}), 0);
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        use("-used");
        QVERIFY(readsBack());

        use("-restored");
        VERIFY_FAILS(project.run({"backup", "restore", project.temporary()}), "not a whole backup");
        VERIFY_EXIT(project.run({"backup", "restore", backup}), 0);
        QVERIFY(readsBack());
    }

    void keyringThatPromptsStopsNoOtherOperation()
    {
        Project project(R"(
  keeps:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: keep.sh, inputs: {user: {get_secret: user}}}
        start: {implementation: step.sh, inputs: {token: {get_secret: {get_attribute: [SELF, name]}}}}
  slow:
    type: Part
    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: step.sh, timeout: 2}}})");
        project.write(
            "keep.sh",
            "ctx instance runtime-properties user $user; ctx instance runtime-properties name token");
        project.environment.insert("CYANO_SECRET_user", "postgres");
        writeFile(project.home() + "/secrets.json", R"({"version": 1, "id": "x", "secrets": {"token": 1}})");
        // The programs, with a keychain helper that waits as it does for a prompt.
        const QDir programs(project.temporary() + "/bin");
        QVERIFY(QFile::setPermissions(
            writeFile(programs.filePath("cyano-keychain"), "#!/bin/sh\nexec sleep 600\n"),
            QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(QFile::copy(programPath("cyano"), programs.filePath("cyano")));
        QVERIFY(QFile::link(programPath("cyano-scripts"), programs.filePath("cyano-scripts")));
        project.prelude = "shift; set -- '" + programs.filePath("cyano") + "' \"$@\"";

        project.hold("slow create");
        const auto command = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(
            project.log().contains("timed out") && project.states().contains("keeps starting"), 60'000);
        VERIFY_EXIT(project.run({"executions", "cancel", project.lastExecution()["id"].string(), "--kill"}),
                    0);
        VERIFY_FAILS(Project::finish(*command), "was cancelled");
        QCOMPARE(recordsWith(project, "postgres"), QStringList("generated.json"));
    }
};

CYANO_TEST(OwnSecretsTest)

#include "own_secrets_test.moc"
