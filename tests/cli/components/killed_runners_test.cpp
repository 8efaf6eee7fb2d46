#include "core/deployment/store/store.h"
#include "tests/cli/components/family.h"

#include <QRandomGenerator>

#include <csignal>

using namespace cyano;
using namespace cyano::test;

namespace {

/// What the store says of all deployments at one moment.
struct Progress
{
    qint64 lastEvent = 0;
    QList<qint64> runners;
};

Progress progressIn(store::Store &store)
{
    Progress progress;
    const auto deployments = store.deployments();
    for (const model::Deployment &deployment : deployments ? *deployments : QList<model::Deployment>()) {
        if (const Result<qint64> last = store.lastEventId(deployment))
            progress.lastEvent = std::max(progress.lastEvent, *last);
        const auto executions = store.executions(deployment);
        for (const model::Execution &execution : executions ? *executions : QList<model::Execution>()) {
            if (execution.status == model::Status::Started && execution.pid != 0)
                progress.runners.append(execution.pid);
        }
    }
    return progress;
}

/// Runs the workflow to its end. On the way, it kills a runner after every few events, and resumes.
Ran runWithKills(const Family &family, const QString &workflow, QRandomGenerator &random, int &kills)
{
    const auto store = store::Store::open(family.home());
    if (!store)
        return {.err = store.error()};
    QStringList arguments = {"executions", "start", workflow, "-d", "demo"};
    for (int round = 0;; ++round) {
        const qint64 moment = progressIn(**store).lastEvent + random.bounded(1, 8 + 12 * round);
        const quint32 choice = random.generate();
        const auto command = family.launch(arguments);
        bool hasKilled = false;
        while (!hasKilled && !command->waitForFinished(5) && command->state() != QProcess::NotRunning) {
            const Progress now = progressIn(**store);
            if (now.lastEvent >= moment && !now.runners.isEmpty()) {
                // Every other time it is the top one's, which is the first by its id.
                const qint64 victim = now.runners[choice % 2 == 0 ? 0 : choice / 2 % now.runners.size()];
                hasKilled = ::kill(pid_t(victim), SIGKILL) == 0;
            }
        }
        kills += hasKilled;
        const Ran ran = Project::finish(*command);
        const Value last = family.lastExecution();
        if (last["status"] == Value("terminated"))
            return {0};
        // A runner that was killed in an earlier round may be found out only in this one.
        if (!hasKilled && !ran.err.contains("The runner died"))
            return ran;
        arguments = QStringList{"executions", "resume", last["id"].string()};
    }
}

} // namespace

class KilledRunnersTest : public QObject
{
    Q_OBJECT

private slots:
    void resumingLeaksNoChildAndMakesNoneTwice_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("CYANO_MODEL_SEEDS"), 2); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void resumingLeaksNoChildAndMakesNoneTwice()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const Family family(component("many", "leaf", "id: numbered, auto_inc_suffix: true",
                                      "capabilities: {scalable: {properties: {default_instances: 2}}}")
                            + component("outer", "middle", "id: mid"));
        family.add("middle", component("inner", "leaf", "id: inner"));
        VERIFY_EXIT(family.run({"deployments", "create", "demo", "-b", "blueprint.yaml"}), 0);

        int kills = 0;
        VERIFY_EXIT(runWithKills(family, "install", random, kills), 0);
        const QStringList tree = {"demo", "inner", "mid", "numbered-0", "numbered-1"};
        QCOMPARE(family.deployments(), tree);
        for (const QString &id : tree)
            QCOMPARE(family.runsOf(id), QStringList("install terminated"));
        QCOMPARE(family.query({"deployments", "list", "--removed"}), Value(ValueList()));
        QCOMPARE(QDir(family.home() + "/deployments").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 tree.size());
        // Only an operation that a kill has cut off runs again.
        const QStringList installed = family.takeTrace();
        QVERIFY(installed.count("db start") >= 3 && installed.size() <= 9 + kills);

        VERIFY_EXIT(runWithKills(family, "uninstall", random, kills), 0);
        QCOMPARE(family.deployments(), QStringList("demo"));
        QVERIFY(family.trace().count("db delete") >= 3);
        const Value removed = family.query({"deployments", "list", "--removed"});
        QCOMPARE(removed.list().size(), 4);
        for (const Value &child : removed.list())
            QCOMPARE(child["leftovers"], Value(ValueList()));
        QVERIFY(kills > 0);
    }

    void folderOfAChildThatWasNeverStoredIsCleared()
    {
        const Family family(component("part", "leaf", "id: one"));
        VERIFY_EXIT(family.install(), 0);
        const QDir folders(family.home() + "/deployments");
        const QStringList keys = folders.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        const QString unborn(32, u'a');
        writeFile(folders.filePath(unborn + "/snapshot.json"), {});
        for (const QString &key : keys) {
            // A runner may also die just after it has stored one.
            for (const QString &marked : keys + QStringList(unborn))
                writeFile(folders.filePath(key + "/new-children/" + marked), {});
        }
        VERIFY_EXIT(family.start("install"), 0);
        QCOMPARE(QDir(folders.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), keys);
    }

    void cancellingADeadParentEndsItsChildren()
    {
        const Family family(component("part", "leaf", "id: one"));
        family.hold("db create");
        const auto install = family.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(family.heldProcess("db create") != 0, patience);
        const qint64 runner = runnerOf(*install);
        QVERIFY(runner != 0 && ::kill(pid_t(runner), SIGKILL) == 0);
        VERIFY_EXIT(Project::finish(*install), 1);
        VERIFY_EXIT(family.run({"executions", "cancel", family.lastExecution()["id"].string()}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(family.runsOf("one"), QStringList("install cancelled"), patience);
        QVERIFY(!isAlive(family.heldProcess("db create")));
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.deployments(), QStringList());
    }
};

CYANO_TEST(KilledRunnersTest)

#include "killed_runners_test.moc"
