#include "core/base/json.h"
#include "tests/cli/deployments/desktop.h"
#include "tests/cli/deployments/project.h"
#include "tests/fixtures/fake_manager.h"

using namespace cyano;
using namespace cyano::test;

namespace {

/// The keys at the top of a result, or of its first item.
QStringList formOf(const Value &value)
{
    return value.list().value(0, value).map().names();
}

void prepare(Project &project)
{
    FakeManager::writeBlueprint(project.path());
    project.environment.insert("CLOUDIFY_USERNAME", "admin");
    project.environment.insert("CLOUDIFY_PASSWORD", FakeManager::password());
    project.environment.insert("CLOUDIFY_TENANT", "default_tenant");
}

} // namespace

class ManagerTest : public QObject
{
    Q_OBJECT

private slots:
    void givesTheFormsThatThisMachineGives()
    {
        const FakeManager fake;
        Project project(twoTiers);
        prepare(project);
        const QStringList there = {"--manager", fake.secureAddress().toString(), "--rest-certificate",
                                   fake.certificatePath()};
        const QStringList given = {"-i", "greeting=good day;port=81", "--labels", "env:test"};
        const Ran here = project.install(given);
        const Ran remote = project.install(given + there);
        VERIFY_EXIT(here, 0);
        VERIFY_EXIT(remote, 0);
        QCOMPARE(remote.out, here.out);
        QVERIFY(remote.err.contains(" create] good day") && remote.err.contains("execution succeeded"));

        for (const char *command : {"deployments list", "executions list -d demo",
                                    "node-instances list -d demo", "events list -d demo"}) {
            const QStringList words = QString::fromLatin1(command).split(u' ');
            QVERIFY(!formOf(project.query(words)).isEmpty());
            QCOMPARE(formOf(project.query(words + there)), formOf(project.query(words)));
        }
        for (const char *part : {"inputs", "outputs", "capabilities"}) {
            const QStringList words = {"deployments", QLatin1String(part), "demo"};
            QCOMPARE(project.query(words + there), project.query(words));
        }
        const auto compare = [&](const QStringList &words, const QStringList &keys) {
            const ValueList own = project.query(words).list();
            const ValueList theirs = project.query(words + there).list();
            QCOMPARE(theirs.size(), own.size());
            for (qsizetype index = 0; index < own.size(); ++index) {
                for (const QString &key : keys)
                    QCOMPARE(theirs[index][key], own[index][key]);
            }
        };
        compare({"node-instances", "list", "-d", "demo"}, {"node_id", "state", "runtime_properties"});
        compare({"executions", "list", "-d", "demo"}, {"workflow_id", "status", "error"});
        compare({"executions", "list"}, {"deployment_id", "workflow_id", "status"});
        const Value instance = project.query(QStringList{"node-instances", "list"} + there).list().first();
        QCOMPARE(project.query(QStringList{"node-instances", "get", instance["id"].string()} + there),
                 instance);
        compare({"deployments", "list"}, {"id", "instances", "started", "workflow_id", "status", "labels"});
        compare({"agents", "list", "-d", "demo"}, {});

        for (const QStringList &where : {QStringList(), there}) {
            VERIFY_FAILS(project.install(where), "already exists");
            VERIFY_FAILS(project.run(QStringList{"events", "list", "-d", "absent"} + where),
                         "no deployment 'absent'");
            VERIFY_FAILS(project.run(QStringList{"executions", "start", "levitate", "-d", "demo"} + where),
                         "unknown-workflow");
            VERIFY_EXIT(project.run(QStringList{"deployments", "delete", "demo"} + where), 1);
            VERIFY_EXIT(project.run(QStringList{"uninstall", "demo"} + where), 0);
            QCOMPARE(project.query(QStringList{"deployments", "list"} + where), Value(ValueList()));
        }
        QVERIFY(fake.table("blueprints").isEmpty());
        QVERIFY(project.filesWith(FakeManager::password().toUtf8()).isEmpty());
    }

    void outlastsAnOutageAndResumesAFailure()
    {
        const FakeManager fake;
        Project project(twoTiers);
        prepare(project);
        const QStringList there = {"--manager", fake.address().toString()};
        fake.control("hold", "db start");
        fake.control("fail", "app create");
        const auto process = project.launch(Project::installation + there);
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(hears(heard, process->readAllStandardError(), " start] "), patience);
        fake.control("proxy_error");
        QTRY_VERIFY_WITH_TIMEOUT(hears(heard, process->readAllStandardError(), "HTTP 502"), patience);
        fake.control("hold", Value());
        fake.control("proxy_error", false);
        VERIFY_FAILS(Project::finish(*process), "answers again", "the disk is full",
                     "cyano executions resume");

        fake.control("fail", Value());
        const Ran resumed = project.run(
            QStringList{"executions", "resume", fake.table("executions").last()["id"].string()} + there);
        VERIFY_EXIT(resumed, 0);
        QVERIFY(!resumed.err.contains("the disk is full") && resumed.err.contains("execution succeeded"));
    }

