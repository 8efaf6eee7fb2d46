#include "core/base/json.h"
#include "tests/cli/deployments/project.h"

#include <QDirIterator>

#include <csignal>

using namespace cyano;
using namespace cyano::test;

namespace {

class Updated : public Project
{
public:
    using Project::Project;

    void change(const QByteArray &old, const QByteArray &next) const
    {
        write("blueprint.yaml", readFile(path("blueprint.yaml")).replace(old, next));
    }
    void changeDb() const { change("db: {type: Part", "db: {type: Part, properties: {setting: fancy}"); }
    Ran update(const QStringList &more = {}) const { return run(command + more); }
    Value preview(const QStringList &more = {}) const
    {
        return query(command + more + QStringList("--preview"));
    }
    qsizetype revisions() const { return query({"deployments", "revisions", "demo"}).list().size(); }
    Ran resume() const { return run({"executions", "resume", lastExecution()["id"].string()}); }

    inline static const QStringList command = {"deployments", "update", "demo"};
};

const QStringList dbReplaced = {"app unlink",   "db stop",  "db delete",    "db create",
                                "db configure", "db start", "app establish"};

/// Its check reports drift while the file `drifted` exists, or if the setting is not the one that was built.
const QByteArray checkedNode = R"(
  db:
    type: Part
    properties: {setting: plain}
    interfaces:
      cloudify.interfaces.lifecycle: {check_drift: check.sh, update: step.sh})";
const QByteArray checkScript = R"sh(#!/bin/bash
ctx instance runtime-properties checked yes
setting=$(ctx node properties setting)
if [[ $setting != plain || -e $FLAGS/drifted ]]; then ctx returns "it should be $setting"; fi
)sh";

} // namespace

class UpdateTest : public QObject
{
    Q_OBJECT

private slots:
    void previewListsWhatIsThenDone()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        const QString db = project.instance("db")["id"].string();
        project.takeTrace();
        project.changeDb();

        const Ran shown = project.update({"--preview"});
        for (const QString &text : {QString("replace " + db), QString("blueprint.yaml:18"), QString("fancy"),
                                    QString("0 to add, 0 to update in place, 1 to replace, 0 to remove")})
            QVERIFY2(shown.out.contains(text), shown.said());
        const Value preview = project.preview();
        const Value change = preview["changes"].list().first();
        QCOMPARE(change["node_instance_id"], Value(db));
        QCOMPARE(change["values"].list().first()["before"], Value("plain"));
        QCOMPARE(project.trace(), QStringList());
        QCOMPARE(project.revisions(), 1);

        VERIFY_EXIT(project.update({"--fingerprint", preview["fingerprint"].string()}), 0);
        QCOMPARE(project.takeTrace(), dbReplaced);
        QCOMPARE(project.instance("db")["id"], Value(db));
        QVERIFY(project.run({"deployments", "revisions", "demo", "1"}).out.contains("fancy"));
        VERIFY_FAILS(project.run({"deployments", "revisions", "demo", "1", "3"}), "no revision 3");

