#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"
#include "ui/console/log/log_line.h"
#include "ui/console/pages/inputs_form.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/run_statuses.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

namespace {

const QString withInputs = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
inputs:
  port: { type: integer, constraints: [{ in_range: [1, 100] }] }
  size: { type: string, default: small, constraints: [{ valid_values: [small, large] }] }
  version: { type: string, default: "1" }
  tags: { type: list, default: [] }
  admin_password: { type: string, required: false }
node_templates:
  a: { type: cloudify.nodes.Root }
)";

} // namespace

class ConsolePartsTest : public QObject
{
    Q_OBJECT

private slots:
    void ansiColoursBecomeRolesAndOtherEscapesVanish()
    {
        const QList<ColoredText> parts = parseAnsi("a\x1b[1;31mb\x1b[0m\x1b]0;title\x07\x1b[38;5;32mc\x1b[K");
        QCOMPARE(parts.size(), 3);
        QCOMPARE(parts[1].role, Role::Failed);
        QVERIFY(!parts[2].role);
        QCOMPARE(stripAnsi("\x1b[32mok\x1b[0m\x1b"), "ok");
    }

    void aMessageIsSplitIntoLinesAndCopiedWithoutColour()
    {
        const QList<LogLine> lines = linesOf(
            {{.instanceId = "web_1", .operation = "a.create", .message = "one\n\x1b[31mtw\x1b[0mo\n"}});
        QCOMPARE(lines.size(), 2);
        QVERIFY(plainText(lines).endsWith("\tinfo\tweb_1\tcreate\ttwo\n"));
    }

    void checksShowOnAnInstanceAtRest()
    {
        const auto shown = [](const QString &findings) {
            model::Instance instance{{"web_1", "web"}, model::State::Started};
            instance.systemProperties = yamlValue(findings).map();
            const RunStatus status = statusOf({}, {&instance}, 0);
            return QString(status.text + u' ' + status.detail).trimmed();
        };
        QCOMPARE(shown("{configuration_drift: {ok: true, result: {}}}"), "Started");
        QCOMPARE(shown("{status: {ok: true}}"), "Healthy");
        QCOMPARE(shown("{status: {ok: false, result: It is gone.}}"), "Unhealthy It is gone.");
        QCOMPARE(shown("{configuration_drift: {result: {name: {expected: a, actual: b}}}}"), "Drifted name");
        QCOMPARE(shown("{source_relationships_configuration_drift: {db_1: {result: moved}}}"),
                 "Drifted moved");
    }

    void aNodeShowsItsMostPressingInstance()
    {
        model::DeploymentView view;
        view.executions = {{.status = model::Status::Failed}};
        view.instances = {{{"web_1", "web"}, model::State::Started},
                          {{"web_2", "web"}, model::State::Creating},
                          {{"lb_1", "lb"}}};
        view.tasks.resize(2);
        view.tasks[0].instanceId = "web_2";
        view.tasks[0].status = model::TaskStatus::Failed;
        view.tasks[0].operation = "lifecycle.create";
        view.tasks[0].error = "It exited.\n\x1b[31mno room\n";
        view.tasks[1] = {{.id = 1, .instanceId = "lb_1", .operation = "lifecycle.start", .waitsFor = {{0}}}};
        const IndexedView indexed(view);
        const RunStatus web = statusOf(indexed, indexed.instancesOf("web"), 0);
        QCOMPARE(web.state, RunState::Failed);
        QCOMPARE(web.detail, "no room");
        QCOMPARE(web.instances, 2);
        QCOMPARE(web.instancesDone, 1);
        QCOMPARE(statusOf(indexed, indexed.instancesOf("lb"), 0).state, RunState::Blocked);
    }

    void aRunIsPausedAsSoonAsOneOfItsTasksIs()
    {
        model::DeploymentView view;
        view.executions = {{.status = model::Status::Started}};
        view.tasks.resize(1);
        QVERIFY(!IndexedView(view).run().isPaused());
        view.tasks[0].status = model::TaskStatus::Paused;
        QVERIFY(IndexedView(view).run().isPaused());
    }

    void aLoadedInputKeepsItsSpelling()
    {
        const OpenBlueprint open(withInputs);
        InputsForm form(open->blueprint(), open->blueprint()->inputs);
        form.setValues(yamlValue("{port: 1, version: 3.10}").map());
        QCOMPARE(form.findChild<QLineEdit *>("version")->text(), "3.10");
        QTest::keyClicks(form.findChild<QLineEdit *>("admin_password"), "{get_secret: admin}");
        QVERIFY(form.checkedValues());
        QCOMPARE(Value(form.valuesToSave()),
                 yamlValue("{port: 1, version: '3.10', admin_password: {get_secret: admin}}"));
    }

