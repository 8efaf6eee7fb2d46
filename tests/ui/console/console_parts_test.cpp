#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "ui/log/ansi.h"
#include "ui/console/inputs_form.h"
#include "ui/log/log_panel.h"
#include "ui/run/run_words.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;
using store::Level;

namespace {

store::Event logged(qint64 id, const QString &instance, const QString &message, Level level = Level::Info)
{
    return {.id = id, .time = id, .level = level, .type = "log", .instanceId = instance, .message = message};
}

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

    void theLogSplitsLinesAndFilters()
    {
        LogModel log;
        const QAbstractItemModelTester tester(&log);
        log.append({logged(1, "web_1", "one\n\x1b[31mtw\x1b[0mo\n"), logged(2, "db_1", "quiet", Level::Debug),
                    logged(5, "db_1", "bad", Level::Error)});
        QCOMPARE(log.rowCount(), 3);
        QCOMPARE(log.lastEventId(), 5);
        log.setFilter({.text = "TWO"});
        QCOMPARE(log.index(0).data().toString(), "two");
        log.setFilter({.level = Level::Debug, .instances = {"db_1"}});
        log.append({logged(6, "web_1", "hidden"), logged(7, "db_1", "shown")});
        QCOMPARE(log.rowCount(), 3);
        QCOMPARE(log.rowAt(6), 2);
    }

    void theLogFollowsUntilTheUserScrolls()
    {
        LogPanel panel;
        QVERIFY(showWindow(&panel, {600, 200}));
        qint64 id = 0;
        const auto say = [&] {
            for (int line = 0; line < 50; ++line)
                panel.model()->append({logged(++id, "a_1", "line")});
        };
        QScrollBar *bar = panel.findChild<QTableView *>()->verticalScrollBar();
        say();
        QTRY_VERIFY(bar->value() > 30 && bar->value() == bar->maximum());
        QTest::keyClick(bar, Qt::Key_Home);
        say();
        QTRY_VERIFY(bar->maximum() > 80);
        QCOMPARE(bar->value(), 0);
    }

    void aNodeShowsItsMostPressingInstance()
    {
        targets::DeploymentView view;
        view.executions = {{.status = store::Status::Failed}};
        view.instances = {{{"web_1", "web"}, workflow::State::Started},
                          {{"web_2", "web"}, workflow::State::Creating},
                          {{"lb_1", "lb"}}};
        view.tasks.resize(2);
        view.tasks[0].instanceId = "web_2";
        view.tasks[0].status = store::TaskStatus::Failed;
        view.tasks[0].error = "no room";
        view.tasks[1].instanceId = "lb_1";
        const QHash<QString, RunStatus> statuses = nodeStatuses(view);
        QCOMPARE(statuses["web"].state, RunState::Failed);
        QCOMPARE(statuses["web"].detail, "no room");
        QCOMPARE(statuses["web"].instances, 2);
        QCOMPARE(statuses["web"].instancesDone, 1);
        QCOMPARE(statuses["lb"].state, RunState::Blocked);
    }

    void inputsAreTypedAndChecked()
    {
        const OpenBlueprint open(withInputs);
        InputsForm form(open->blueprint());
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
        InputsForm form(open->blueprint());
        const Value loaded = yamlValue(R"({port: 7, version: "two\nlines", tags: [{a: 'yes'}]})");
        QCOMPARE(form.setValues(loaded.with("stray", 1).map()), QStringList{"stray"});
        QCOMPARE(Value(form.checkedValues().value()), loaded);
    }
};

CYANO_TEST(ConsolePartsTest)
#include "console_parts_test.moc"