    void hintsStayOnTheManagerAndPromiseNothingFalse()
    {
        const FakeManager fake;
        Project project(twoTiers);
        prepare(project);
        const QString there = " --manager " + fake.address().toString();
        const auto run = [&](const QString &command) {
            return project.run(QString(command + there).split(u' '));
        };
        VERIFY_EXIT(run("install blueprint.yaml -d demo"), 0);
        VERIFY_FAILS(run("install blueprint.yaml -d demo"), "start install -d demo" + there);
        VERIFY_FAILS(run("secrets update key -s x"), "secrets create key" + there);
        VERIFY_FAILS(run("secrets update key -s x --tenant-name shop_team"),
                     there + " --tenant-name shop_team");
        FakeManager::writeBlueprint(
            project.path("more"),
            "  vm: {type: cloudify.nodes.Compute, properties: {ip: {get_secret: where}}}\n");
        VERIFY_FAILS(run("install more/blueprint.yaml -d more"), "secrets create where" + there);

        fake.control("fail", "db create");
        const Ran scaled = run("executions start scale -d demo");
        VERIFY_FAILS(scaled, "cannot resume the scale");
        QVERIFY(!scaled.err.contains("executions resume"));

        fake.control("hold", "db delete");
        for (const bool kill : {false, true}) {
            const auto uninstall = project.launch(QString("uninstall demo" + there).split(u' '));
            QByteArray heard;
            QTRY_VERIFY_WITH_TIMEOUT(hears(heard, uninstall->readAllStandardError(), " delete] "), patience);
            const Ran cancelled = run("executions cancel " + fake.table("executions").last()["id"].string()
                                      + QLatin1String(kill ? " --kill" : ""));
            QCOMPARE(cancelled.err.contains("does not wait for the running operations"), !kill);
            const Ran ended = Project::finish(*uninstall);
            QCOMPARE(ended.err.contains("was killed") && ended.err.contains("--reset-operations" + there),
                     kill);
        }
    }

    void uninstallsWhatWasNeverInstalledAndKeepsLeftovers()
    {
        const FakeManager fake;
        Project project(twoTiers);
        prepare(project);
        const auto run = [&](const QString &command) {
            return project.run(command.split(u' ') + QStringList{"--manager", fake.address().toString()});
        };
        VERIFY_EXIT(run("deployments create idle -b blueprint.yaml"), 0);
        QVERIFY(run("uninstall idle --json").out.contains("terminated"));
        QVERIFY(fake.table("deployments").isEmpty());
        QCOMPARE(fake.takeRequests().filter(QRegularExpression("POST executions|force=True")), QStringList());

        VERIFY_EXIT(run("install blueprint.yaml -d demo"), 0);
        VERIFY_FAILS(run("executions start start -d demo"), "workflow-unavailable");
        VERIFY_EXIT(run("executions start start -d demo --force"), 0);
        QVERIFY(!run("executions list -d demo").out.contains("failed"));
        fake.control("change", ValueMap{{"table", "deployments"},
                                        {"id", "demo"},
                                        {"fields", ValueMap{{"display_name", "Web Shop"}}}});
        fake.control("no_summary");
        QVERIFY(run("deployments list").out.contains(QRegularExpression("demo +Web Shop +- +- ")));
        QCOMPARE(run("node-instances list -n app --json").out,
                 run("node-instances list -n app --json -d demo").out);

        fake.control("fail", "db delete");
        const Ran uninstalled = run("uninstall demo -p ignore_failure=true");
        VERIFY_EXIT(uninstalled, 0);
        const QString leftover = "delete failed. Its runtime properties: {\"said\": \"hello\"}";
        QVERIFY2(uninstalled.err.contains(leftover), uninstalled.said());
        QVERIFY(fake.table("deployments").isEmpty());
        QVERIFY(run("deployments list --removed").out.contains(leftover));
        QVERIFY(run("events list -d demo --removed").out.contains("the disk is full"));
        QCOMPARE(project.query({"deployments", "list", "--removed"}), Value(ValueList()));
    }

