#include "tests/cli/deployments/desktop.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/console/log/log_model.h"
#include "ui/console/run/fact_list.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray panelsBlueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
inputs:
  lines: { type: integer, default: 1, constraints: [{ greater_than: 0 }] }
  admin_password: { type: string, default: "" }
node_templates:
  talker:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: talk.sh, inputs: { lines: { get_input: lines }, token: TOKEN } }
      cloudify.interfaces.validation:
        check_status: sick.sh
)";

const QByteArray panelsScript = R"sh(#!/bin/bash
seq -f 'line %g' "$lines"
echo "the token is $token"
ctx instance runtime-properties token "$token"
)sh";

QString topLine(const QTableView *log)
{
    return log->indexAt({5, 5}).data().toString();
}

QString contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

class PanelsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_home;

    QString write(const QByteArray &token = "plain") const
    {
        writeFile(m_home->path("talk/talk.sh"), panelsScript);
        writeFile(m_home->path("talk/sick.sh"), "#!/bin/bash\necho 'no heartbeat' >&2\nexit 1\n");
        return writeFile(m_home->path("talk/blueprint.yaml"),
                         QByteArray(panelsBlueprint).replace("TOKEN", token));
    }

private slots:
    void init()
    {
        m_home.reset();
        m_home = std::make_unique<FreshUser>();
    }

    void aLongLogIsScrolledSearchedAndExportedWhole()
    {
        constexpr int lines = 24'000;
        const ConsoleUser user({write()});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy")
                && user.fill("lines", QString::number(lines)));
        QVERIFY(user.answer("Deploy") && user.waitForRun(1) && user.logShows("workflow succeeded"));
        auto *log = user.part<QTableView>("log");
        QScrollBar *bar = log->verticalScrollBar();
        QTRY_COMPARE_WITH_TIMEOUT(bar->value(), bar->maximum(), patienceMs);

        log->setFocus();
        QVERIFY(user.press(Qt::Key_Home));
        QTRY_VERIFY_WITH_TIMEOUT(topLine(log).contains("Starting the install"), patienceMs);
        const auto *model = static_cast<const ui::LogModel *>(log->model());
        QVERIFY(eventually([&] {
            bar->triggerAction(QScrollBar::SliderToMaximum);
            return model->holdsEnd();
        }));
        QVERIFY(model->rowCount() < lines);
        const int first = model->line(0).message.mid(5).toInt();
        QCOMPARE(model->line(lines - first).message, QString("line %1").arg(lines));

        bar->triggerAction(QScrollBar::SliderToMinimum);
        QTRY_VERIFY_WITH_TIMEOUT(model->line(0).message.mid(5).toInt() < first, patienceMs);
        QCOMPARE(topLine(log), QString("line %1").arg(first));

        QVERIFY(clickButton(user.window(), "Export the lines that pass the filters")
                && user.chooseFile(m_home->path("all.log")));
        QTRY_COMPARE_WITH_TIMEOUT(contentsOf(m_home->path("all.log")).count("\tline "), lines, patienceMs);

        const QList<QLineEdit *> fields = user.console()->findChildren<QLineEdit *>();
        QLineEdit *search = *std::ranges::find(fields, QString("Search the log"), &QLineEdit::accessibleName);
        const QAbstractItemModelTester tester(log->model());
        QTest::keyClicks(search, "LINE 2399");
        QTRY_COMPARE_WITH_TIMEOUT(model->rowCount(), 11, patienceMs);
        QTest::keyClicks(search, "x");
        QTRY_VERIFY_WITH_TIMEOUT(!log->isVisible(), patienceMs);
    }

    void inputsAreSavedWithoutPasswordsAndLoaded()
    {
        const ConsoleUser user({write()});
        const QString saved = m_home->path("my inputs.yaml");
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy"));
        QVERIFY(user.fill("lines", "3") && user.fill("admin_password", "swordfish"));
        QVERIFY(user.answer("Save…") && user.chooseFile(saved));
        QTRY_COMPARE_WITH_TIMEOUT(contentsOf(saved).trimmed(), "lines: 3", patienceMs);

        QVERIFY(user.answer("Load…") && user.chooseFile(writeFile(saved, "lines: [")));
        QTRY_VERIFY_WITH_TIMEOUT(user.dialogText().contains("Line "), patienceMs);
        QVERIFY(user.answer("Load…")
                && user.chooseFile(writeFile(saved, "\xef\xbb\xbflines: 0\r\nstray: 1")));
        QTRY_VERIFY_WITH_TIMEOUT(user.dialogText().contains("no such inputs: stray"), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(
            findButton(user.dialog(), "Correct") && user.dialogText().contains("'lines'"), patienceMs);
        QVERIFY(user.fill("lines", "2") && user.answer("Deploy") && user.logShows("line 2"));
        QVERIFY(user.waitForRun(1));
    }

    void aMissingSecretIsAskedForAndNeverShown()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        const auto restore = qScopeGuard(
            [before = qgetenv("DBUS_SESSION_BUS_ADDRESS")] { qputenv("DBUS_SESSION_BUS_ADDRESS", before); });
        qputenv("DBUS_SESSION_BUS_ADDRESS", desktop.address().toUtf8());
        const QString value = "correct-horse-battery";
        const ConsoleUser user({write("{ get_secret: api_token }")});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy")
                && user.fill("secret:api_token", value));
        QVERIFY(user.answer("Deploy") && user.waitForRun(1)
                && user.logShows("the token is <secret:api_token>"));
        QVERIFY(user.clickNode("talker")
                && user.treeShows("runtimeProperties", "token", "<secret:api_token>"));

        QVERIFY(clickRow(user.part<QTableView>("log"), "the token is <secret:api_token>")
                && user.press(Qt::Key_Shift));
        QVERIFY(user.treeShows("operationInputs", "token", "<secret:api_token>"));
        QTest::keyClick(user.part<QTableView>("log"), Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QGuiApplication::clipboard()->text().endsWith("is <secret:api_token>\n"),
                                 patienceMs);

        QVERIFY(user.clickTab("Secrets")
                && user.listShows("secrets", "Read by this deployment|api_token|Set just now"));
        QVERIFY(clickButton(user.window(), "Add a secret") && user.dialog());
        typeText("spare\tanother value\n");
        QVERIFY(user.listShows("secrets", "Others|spare"));
        const QList<ui::FactList *> lists = user.console()->findChildren<ui::FactList *>("secrets");
        QVERIFY(clickRow(*std::ranges::find_if(lists, &QWidget::isVisible), "api_token"));
        QVERIFY(clickButton(user.window(), "Remove the secret") && user.answer("Remove"));
        QVERIFY(user.listShows("secrets", "api_token|Missing"));
    }

    void aFailedCheckShowsOnItsNode()
    {
        const ConsoleUser user({write()});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.clickNode("talker"));
        QVERIFY(user.chooseOnCanvas({"Run a Workflow", "Check Status…"}) && user.answer("Check Status")
                && user.waitForRun(2));
        QVERIFY(user.nodeShows("talker", "no heartbeat") && user.noteSays("status", "no heartbeat"));
        QCOMPARE(statusOn(user.canvas(), "talker").state, ui::RunState::Failed);
    }
};

CYANO_TEST(PanelsTest)
#include "panels_test.moc"
