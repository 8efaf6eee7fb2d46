#include "tests/cli/deployments/desktop.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/e2e/session/legibility.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/theme/style.h"
#include "ui/common/theme/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTcpServer>
#include <QTextBlock>

using namespace cyano;
using namespace cyano::test;

class PreflightListTest : public QObject
{
    Q_OBJECT

    static QString write(const FreshUser &home, const QByteArray &more = {})
    {
        writeFile(home.path("shop/create.sh"), "ctx instance runtime-properties address db.example\n");
        writeFile(home.path("shop/delete.py"),
                  "from cloudify import ctx\nctx.instance.runtime_properties.clear()\n");
        return writeFile(home.path("shop/blueprint.yaml"), R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
outputs:
  address: { value: { get_attribute: [db, address] } }
node_templates:
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: create.sh, inputs: { token: plain } }
)" + more);
    }

    static bool verdictIs(const ConsoleUser &user, const QString &start)
    {
        const auto *verdict = user.dialog()->findChild<QLabel *>("preflight");
        if (eventually([&] { return verdict->text().startsWith(start); }))
            return true;
        qWarning().noquote() << user.dialogText();
        return false;
    }

    static bool looksReady(const ConsoleUser &user, const QString &button)
    {
        const QAbstractButton *found = findButton(user.dialog(), button);
        return found && found->property(ui::Style::buttonKindProperty) == int(ui::ButtonKind::Primary);
    }

