#include "tests/core/deployment/debugger/run.h"

#include "core/base/home.h"
#include "tests/support/files.h"

#include <QDirIterator>

using namespace cyano;
using namespace cyano::test;
using model::Status;
using model::TaskStatus;
using Kind = model::Intervention::Kind;

class PausingTest : public QObject
{
    Q_OBJECT

    inline static const dsl::RelationshipKey appToDb{"db cloudify.relationships.connected_to"};
    inline static const QByteArray pair = R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: run.sh, inputs: {code: ctx instance runtime-properties port @1}}
        start: {implementation: run.sh, inputs: {code: 'test ! -e broken'}}
  app:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: run.sh, inputs: {code: 'true'}}
    relationships:
      - type: cloudify.relationships.connected_to
        target: db
        source_interfaces:
          cloudify.interfaces.relationship_lifecycle:
            establish:
              implementation: run.sh
              inputs: {code: 'test "$port" != 0 && echo "$port" > received', port: {get_attribute: [TARGET, port]}}
)";

private slots:
    void editedPropertyReachesThePausedOperation()
    {
        Run run(pair);
        QVERIFY(run.install({{{"app", appToDb, establish}}}));
        QCOMPARE(run.tasksThatAre(TaskStatus::Paused), QStringList("app establish"));
        const int task = run.task("app establish");
        QCOMPARE(Value(run.view().pausedInputs[task])["port"], Value(1));

        QVERIFY(run.intervene({Kind::SetProperty, -1, run.instance("db").id, "port", Value(2)}));
        QTRY_COMPARE_WITH_TIMEOUT(Value(run.view().pausedInputs[task])["port"], Value(2), patience);
        QVERIFY(!run.intervene({Kind::SetProperty, -1, "nobody", "port", Value(2)}));
        QVERIFY(run.intervene({Kind::Continue}));
        QTRY_COMPARE_WITH_TIMEOUT(run.execution().status, Status::Terminated, patience);
        QCOMPARE(readFile(run.path("received")), "2\n");
        QCOMPARE(run.log({.text = "user"}),
                 (QStringList{"The user set the runtime property 'port' to 2", "Continued by the user"}));
        QVERIFY(!run.intervene({Kind::Continue}));
    }

    void stepsOneOperationAtATime()
    {
        Run run(pair);
        QVERIFY(run.install({.pauseAtStart = true}));
        for (const QString &next : QStringList{"db create", "db start", "app create"}) {
            QTRY_COMPARE_WITH_TIMEOUT(run.tasksThatAre(TaskStatus::Paused), QStringList(next), patience);
            QVERIFY(run.intervene({Kind::Step, run.task(next)}));
        }
        QTRY_COMPARE_WITH_TIMEOUT(run.tasksThatAre(TaskStatus::Paused), QStringList("app establish"),
                                  patience);
        QVERIFY(run.intervene({Kind::Skip, run.task("app establish")}));
        QTRY_COMPARE_WITH_TIMEOUT(run.execution().status, Status::Terminated, patience);
        QCOMPARE(run.tasksThatAre(TaskStatus::Skipped), QStringList("app establish"));
        QVERIFY(!QFile::exists(run.path("received")));
    }

    void failureCanBeRetriedOrLeftStanding()
    {
        Run run(pair);
        writeFile(run.path("broken"), {});
        QVERIFY(run.install({.pauseOnFailure = true}));
        QCOMPARE(run.tasksThatAre(TaskStatus::PausedAfterFailure), QStringList("db start"));
        QVERIFY(run.intervene({Kind::Continue}));
        QTRY_COMPARE_WITH_TIMEOUT(run.execution().status, Status::Failed, patience);

        QVERIFY(run.resume());
        QVERIFY(run.execution().isPaused());
        QFile::remove(run.path("broken"));
        QVERIFY(run.intervene({Kind::Retry, run.task("db start")}));
        QTRY_COMPARE_WITH_TIMEOUT(run.execution().status, Status::Terminated, patience);
        QCOMPARE(run.view().tasks[run.task("db start")].retryNumber, 1);
    }

    void cancelledPauseIsMetAgainUnlessRemoved()
    {
        Run run(pair);
        QVERIFY(run.install({{{"app"}}}));
        QVERIFY(run.cancel());
        QCOMPARE(run.execution().status, Status::Cancelled);
        QVERIFY(run.resume());
        QCOMPARE(run.tasksThatAre(TaskStatus::Paused), QStringList("app create"));
        QVERIFY(run.cancel());
        QVERIFY(runToEnd(
            run.target().runs().intervene(run.execution().id, model::Intervention{Kind::SetDebugging})));
        QVERIFY(run.resume());
        QCOMPARE(run.execution().status, Status::Terminated);
    }

    void propertyIsMendedBetweenFailureAndResume()
    {
        Run run(QByteArray(pair).replace("port @1", "port @0"));
        QVERIFY(run.install());
        QCOMPARE(run.execution().status, Status::Failed);
        QVERIFY(run.intervene({Kind::SetProperty, -1, run.instance("db").id, "port", Value(3)}));
        QVERIFY(run.resume());
        QCOMPARE(readFile(run.path("received")), "3\n");
    }

    void secretSurvivesAnEditAndStaysOutOfTheStore()
    {
        qputenv("CYANO_SECRET_word", "open sesame");
        Run run(R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: run.sh, inputs: {code: 'ctx instance runtime-properties dsn "a:$word"', word: {get_secret: word}}}
        start: {implementation: run.sh, inputs: {code: 'echo "$dsn" > received', dsn: {get_attribute: [SELF, dsn]}}}
)");
        QVERIFY(run.install({{{"db", {}, lifecycle + "start"}}}));
        QCOMPARE(Value(run.view().pausedInputs.first())["dsn"], Value("a:<secret:word>"));
        QVERIFY(run.intervene(
            {Kind::SetProperty, -1, run.instance("db").id, "dsn", Value("b:<secret:word>:open sesame")}));
        QVERIFY(run.intervene({Kind::Continue}));
        QTRY_COMPARE_WITH_TIMEOUT(run.execution().status, Status::Terminated, patience);
        qunsetenv("CYANO_SECRET_word");
        QCOMPARE(readFile(run.path("received")), "b:open sesame:open sesame\n");
        for (QDirIterator files(homePath(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(!readFile(files.next()).contains("open sesame") || files.fileName() == u"generated.json");
    }

    void rehearsalPausesAndShowsWhatIsUnknown()
    {
        Run run(pair, true);
        QVERIFY(run.install({{{"app", appToDb}}}));
        QVERIFY(run.view().isRehearsal);
        QCOMPARE(Value(run.view().pausedInputs.first())["port"], Value("<unknown>"));
        QVERIFY(run.intervene({.kind = Kind::SetDebugging, .debugging = {.failures = {{"app", appToDb}}}}));
        QVERIFY(run.intervene({Kind::Continue}));
        QTRY_COMPARE_WITH_TIMEOUT(run.tasksThatAre(TaskStatus::Failed), QStringList("app establish"),
                                  patience);
        QVERIFY(!QFile::exists(run.path("received")));
    }

    void logIsSearchedInTheStore()
    {
        Run run(R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: run.sh
          inputs: {code: 'ctx logger info "$text"; ctx logger info "Uber 1000"; ctx logger error Boom', text: "\xDCber 100% [x]"}
)");
        QVERIFY(run.install());
        const QStringList first = {"Über 100% [x]"};
        QCOMPARE(run.log({.text = "üBER"}), first);
        QCOMPARE(run.log({.text = "100%"}), first);
        QCOMPARE(run.log({.text = "[x]"}), first);
        QCOMPARE(run.log({.text = "*"}), QStringList());
        QCOMPARE(run.log({.leastLevel = model::Level::Warning}), QStringList("Boom"));
        QCOMPARE(run.log({.limit = 2, .newest = true, .instanceIds = {run.instance("db").id}}),
                 (QStringList{"Boom", "Succeeded"}));
        QCOMPARE(run.log({.executionId = run.execution().id,
                          .limit = 1,
                          .beforeId = run.view().lastEventId,
                          .newest = true,
                          .tasks = {run.task("db create")}}),
                 QStringList("Succeeded"));
        QCOMPARE(run.log({.until = 1}), QStringList());
        QCOMPARE(run.log({.since = run.execution().endedAt + 60'000}), QStringList());
    }

    void aFilterPassesOverOtherDeploymentsLines()
    {
        const QByteArray yaml = R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: run.sh, inputs: {code: ctx logger error WORDS}}
)";
        Run outer(QByteArray(yaml).replace("WORDS", "Boom"));
        Run inner(QByteArray(yaml).replace("WORDS", "Boomerang"));
        QVERIFY(outer.install() && inner.install());
        QVERIFY(outer.start("execute_operation", {{"operation", QString(lifecycle + "create")}}));
        QCOMPARE(outer.log({.text = "boom"}), (QStringList{"Boom", "Boom"}));
        QCOMPARE(inner.log({.leastLevel = model::Level::Error}), QStringList("Boomerang"));
        // The very first and the very last line are within reach.
        QCOMPARE(inner.log({.text = "the install workflow"}).size(), 2);
        QCOMPARE(outer.log({.limit = 1, .newest = true, .text = "workflow"}),
                 outer.log({.limit = 1, .newest = true}));
    }
};

CYANO_TEST(PausingTest)

#include "pausing_test.moc"