    void keepsSecretsAndBlueprintsThere()
    {
        const FakeManager fake;
        Project project(twoTiers);
        prepare(project);
        const auto run = [&](const QString &command) {
            return project.run(command.split(u' ') + QStringList{"--manager", fake.address().toString()});
        };
        VERIFY_EXIT(run("secrets create key -s one"), 0);
        VERIFY_FAILS(run("secrets create key -s two"), "already exists");
        VERIFY_EXIT(run("secrets update key -s two"), 0);
        QCOMPARE(fake.table("secrets").first()["value"], Value("two"));
        QVERIFY(run("secrets list").out.contains("manager"));
        VERIFY_EXIT(run("secrets delete key"), 0);

        VERIFY_EXIT(run("blueprints upload blueprint.yaml -b shared"), 0);
        QVERIFY(run("blueprints list").out.contains("uploaded"));
        VERIFY_EXIT(run("blueprints download shared -o copy"), 0);
        QCOMPARE(readFile(project.path("copy/step.sh")), readFile(project.path("step.sh")));
        VERIFY_FAILS(run("blueprints download shared -o copy"), "already exists");
        project.write("inputs.yaml", "greeting: 3.10");
        VERIFY_EXIT(run("deployments create second -b shared -i port=82 -i inputs.yaml"), 0);
        QCOMPARE(fake.table("deployments").first()["inputs"]["greeting"], Value("3.10"));
        QCOMPARE(fake.table("deployments").first()["inputs"]["port"], Value(82));
        VERIFY_EXIT(run("blueprints remove shared"), 1);
        VERIFY_EXIT(run("deployments delete second"), 0);
        VERIFY_EXIT(run("blueprints remove shared"), 0);

        project.environment.insert("CLOUDIFY_PASSWORD", "wrong");
        VERIFY_FAILS(run("deployments list"), "refused the password");
        project.environment.remove("CLOUDIFY_PASSWORD");
        VERIFY_FAILS(run("deployments list"), "needs credentials");
        VERIFY_FAILS(project.run({"deployments", "list", "--manager", "tema"}), "no profile 'tema'");
    }

    void keepsProfilesWithTheirPasswordsInTheKeychain()
    {
        const FakeManager fake;
        fake.control("seed", 1);
        Project project(twoTiers);
        prepare(project);
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        project.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        project.environment.insert("CFY_WORKDIR", project.path());
        const QByteArray port = QByteArray::number(fake.address().port());
        project.write(".cloudify/profiles/new/context.json",
                      toJson(ValueMap{{"manager_ip", "127.0.0.1"},
                                      {"rest_protocol", "http"},
                                      {"rest_port", fake.address().port()},
                                      {"manager_username", "admin"},
                                      {"manager_password", FakeManager::password()},
                                      {"manager_tenant", "shop_team"}}));
        project.write(
            ".cloudify/profiles/old/context",
            "!CloudifyProfileContext\nmanager_ip: !!python/unicode '127.0.0.1'\nrest_protocol: http\n"
            "manager_username: viewer\nmanager_password: dummy-password\nrest_port: "
                + port);
        VERIFY_FAILS(project.run({"profiles", "add", "own", fake.secureAddress().toString(), "-u", "admin"}),
                     "CA certificate");
        VERIFY_EXIT(project.run({"profiles", "add", "own", fake.secureAddress().toString() + "/api/v3.1/",
                                 "-u", "admin", "-c", fake.certificatePath()}),
                    0);
        VERIFY_EXIT(project.run({"profiles", "import"}), 0);
        project.environment.remove("CLOUDIFY_PASSWORD");
        QCOMPARE(project.query({"profiles", "list"}).list().first()["tenant"], Value("shop_team"));
        for (const char *name : {"new", "old", "own"})
            QCOMPARE(project.query({"deployments", "list", "--manager", QLatin1String(name)}).list().size(),
                     1);
        QCOMPARE(project.query({"secrets", "list"}), Value(ValueList()));
        QVERIFY(project.filesWith(FakeManager::password().toUtf8()).isEmpty());

        VERIFY_EXIT(project.run({"profiles", "use", "own"}), 0);
        QCOMPARE(project.query({"deployments", "list"}).list().size(), 1);
        QCOMPARE(project.query({"deployments", "list", "--manager", "local"}).list().size(), 0);
        VERIFY_EXIT(project.install({"--manager", "local"}), 0);
        VERIFY_FAILS(project.install({"--manager", "local"}), "start install -d demo --manager local'");
        VERIFY_EXIT(project.run({"uninstall", "demo", "--manager", "local"}), 0);
        QVERIFY(project.run({"profiles", "delete", "own"}).err.contains("now act on this machine"));
        QCOMPARE(project.query({"deployments", "list"}).list().size(), 0);
    }
};

CYANO_TEST(ManagerTest)
#include "manager_test.moc"