private slots:
    void anAddressThatIsTakenIsChangedFromItsLine()
    {
        const FreshUser home;
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        const QString address = "127.0.0.1:" + QString::number(taken.serverPort());
        QCOMPARE(QProcess::execute(programPath("cyano"), {"agents", "address", address}), 0);
        const ConsoleUser user(
            {write(home, "  vm:\n    type: cloudify.nodes.Compute\n"
                         "    properties: { ip: 127.0.0.1, agent_config: { install_method: provided } }\n")});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy") && verdictIs(user, "1 blocker"));
        QDialog *deploy = user.dialog();
        QVERIFY(user.answer("Set the Address…")
                && eventually([&] { return wordsIn(user.dialog()).contains(address); }));
        QVERIFY(user.fill("address", " ") && user.answer("Save"));
        QVERIFY(eventually([&] { return user.dialog() == deploy && looksReady(user, "Deploy"); }));
    }

    void aHugeTypedValueIsRefused()
    {
        const FreshUser home;
        const ConsoleUser user({write(home, "inputs:\n  tags: { type: dict }\n")});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy") && user.fill("tags", "a"));
        QApplication::clipboard()->setText(": [" + QString("b,\n").repeated(34'000) + u']');
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(user.answer("Deploy") && user.dialogText().contains("A typed value can have at most"));
    }

    void blockersComeFirstWithTheirFixes()
    {
        const FreshUser home;
        QByteArray inputs = "inputs:\n";
        for (int number = 0; number < 20; ++number)
            inputs += "  spare" + QByteArray::number(number) + ": { default: x }\n";
        const ConsoleUser user(
            {write(home, inputs + "  size: { type: integer, description: In gigabytes. }\n")}, {1280, 720});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy") && verdictIs(user, "1 blocker"));
        QVERIFY(!looksReady(user, "Deploy"));
        const auto *line = user.dialog()->findChild<QLabel *>("finding");
        QCOMPARE(line->text(), "'size' needs a value.");
        const auto topOf = [](const QWidget *widget) { return widget->mapToGlobal(QPoint()).y(); };
        QVERIFY(topOf(line) < topOf(user.dialog()->findChild<QWidget *>("deploymentName")));
        QVERIFY(!user.dialogText().contains("needs a value. In gigabytes."));
        QVERIFY(user.answer("Details") && user.dialogText().contains("needs a value. In gigabytes."));
        VERIFY_ACCESSIBLE(user.dialog(), "preflight-blocked");

        QVERIFY(user.answer("Fill In"));
        QCOMPARE(QApplication::focusWidget()->objectName(), "size");
        QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
        typeText("big");
        QVERIFY(user.answer("Correct") && !looksReady(user, "Deploy"));
        QVERIFY(user.fill("size", "3") && verdictIs(user, "Nothing stands in the way")
                && looksReady(user, "Deploy"));
        pressKey(Qt::Key_Return);
        QVERIFY(user.waitForRun(1));
    }

    void aSecretInAnUnsavedEditHasAFieldAtOnce()
    {
        const FreshUser home;
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        const auto restore = qScopeGuard(
            [before = qgetenv("DBUS_SESSION_BUS_ADDRESS")] { qputenv("DBUS_SESSION_BUS_ADDRESS", before); });
        qputenv("DBUS_SESSION_BUS_ADDRESS", desktop.address().toUtf8());
        const QString path = write(home);
        const ConsoleUser user({path});
        QVERIFY(user.settle());
        const QString edited = QString(user.document()->text()).replace("plain", "{ get_secret: api_token }");
        QVERIFY(user.document()->replaceText("Typing", edited) && user.settle() && user.press(Qt::Key_F5));
        QVERIFY(verdictIs(user, "1 blocker") && !looksReady(user, "Save and Deploy"));
        QVERIFY(!readFile(path).contains("api_token"));
        QVERIFY(user.answer("Details") && !user.dialogText().contains("cyano "));
        QVERIFY(user.fill("secret:api_token", "correct-horse") && looksReady(user, "Save and Deploy"));
        VERIFY_ACCESSIBLE(user.dialog(), "preflight-secret");
        pressKey(Qt::Key_Return);
        QVERIFY(user.waitForRun(1) && user.treeShows("outputs", "address", "db.example"));
    }

    void aBlockerLeadsToItsLine()
    {
        const FreshUser home;
        const ConsoleUser user({write(
            home,
            "        start: { implementation: create.sh, inputs: { site: { get_label: [site, 0] } } }\n")});
        QVERIFY(user.settle() && user.press(Qt::Key_F5) && verdictIs(user, "1 blocker"));
        QVERIFY(user.answer("Check Again") && user.answer("Details")
                && !user.dialogText().contains("--labels"));
        QVERIFY(user.answer("Close and Edit") && user.settle());
        QVERIFY(eventually([&] {
            const auto *editor = qobject_cast<QPlainTextEdit *>(QApplication::focusWidget());
            return editor && editor->textCursor().block().text().contains("get_label");
        }));
    }

    void warningsLeaveTheCanvasItsRoom()
    {
        const FreshUser home;
        const ConsoleUser user({write(
            home,
            "        delete: { implementation: delete.py, inputs: { key: { get_secret: later } } }\n")});
        QVERIFY(user.settle() && user.press(Qt::Key_F5)
                && verdictIs(user, "Nothing stands in the way. 1 warning"));
        QVERIFY(user.answer("Deploy") && user.waitForRun(1));
        QVERIFY(user.part<ui::Banner>("runNotice")->isHidden());
        QVERIFY(user.clickTab("Warnings  1") && user.listShows("warnings", "'later'"));
        VERIFY_ACCESSIBLE(user.window(), "warnings");
    }

    void anUninstallIsNotTakenForTheTimeBeforeAnInstall()
    {
        const FreshUser home;
        const ConsoleUser user({write(home, "        delete: delete.py\n")});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.treeShows("outputs", "address", "db.example"));
        QVERIFY(clickButton(user.window(), "Uninstall") && user.answer("Uninstall") && user.waitForRun(2));
        QVERIFY(user.treeShows("outputs", "address", "uninstalled") && user.clickNode("db"));
        QVERIFY(eventually([&] {
            return std::ranges::any_of(paintedTextOf(user.window()), [](const PaintedText &painted) {
                return painted.text.startsWith("The instance is deleted");
            });
        }));
    }
};

CYANO_TEST(PreflightListTest)
#include "preflight_test.moc"
