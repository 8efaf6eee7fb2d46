#include "tests/cli/deployments/project.h"

using namespace cyano;
using namespace cyano::test;

/// What a workflow is asked for, and whether it says truly how that went.
class RequestsTest : public QObject
{
    Q_OBJECT

private slots:
    void malformedParameterRunsNothing()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        project.write("null.yaml", "node_instance_id:\nforce_reinstall: true\n");
        const QString id = project.instance("app")["id"].string();
        const QList<QStringList> requests = {
            {"is not a list", "scale", "scalable_entity_name=app", "delta=-1", "exclude_instances=[" + id},
            {"is not a list", "uninstall", "node_instance_ids=" + id + u']'},
            {"is empty", "uninstall", "node_ids="},
            {"is empty", "uninstall", "node_ids=[]"},
            {"is empty", "uninstall", "node_ids=[app, '']"},
            {"cannot be empty", "heal", "node_instance_id=", "force_reinstall=true"},
            {"cannot be empty", "heal", "null.yaml"},
            {"Did you mean 'app'?", "uninstall", "node_ids=apq"},
            {"true or false", "scale", "scalable_entity_name=app", "scale_compute=flase"},
            {"must be a mapping", "stop", "operation_parms={a: 1"},
            {"lifecycle.stop'?", "execute_operation", "operation=cloudify.interfaces.lifecycle.sotp"},
            {"lifecycle.stop'?", "execute_operation", "operation=lifecycle.stop"},
            {"Did you mean 'stop'?", "execute_operation", "operation=sotp"},
        };
        for (const QStringList &request : requests)
            VERIFY_FAILS(project.start(request[1], request.mid(2)), request[0], "Nothing was run");
        QCOMPARE(project.trace(), QStringList());
    }

    void healFailsWhileAnInstanceIsNotStarted()
    {
        const Project project(twoTiers);
        project.fail("app create");
        VERIFY_EXIT(project.install(), 1);
        VERIFY_FAILS(project.start("heal"), "still not started", project.instance("app")["id"].string());
    }

    void healMakesNothingAgainThatItCouldNotDelete()
    {
        const Project project("\n  db: {type: Part}");
        VERIFY_EXIT(project.install(), 0);
        project.fail("db stop");
        project.fail("db delete");
        project.takeTrace();
        VERIFY_FAILS(project.start("heal", {"force_reinstall=true"}), "delete failed");
        QCOMPARE(project.takeTrace(), (QStringList{"db stop", "db delete"}));
        VERIFY_EXIT(project.start("heal", {"force_reinstall=true", "ignore_failure=true"}), 0);
        QVERIFY(project.log().contains("Something may remain"));
    }

    void installFinishesAScaleOutAndItsLinks()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.fail("db start");
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=db", "rollback_if_failed=false"}), 1);
        project.fail("db start", false);
        project.fail("app establish");
        VERIFY_EXIT(project.start("install"), 1);
        project.fail("app establish", false);
        project.takeTrace();
        VERIFY_EXIT(project.start("install"), 0);
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.takeTrace(), QStringList("app establish"));

        // Though its instance is no longer started, that scale-out stays finished.
        VERIFY_EXIT(project.start("uninstall", {"node_ids=db"}), 0);
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=db", "abort_started=true"}), 0);
        QCOMPARE(project.states(), (QStringList{"app started", "db deleted", "db deleted", "db started"}));
    }

    void linkWithNoEstablishIsConfiguredAgain()
    {
        const Project project(R"(
  db: {type: Part}
  app:
    type: Part
    relationships:
      - type: cloudify.relationships.connected_to
        target: db
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {postconfigure: step.sh, unlink: step.sh}})");
        VERIFY_EXIT(project.install(), 0);
        VERIFY_EXIT(project.start("uninstall", {"node_ids=db"}), 0);
        project.fail("app postconfigure");
        VERIFY_FAILS(project.start("install"), "postconfigure failed");
        project.fail("app postconfigure", false);
        project.takeTrace();
        VERIFY_EXIT(project.start("install"), 0);
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.takeTrace(), QStringList("app postconfigure"));
        VERIFY_EXIT(project.start("uninstall"), 0);
        QCOMPARE(project.trace().count(QString("app unlink")), 1);
    }

    void failedUnlinkKeepsTheTarget()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.fail("app unlink");
        VERIFY_FAILS(project.start("uninstall", {"node_ids=db"}), "unlink failed");
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
    }

    void installAfterAFailedStopCreatesOnlyWhatWasNeverCreated()
    {
        const Project project("\n  db: {type: Part}");
        project.fail("db create");
        project.fail("db stop");
        VERIFY_EXIT(project.install(), 1);
        project.fail("db create", false);
        for (const int creations : {1, 0}) {
            VERIFY_EXIT(project.start("uninstall"), 1);
            project.takeTrace();
            VERIFY_EXIT(project.start("install"), 0);
            QCOMPARE(project.takeTrace().count(QString("db create")), creations);
        }
    }

    void installRefusesWhatIsHalfDeleted()
    {
        const Project project("\n  db: {type: Part}");
        VERIFY_EXIT(project.install(), 0);
        project.fail("db delete");
        VERIFY_EXIT(project.start("uninstall"), 1);
        VERIFY_FAILS(project.start("install"), "could leave two", "Nothing was run");
        VERIFY_EXIT(project.start("install", {"create_again=true"}), 0);
    }

    void scaleThatWasRolledBackOffersNoResume()
    {
        const Project project("\n  db: {type: Part}");
        VERIFY_EXIT(project.install(), 0);
        project.fail("db start");
        const Ran scaled = project.start("scale", {"scalable_entity_name=db"});
        QVERIFY2(scaled.status == 1 && !scaled.err.contains("executions resume"), scaled.said());
    }

    void copyOfTheStateFolderEndsNoScriptOfTheOriginal()
    {
        Project project("\n  db: {type: Part}");
        project.hold("db create");
        const auto command = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db create") != 0, patience);
        QCOMPARE(QProcess::execute("cp", {"-a", project.home(), project.home() + "-copy"}), 0);
        project.environment.insert("CYANO_HOME", project.home() + "-copy");
        VERIFY_FAILS(project.run({"deployments", "delete", "demo", "--force"}), "is a copy");
        project.hold("db create", false);
        VERIFY_EXIT(Project::finish(*command), 0);
    }

    void attemptsAreCountedAgainstTheLimit()
    {
        const Project project("\n  db: {type: Part}");
        project.fail("db create");
        VERIFY_FAILS(project.install({"--task-retries", "2", "--task-retry-interval", "0"}), "attempt 2 of 3",
                     "attempt 3 of 3", "--task-retries");
    }

    void rehearsalLogsInEnglish()
    {
        Project project(twoTiers);
        project.environment.insert("LANGUAGE", "de");
        project.environment.insert("LANG", "de_DE.UTF-8");
        project.environment.remove("LC_ALL");
        const Ran rehearsed = project.install({"--dry-run"});
        QVERIFY2(rehearsed.err.contains("The install workflow succeeded"), rehearsed.said());
    }
};

CYANO_TEST(RequestsTest)

#include "requests_test.moc"
