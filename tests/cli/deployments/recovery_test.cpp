#include "core/deployment/store/store.h"
#include "tests/cli/deployments/project.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <csignal>
#include <thread>

using namespace cyano;
using namespace cyano::test;

namespace {

QString idOfLast(const Project &project)
{
    return project.lastExecution()["id"].string();
}

QString statusOfLast(const Project &project)
{
    return project.lastExecution()["status"].string();
}

/// The steps whose success is in the store; nothing if the store cannot be read.
std::optional<QStringList> storedSteps(const Project &project, const QString &executionId)
{
    qputenv("CYANO_HOME", project.home().toUtf8());
    const auto store = store::Store::open();
    const auto execution = store ? (*store)->execution(executionId) : store.failure();
    const auto tasks = execution ? (*store)->tasks(*execution) : execution.failure();
    if (!tasks)
        return {};
    QStringList steps;
    for (const model::TaskRecord &task : tasks->records) {
        if (task.isOperation() && task.isOver())
            steps.append(task.instanceId.section(u'_', 0, -2) + u' ' + task.operation.section(u'.', -1));
    }
    return steps;
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void cancelWaitsForWhatRuns()
    {
        const Project project(twoTiers);
        project.hold("db configure");
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db configure") != 0, patience);
        const QString id = idOfLast(project);
        VERIFY_FAILS(project.start("uninstall"), "busy", id);
        VERIFY_FAILS(project.run({"executions", "resume", id}), "busy");
        VERIFY_FAILS(project.run({"deployments", "delete", "demo", "--force"}), "busy");

        VERIFY_EXIT(project.run({"executions", "cancel", id}), 0);
        QCOMPARE(statusOfLast(project), "cancelling");
        QVERIFY(isAlive(project.heldProcess("db configure")));
        project.hold("db configure", false);
        VERIFY_FAILS(Project::finish(*install), "cancelled");
        QCOMPARE(statusOfLast(project), "cancelled");
        QCOMPARE(project.takeTrace(), (QStringList{"db create", "db configure"}));

        VERIFY_EXIT(project.run({"executions", "resume", id}), 0);
        QCOMPARE(project.takeTrace().first(), "db start");
        QCOMPARE(project.query({"executions", "list"}).list().size(), 1);
        VERIFY_FAILS(project.run({"executions", "resume", id}), "already succeeded");
        VERIFY_FAILS(project.run({"executions", "cancel", id}), "not running");
    }

    void controlCCancelsAndThenKills()
    {
        const Project project(twoTiers);
        project.hold("db create");
        const auto install = project.launch(Project::installation);
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(test::hears(heard, install->readAllStandardError(), "create] Started"),
                                 patience);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db create") != 0, patience);
        ::kill(pid_t(install->processId()), SIGINT);
        QTRY_COMPARE_WITH_TIMEOUT(statusOfLast(project), "cancelling", patience);
        ::kill(pid_t(install->processId()), SIGINT);
        VERIFY_FAILS(Project::finish(*install), "killed");
        QVERIFY(!isAlive(project.heldProcess("db create")));
        QCOMPARE(statusOfLast(project), "cancelled");

        project.hold("db create", false);
        VERIFY_EXIT(project.run({"executions", "resume", idOfLast(project)}), 0);
        QCOMPARE(project.trace().count("db create"), 2);
    }

    void cancelDoesNotWaitForARetry()
    {
        const Project project(twoTiers);
        project.fail("db create");
        const auto install = project.launch(
            Project::installation + QStringList{"--task-retries", "1", "--task-retry-interval", "9000"});
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(test::hears(heard, install->readAllStandardError(), "Trying again"),
                                 patience);
        VERIFY_EXIT(project.run({"executions", "cancel", idOfLast(project)}), 0);
        VERIFY_FAILS(Project::finish(*install), "cancelled");
    }

    void manyCommandsShareANewStore()
    {
        const Project project(twoTiers);
        std::vector<std::unique_ptr<QProcess>> installs;
        for (const char *id : {"a", "b", "c", "d", "e", "twin", "twin"})
            installs.push_back(project.launch({"install", "blueprint.yaml", "-d", QString::fromLatin1(id)}));
        int refused = 0;
        for (const auto &install : installs) {
            const Ran ran = Project::finish(*install);
            refused += ran.status;
            QVERIFY2(ran.status == 0 || ran.err.contains("'twin' already exists"), ran.said());
        }
        QCOMPARE(refused, 1);
        QCOMPARE(project.trace().count("app establish"), 6);
        QCOMPARE(QDir(project.home() + "/deployments").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 6);
    }

    void runOutlivesItsTerminal()
    {
        const Project project(twoTiers);
        project.hold("db create");
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db create") != 0, patience);
        install->kill();
        install->waitForFinished(patience);
        project.hold("db create", false);
        QTRY_COMPARE_WITH_TIMEOUT(statusOfLast(project), "terminated", patience);
    }

    void resumeEndsTheDeadRunnersScripts()
    {
        const Project project(twoTiers);
        project.hold("db start");
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db start") != 0, patience);
        const qint64 orphan = project.heldProcess("db start");
        const qint64 runner = runnerOf(*install);
        QVERIFY(runner > 1);
        QCOMPARE(project.lastExecution()["pid"], Value(runner));
        ::kill(pid_t(runner), SIGKILL);
        VERIFY_FAILS(Project::finish(*install), "interrupted");
        QCOMPARE(statusOfLast(project), "interrupted");
        QVERIFY(isAlive(orphan));

        project.takeTrace();
        const auto resume = project.launch({"executions", "resume", idOfLast(project)});
        QTRY_COMPARE_WITH_TIMEOUT(project.trace(), QStringList("db start"), patience);
        QVERIFY(!isAlive(orphan));
        project.hold("db start", false);
        VERIFY_EXIT(Project::finish(*resume), 0);
    }

    void resumeKeepsTheFlagsButNotAStalePlan()
    {
        const Project project(twoTiers);
        project.fail("db start");
        VERIFY_EXIT(project.install({"--task-retries", "2", "--task-retry-interval", "0"}), 1);
        const QString id = idOfLast(project);
        project.takeTrace();
        VERIFY_EXIT(project.run({"executions", "resume", id}), 1);
        QCOMPARE(project.takeTrace(), QStringList(3, "db start"));
        VERIFY_EXIT(project.start("uninstall"), 0);
        VERIFY_FAILS(project.run({"executions", "resume", id}), "later execution");
    }

    void survivesFiftyKills()
    {
        const QStringList nodes = {"db", "app", "cache", "edge"};
        QStringList installSteps = {"app establish", "edge establish"};
        for (const QString &node : nodes)
            installSteps << node + " create" << node + " configure" << node + " start";
        QRandomGenerator random(2026);
        for (int round = 0; round < 50; ++round) {
            const Project project(twoTiers + R"(
  cache: {type: Part}
  edge: {type: Part, relationships: [{type: linked, target: app}]})");
            // However slow this test is to act, the install cannot end first.
            project.hold("edge establish");
            const qsizetype stepsFirst = random.bounded(int(installSteps.size()));
            const std::chrono::microseconds delay(random.bounded(stepsFirst == 0 ? 60'000 : 6000));
            const auto install = project.launch(Project::installation);
            const QDeadlineTimer deadline(patience);
            qint64 runner = 0;
            while ((runner == 0 || project.trace().size() < stepsFirst) && !deadline.hasExpired()) {
                runner = runner != 0 ? runner : runnerOf(*install);
                std::this_thread::sleep_for(std::chrono::microseconds(500));
            }
            QVERIFY(runner > 1);
            std::this_thread::sleep_for(delay);
            ::kill(pid_t(runner), SIGKILL);
            VERIFY_FAILS(Project::finish(*install), "interrupted");

            const Value execution = project.lastExecution();
            QCOMPARE(execution["status"], Value("interrupted"));
            const std::optional<QStringList> stored = storedSteps(project, execution["id"].string());
            QVERIFY(stored);
            project.hold("edge establish", false);
            VERIFY_EXIT(project.run({"executions", "resume", execution["id"].string()}), 0);
            const QStringList trace = project.takeTrace();
            for (const QString &step : std::as_const(installSteps)) {
                const qsizetype most = stored->contains(step) ? 1 : 2;
                QVERIFY2(trace.contains(step) && trace.count(step) <= most,
                         qPrintable(step + " in " + trace.join(", ")));
            }

            VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
            const QStringList undone = project.takeTrace();
            QCOMPARE(undone.size(), 10);
            QCOMPARE(undone.filter(" delete").size(), nodes.size());
        }
    }

    void fullDiskStopsTheRunAndLosesNothing()
    {
        Project project(
            "\n  db: {type: Part, interfaces: {cloudify.interfaces.lifecycle: {start: chatty.sh}}}");
        project.write("chatty.sh", "yes 'a line that takes up some room' | head -n ${LINES_TO_PRINT:-1}");
        VERIFY_EXIT(project.run({"deployments", "create", "demo", "-b", "blueprint.yaml"}), 0);
        project.prelude = "ulimit -f 2000; export LINES_TO_PRINT=100000";
        VERIFY_FAILS(project.start("install"), "disk is probably full");
        project.prelude.clear();
        QCOMPARE(statusOfLast(project), "interrupted");
        VERIFY_EXIT(project.run({"executions", "resume", idOfLast(project)}), 0);
        QCOMPARE(project.trace(), (QStringList{"db create", "db configure"}));
    }

    void unusableStoreIsLeftAlone_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "newer" << "newer Cyanotype";
        QTest::newRow("overwritten") << "overwritten" << "damaged";
        QTest::newRow("cut short") << "cut" << "damaged";
        QTest::newRow("emptied") << "emptied" << "damaged";
    }

    void unusableStoreIsLeftAlone()
    {
        QFETCH(QString, fault);
        QFETCH(QString, message);
        const Project project(twoTiers);
        VERIFY_EXIT(project.run({"deployments", "create", "demo", "-b", "blueprint.yaml"}), 0);
        const QString path = project.home() + "/store.db";
        if (fault == u"newer") {
            {
                QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "tamper");
                database.setDatabaseName(path);
                QVERIFY(database.open() && QSqlQuery(database).exec("PRAGMA user_version = 99"));
            }
            QSqlDatabase::removeDatabase("tamper");
        } else {
            writeFile(path, fault == u"cut" ? readFile(path).left(9000)
                                            : QByteArray(fault == u"emptied" ? 0 : 9000, 'x'));
        }
        const QByteArray before = readFile(path);
        VERIFY_FAILS(project.run({"deployments", "list"}), message, path);
        VERIFY_FAILS(project.run({"install", "blueprint.yaml", "-d", "another"}), message);
        QCOMPARE(readFile(path), before);
    }

    /// Each fixture is a state folder of that schema version. Never make one again: add another beside it.
    void everyStoreFormatStillWorks_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(sourcePath("tests/cli/deployments")).entryList({"store-v*"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyStoreFormatStillWorks()
    {
        QFETCH(QString, name);
        Project project("");
        const QDir fixture(sourcePath("tests/cli/deployments/" + name));
        for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            writeFile(project.home() + u'/' + fixture.relativeFilePath(file), readFile(file));
        }
        QCOMPARE(project.states(), (QStringList{"app started", "app starting", "db started"}));
        QCOMPARE(project.query({"deployments", "outputs", "demo"}),
                 yamlValue("{dsn: 'shop:<secret:password>@db'}"));
        QVERIFY(project.log().contains("The install workflow succeeded"));
        QCOMPARE(project.lastExecution()["workflow_id"], Value("scale"));
        QCOMPARE(statusOfLast(project), "interrupted");

        project.environment.insert("CYANO_SECRET_password", "correct horse");
        VERIFY_EXIT(project.run({"executions", "resume", idOfLast(project)}), 0);
        QCOMPARE(project.takeTrace(), QStringList("start shop:correct horse@db"));
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.takeTrace(), QStringList(2, "stop shop:correct horse@db"));
    }
};

CYANO_TEST(RecoveryTest)

#include "recovery_test.moc"