        QVERIFY(QFile::remove(project.path("blueprint.yaml")));
        VERIFY_EXIT(project.update({"--to-revision", "1", "--dry-run"}), 0);
        VERIFY_EXIT(project.update({"--to-revision", "1"}), 0);
        QCOMPARE(project.takeTrace(), dbReplaced);
        QCOMPARE(project.revisions(), 3);
    }

    void stopsIfAnythingHasChangedSinceThePreview()
    {
        Updated project(checkedNode + "\n  app: {type: Part}");
        project.write("check.sh", checkScript);
        VERIFY_EXIT(project.install(), 0);
        const auto approval = [&] {
            return QStringList{"--fingerprint", project.preview()["fingerprint"].string()};
        };

        QStringList approved = approval();
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=app"}), 0);
        project.takeTrace();
        VERIFY_FAILS(project.update(approved), "changed since the preview");
        approved = approval();
        project.change("app: {type: Part", "app: {type: Part, properties: {setting: fancy}");
        VERIFY_FAILS(project.update(approved), "changed since the preview");
        approved = approval();
        project.write("check.sh", checkScript + "# Edited after the review.\n");
        VERIFY_FAILS(project.update(approved), "changed since the preview");
        QCOMPARE(project.revisions(), 1);

        approved = approval();
        project.write("review.log", "The blueprint does not name this file.");
        writeFile(project.environment.value("FLAGS") + "/drifted", {});
        VERIFY_FAILS(project.update(approved), "no longer do just what its preview listed");
        VERIFY_FAILS(project.resume(), "no longer do just what its preview listed");
        QCOMPARE(project.trace(), QStringList());
    }

    void previewChecksDriftOnTheNewValuesAndStoresNothing()
    {
        Updated project(checkedNode);
        project.write("check.sh", checkScript);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        project.change("setting: plain}\n    interfaces", "setting: fancy}\n    interfaces");
        const Value change = project.preview()["changes"].list().value(0);
        QCOMPARE(change["action"], Value("update"));
        QCOMPARE(change["detail"], Value("it should be fancy"));
        QCOMPARE(project.instance("db")["runtime_properties"], Value(ValueMap()));
        QCOMPARE(project.lastExecution()["workflow_id"], Value("install"));

        project.write("check.sh", "exit 4");
        VERIFY_FAILS(project.update({"--preview"}), "check_drift failed");
        VERIFY_FAILS(project.update(), "check_drift failed");
        QCOMPARE(project.trace(), QStringList());
        project.write("check.sh", checkScript);
        VERIFY_EXIT(project.run({"executions", "resume", project.lastExecution()["id"].string(), "--reload"}),
                    0);
        QCOMPARE(project.trace(), QStringList("db update"));
    }

    void previewWarnsOfValuesThatCheckDriftLetsThrough()
    {
        Updated project(checkedNode);
        project.write("check.sh", "#!/bin/sh\n");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.preview()["notes"], Value(ValueList()));
        project.change("setting: plain}\n    interfaces", "setting: fancy}\n    interfaces");
        const QString db = project.instance("db")["id"].string();
        const Ran shown = project.update({"--preview"});
        QVERIFY2(shown.out.contains("may miss what its create operation made")
                     && shown.out.contains("--reinstall-list " + db),
                 shown.said());
        QCOMPARE(project.preview()["notes"].list().value(0)["code"], Value("update-not-applied"));
        QCOMPARE(project.preview({"--reinstall-list", db})["notes"], Value(ValueList()));

        project.prelude = "echo no | script -qec \"$* --offline\" /dev/null; exit";
        VERIFY_EXIT(project.update(), 1);
        project.prelude.clear();
        QCOMPARE(project.revisions(), 1);

        const Ran unasked = project.update({"--yes"});
        QVERIFY2(QString(unasked.out + unasked.err).contains("may miss what its create operation made"),
                 unasked.said());
    }

    void unfinishedUpdateInPlaceRefusesScaleAndWarnsInstall()
    {
        Updated project(checkedNode);
        project.write("check.sh", checkScript);
        VERIFY_EXIT(project.install(), 0);
        project.change("setting: plain}\n    interfaces", "setting: fancy}\n    interfaces");
        project.fail("db update");
        VERIFY_EXIT(project.update(), 1);
        VERIFY_FAILS(project.start("scale", {"scalable_entity_name=db"}), "did not finish",
                     "deployments update");
        QVERIFY(project.start("install").err.contains("update-unfinished"));
        project.fail("db update", false);
        VERIFY_EXIT(project.update(), 0);
        QVERIFY(!project.start("install").err.contains("update-unfinished"));
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=db"}), 0);
    }

    void healPointsToTheUnfinishedUpdate()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.changeDb();
        project.fail("db delete");
        VERIFY_EXIT(project.update(), 1);
        const Ran healed = project.start("heal");
        VERIFY_FAILS(healed, "cyano deployments update");
        QVERIFY2(!healed.err.contains("install workflow") && !healed.err.contains("--reload"), healed.said());
    }

    void editedScriptIsListed()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        QVERIFY(!project.update({"--preview"}).out.contains("Changed files"));
        project.write("step.sh", readFile(project.path("step.sh")) + "# edited\n");
        QVERIFY(project.update({"--preview"}).out.contains("Changed files: step.sh\n"));
        VERIFY_EXIT(project.update(), 0);
        QCOMPARE(project.run({"deployments", "revisions", "demo", "1", "2"}).out, "Changed files: step.sh\n");
        QCOMPARE(project.query({"deployments", "revisions", "demo", "1"})["changed_files"],
                 Value::fromStrings({"step.sh"}));
    }

    void forgottenInstanceIsAmongTheLeftovers()
    {
        Updated project("\n  db: {type: Part}\n  cache: {type: Part}");
        VERIFY_EXIT(project.install(), 0);
        const QString line =
            project.instance("cache")["id"].string() + ": it was forgotten by --skip-uninstall.";
        project.change("  cache:", "  successor:");
        project.fail("successor create");
        VERIFY_EXIT(project.update({"--skip-uninstall"}), 1);
        project.fail("successor create", false);
        VERIFY_EXIT(project.resume(), 0);
        QCOMPARE(project.lastExecution()["leftovers"], Value::fromStrings({line}));
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.query({"deployments", "list", "--removed"}).list().value(0)["leftovers"],
                 Value::fromStrings({line}));
    }

    void asksOnATerminalBeforeDestroying()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        const auto answering = [&](const QString &answer, const QStringList &more = {}) {
            project.prelude = "echo " + answer + " | script -qec \"$* --offline\" /dev/null; exit";
            const Ran ran = project.update(more);
            project.prelude.clear();
            return ran;
        };
        project.changeDb();
        const Ran declined = answering("no");
        VERIFY_EXIT(declined, 1);
        QVERIFY2(declined.out.contains("replace db_") && declined.out.contains("Type 'yes'"),
                 declined.said());
        QCOMPARE(project.revisions(), 1);
        VERIFY_EXIT(answering("yes"), 0);
        QCOMPARE(project.takeTrace(), dbReplaced);
        VERIFY_EXIT(answering("no", {"--to-revision", "1", "--yes"}), 0);
        QCOMPARE(project.takeTrace(), dbReplaced);

        project.change(", properties: {setting: fancy}}", "}\n  cache: {type: Part}");
        VERIFY_EXIT(answering("no"), 0);
        QCOMPARE(project.takeTrace(), (QStringList{"cache create", "cache configure", "cache start"}));
    }

    void rehearsalChangesNothing()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        project.changeDb();
        QStringList order;
        const Value rehearsed = project.query(Updated::command + QStringList("--dry-run"));
        for (const Value &operation : rehearsed.list())
            order.append(operation["node_instance_id"].string().section(u'_', 0, 0) + u' '
                         + operation["operation"].string().section(u'.', -1));
        QCOMPARE(order, dbReplaced);
        VERIFY_FAILS(project.update({"--dry-run", "--fail", "db:create"}), "Blocked: ");
        QCOMPARE(project.trace(), QStringList());
        QCOMPARE(project.revisions(), 1);
    }

    void killedUpdateGoesOnAndKeepsOtherWorkflowsOff()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.fail("db start");
        VERIFY_EXIT(project.start("start"), 1);
        project.fail("db start", false);
        const QString older = project.lastExecution()["id"].string();
        project.changeDb();
        project.hold("db delete");
        const auto update = project.launch(Updated::command);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db delete") != 0, patience);
        ::kill(pid_t(project.lastExecution()["pid"].toInteger()), SIGKILL);
        VERIFY_EXIT(Project::finish(*update), 1);

        VERIFY_FAILS(project.start("install"), "cyano deployments update");
        project.hold("db delete", false);
        project.takeTrace();
        VERIFY_FAILS(project.start("scale", {"scalable_entity_name=app"}), "cyano deployments update");
        VERIFY_FAILS(project.start("update"), "cyano deployments update demo");
        VERIFY_FAILS(project.run({"executions", "resume", older}), "cannot be resumed");
        VERIFY_EXIT(project.resume(), 0);
        QCOMPARE(project.takeTrace(), dbReplaced.mid(2));
    }

    void updateThatHasTakenEverythingDownIsStillFinished()
    {
        Updated project("\n  db: {type: Part}");
        VERIFY_EXIT(project.install(), 0);
        project.change("db: {", "store: {");
        VERIFY_EXIT(project.update({"--skip-install"}), 0);
        QCOMPARE(project.states(), QStringList("store uninitialized"));
        VERIFY_EXIT(project.update(), 0);
        QCOMPARE(project.states(), QStringList("store started"));
        VERIFY_EXIT(project.start("uninstall"), 0);
        VERIFY_EXIT(project.update(), 0);
        QCOMPARE(project.states(), QStringList("store deleted"));
    }

    void passwordsAreComparedButNeverShown()
    {
        Updated project(R"(
  db: {type: Part, properties: {setting: {get_input: password}}}
inputs:
  password: {type: string}
  release: {type: string, default: 3.10})");
        VERIFY_EXIT(project.install({"-i", "password=first horse"}), 0);
        QCOMPARE(project.preview()["changes"], Value(ValueList()));
        QCOMPARE(project.preview({"-i", "password=first horse"})["changes"], Value(ValueList()));

        const QStringList another = {"-i", "password=second horse"};
        const Value preview = project.preview(another);
        QCOMPARE(preview["changes"].list().value(0)["action"], Value("replace"));
        project.change("3.10", "3.20");
        const QString fingerprint = project.preview(another)["fingerprint"].string();
        const Ran updated = project.update(another + QStringList{"--fingerprint", fingerprint});
        VERIFY_EXIT(updated, 0);
        const QString shown = QString::fromUtf8(toJson(preview)) + updated.err + project.log()
                              + project.run({"deployments", "revisions", "demo", "1", "2"}).out;
        QVERIFY2(!shown.contains("horse"), qPrintable(shown));
        QCOMPARE(project.filesWith("second horse").filter(QRegularExpression("(?<!generated.json)$")),
                 QStringList());
        QCOMPARE(project.query({"deployments", "inputs", "demo"})["release"], Value("3.20"));

        VERIFY_EXIT(project.update({"-i", "release=4"}), 0);
        VERIFY_EXIT(project.update({"--reset-input", "release"}), 0);
        QCOMPARE(project.query({"deployments", "inputs", "demo"})["release"], Value("3.20"));
    }

    void badInputAndAFullDiskChangeNothing()
    {
        Updated project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        VERIFY_FAILS(project.update({"-i", "nonesuch=1"}), "nonesuch");
        VERIFY_FAILS(project.update({"--reset-input", "nonesuch"}), "nonesuch");
        VERIFY_FAILS(project.update({"-b", "nonesuch.yaml"}), "nonesuch.yaml");
        VERIFY_FAILS(project.update({"--reinstall-list", "nonesuch"}), "nonesuch");
        VERIFY_EXIT(project.update({"--to-revision", "first"}), 2);
        project.changeDb();
        project.change("fancy", "{get_secret: nonesuch}");
        VERIFY_FAILS(project.update(), "nonesuch");
        project.change("{get_secret: nonesuch}", "fancy");
        project.change("target: db", "target: nonesuch");
        VERIFY_FAILS(project.update(), "nonesuch");
        project.change("target: nonesuch", "target: db");

        project.write("large.bin", QByteArray(3'000'000, 'x'));
        project.prelude = "trap '' XFSZ; ulimit -f 2000";
        VERIFY_FAILS(project.update(), "large.bin");
        project.prelude.clear();
        QCOMPARE(project.revisions(), 1);
        QCOMPARE(project.trace(), QStringList());
        VERIFY_EXIT(project.update(), 0);
        QCOMPARE(project.trace(), dbReplaced);
    }

    /// In that store, the update of `db` from size 1 to 2 has failed, and that of `app` has not begun.
    void storedHalfDoneUpdateGoesOn_data()
    {
        QTest::addColumn<bool>("resumes");
        QTest::addColumn<QStringList>("trace");
        QTest::newRow("resume") << true << QStringList{"update 2", "update 2", "delete 2", "delete 2"};
        QTest::newRow("uninstall") << false << QStringList{"delete 1", "delete 2"};
    }

    void storedHalfDoneUpdateGoesOn()
    {
        QFETCH(bool, resumes);
        Project project("");
        const QDir fixture(sourcePath("tests/cli/deployments/store-v3"));
        for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            writeFile(project.home() + u'/' + fixture.relativeFilePath(file), readFile(file));
        }
        const Value update = project.query({"executions", "list", "-d", "halfway"}).list().value(1);
        if (resumes)
            VERIFY_EXIT(project.run({"executions", "resume", update["id"].string()}), 0);
        VERIFY_EXIT(project.run({"uninstall", "halfway"}), 0);
        QTEST(project.trace(), "trace");
    }

    void deploymentThatAnotherReliesOnNeedsForce()
    {
        Updated project("\n  db: {type: Part}\ncapabilities: {port: {value: 80}}");
        VERIFY_EXIT(project.install(), 0);
        project.write("user.yaml", readFile(project.path("blueprint.yaml"))
                                       .replace("{value: 80}", "{value: {get_capability: [demo, port]}}"));
        VERIFY_EXIT(project.run({"install", "user.yaml", "-d", "user"}), 0);
        VERIFY_FAILS(project.update(), "'user' relies on 'demo'", "--force");
        VERIFY_EXIT(project.update({"--force"}), 0);
    }
};

CYANO_TEST(UpdateTest)

#include "update_test.moc"