    void aLongCauseLosesItsOuterPartsFirst()
    {
        const QString chain = "Cannot log in to db_host: key rejected: /home/me/.ssh/id";
        QCOMPARE(causeWithin(chain, pillSize(chain).width()), chain);
        QCOMPARE(causeWithin(chain, 50), "key rejected: /home/me/.ssh/id");
        QCOMPARE(causeWithin(QStringLiteral("Next try in 3 s · Cannot log in: key rejected"), 50),
                 QStringLiteral("Next try in 3 s · key rejected"));
    }

    void anAgentsStageNeverCutsTheStateShort()
    {
        RunStatus status{RunState::Done, "Started"};
        status.note = "Waiting for an address";
        NodeLook look;
        look.size = {168, 52};
        const NodeGeometry narrow(look, status);
        QCOMPARE(narrow.subtitle, NodeGeometry(look, {}).subtitle);
        QVERIFY(narrow.note.bottom() <= narrow.name.top());
        look.size.setWidth(400);
        QCOMPARE(NodeGeometry(look, status).note.top(), narrow.subtitle.top());
    }

    void durationsReadAtAnyLength()
    {
        QCOMPARE(durationText(32), "32 ms");
        QCOMPARE(durationText(13'400), "13 s");
        QCOMPARE(durationText(72'000), "1:12");
        QCOMPARE(durationText(3'725'000), "1:02:05");
    }

    void aScriptsOwnWordsAreQuoted()
    {
        QCOMPARE(deepestCause("start.sh exited with status 3.\nstarting"), "“starting”");
        QCOMPARE(deepestCause("start.sh exited with status 3."), "start.sh exited with status 3.");
        QCOMPARE(deepestCause("The server was not made.\nNo room."), "No room.");
    }

    void aKeptPasswordCanBeClearedForItsRival()
    {
        const OpenBlueprint open("tosca_definitions_version: dell_1_1\nimports: [dell/types/types.yaml]\n"
                                 "node_templates: {app: {type: dell.nodes.Root}}\ninputs:\n"
                                 "  password: {type: string, exclusive_with: key_file}\n"
                                 "  key_file: {type: string, exclusive_with: password}\n");
        InputsForm form(open->blueprint(), open->blueprint()->inputs);
        form.remember({{"password", "swordfish"}});
        QVERIFY(showWindow(&form));
        auto *rival = form.findChild<QLineEdit *>("key_file");
        QVERIFY(!rival->isVisible());
        QVERIFY(clickButton(&form, "Clear"));
        QCOMPARE(form.clearedNames(), QStringList{"password"});
        QVERIFY(clickButton(&form, "Keep"));
        QVERIFY(form.clearedNames().isEmpty() && !rival->isVisible());
        QVERIFY(clickButton(&form, "Clear") && rival->isVisible());
        QTest::mouseClick(rival, Qt::LeftButton);
        typeText("id");
        QVERIFY(form.checkedValues());
        QCOMPARE(Value(form.changedValues()), yamlValue("{key_file: id}"));
    }

    void inputsAreTypedAndChecked()
    {
        const OpenBlueprint open(withInputs);
        InputsForm form(open->blueprint(), open->blueprint()->inputs);
        QVERIFY(showWindow(&form));
        QVERIFY(!form.checkedValues());
        QVERIFY(form.findChild<QLineEdit *>("port")->hasFocus());
        typeText("800");
        QVERIFY(!form.checkedValues());
        pressKey(Qt::Key_Backspace);
        typeText("\tl\t1.10\t[a, 2]\tswordfish");
        QCOMPARE(
            Value(form.checkedValues().value()),
            yamlValue("{port: 80, size: large, version: '1.10', tags: [a, 2], admin_password: swordfish}"));
        QCOMPARE(form.findChild<QLineEdit *>("admin_password")->echoMode(), QLineEdit::Password);
        QVERIFY(!form.valuesToSave().contains("admin_password"));
    }

    void loadedInputsKeepTheirValues()
    {
        const OpenBlueprint open(withInputs);
        InputsForm form(open->blueprint(), open->blueprint()->inputs);
        const Value loaded = yamlValue(R"({port: 7, version: "two\nlines", tags: [{a: 'yes'}]})");
        QCOMPARE(form.setValues(loaded.with("stray", 1).map()), QStringList{"stray"});
        QCOMPARE(Value(form.checkedValues().value()), loaded);
    }
};

CYANO_TEST(ConsolePartsTest)
#include "console_parts_test.moc"
