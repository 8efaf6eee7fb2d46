#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QProcess>

using namespace cyano;
using namespace cyano::test;

class RemovedTest : public QObject
{
    Q_OBJECT

private slots:
    void whatWasLeftBehindIsFoundAndPurged()
    {
        const FreshUser home;
        const QString blueprint =
            writeFile(home.path("shop/blueprint.yaml"), R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
node_templates:
  server:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle: {create: create.sh, delete: delete.sh}
)");
        writeFile(home.path("shop/create.sh"),
                  "ctx instance runtime-properties id srv-0042; touch notes.txt; seq -f 'line %g.' 2100\n");
        writeFile(home.path("shop/delete.sh"), "echo '<b>It</b> is locked'; exit 1\n");
        for (const QStringList &command :
             {QStringList{"install", blueprint}, {"uninstall", "shop", "-p", "ignore_failure=true"}})
            QCOMPARE(QProcess::execute(programPath("cyano"), command + QStringList("--offline")), 0);

        const ConsoleUser user({blueprint});
        QVERIFY(user.settle() && clickButton(user.window(), "Deployments"));
        QVERIFY(clickButton(user.window(), "Removed Deployments"));
        QDialog *dialog = user.dialog();
        QVERIFY(dialog);
        const auto shows = [&](const QString &name, const QString &text) {
            return eventually(
                [&] { return dialog->findChild<QPlainTextEdit *>(name)->toPlainText().contains(text); });
        };
        QVERIFY(shows("leftovers", "srv-0042") && shows("removedLog", "<b>It</b> is locked"));
        QVERIFY(findButton(dialog, "Open Work Folder"));
        VERIFY_ACCESSIBLE(dialog, "removed");
        QVERIFY(user.answer("Show Earlier Lines") && shows("removedLog", "line 1."));

        const auto isAsking = [&] { return eventually([&] { return user.dialog() != dialog; }); };
        QVERIFY(user.answer("Purge") && isAsking() && user.answer("Cancel"));
        QVERIFY(eventually([&] { return user.dialog() == dialog; }) && shows("leftovers", "srv-0042"));
        QVERIFY(user.answer("Purge") && isAsking() && user.answer("Purge"));
        QVERIFY(eventually([&] { return !findButton(dialog, "Open Work Folder"); }));
        QVERIFY(user.dialogText().contains("No deployment has been removed"));
    }
};

CYANO_TEST(RemovedTest)

#include "removed_test.moc"
