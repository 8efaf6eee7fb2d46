#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/terraform/servers.h"
#include "ui/common/canvas/design_canvas.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>

using namespace cyano;
using namespace cyano::test;

namespace {

QString writeStack(const FreshUser &home, const QByteArray &hcl, const QByteArray &backend = {})
{
    writeFile(home.path("stack/module/main.tf"), hcl);
    return writeFile(home.path("stack/blueprint.yaml"),
                     QByteArray(R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-terraform-plugin']
node_templates:
  infra:
    type: cloudify.nodes.terraform.Module
    properties: {resource_config: {source: {location: module}MORE}}
)")
                         .replace("MORE", backend.isEmpty() ? backend : QByteArray(", backend: " + backend)));
}

} // namespace

class DesignerTest : public QObject
{
    Q_OBJECT

private slots:
    void addsTheSlipstreamAfterShowingIt();
};

void DesignerTest::addsTheSlipstreamAfterShowingIt()
{
    const FreshUser home;
    const QByteArray before = "resource \"aws_instance\" \"odd\" {\r\n  user_data = var.text\r\n}\r\n"
                              "resource \"aws_instance\" \"web\" {\r\n  ami = \"café\"\r\n}\r\n";
    const ConsoleUser user({writeStack(home, before)});
    QVERIFY(user.settle() && user.clickNode("infra")
            && user.chooseOnCanvas({QStringLiteral("Add the Agent to a Machine…")}));
    QVERIFY(user.dialog());
    const auto *diff = user.dialog()->findChild<QPlainTextEdit *>();
    QVERIFY(eventually(
        [&] { return diff->toPlainText().contains(u"+     - <%=instance.cloudConfig.agentInstall%>"); }));
    VERIFY_ACCESSIBLE(user.dialog(), "slipstream");

    pressKey(Qt::Key_Up);
    QVERIFY(user.dialogText().contains(u"not a heredoc") && !findButton(user.dialog(), "Add"));
    pressKey(Qt::Key_Down);
    QVERIFY(user.answer("Add") && user.settle());
    const QString file = home.path("stack/module/main.tf");
    QCOMPARE(readFile(file), before);
    QVERIFY(user.chooseMenu("File", "Save"));
    QVERIFY(eventually([&] { return readFile(file).endsWith("finalizeServer%>\r\n  EOF\r\n}\r\n"); }));
    QVERIFY(readFile(file).startsWith(before.chopped(3)));
}

class ConsoleTest : public QObject
{
    Q_OBJECT

private slots:
    void showsResourcesAndAppliesAPlan();
    void releasesALockAndAdoptsAState();
    void replacesAMachineThatNeverEnrolled();
    void migratesOntoAStateThatIsThere();
};

void ConsoleTest::showsResourcesAndAppliesAPlan()
{
    const FreshUser home;
    const QByteArray hcl = QByteArray(R"tf(resource "null_resource" "gate" {
  provisioner "local-exec" { command = "while [ -e 'HOME/hold' ]; do sleep 0.05; done" }
}
resource "local_file" "note" {
  count      = 2
  filename   = "HOME/note${count.index}"
  content    = "one"
  depends_on = [null_resource.gate]
})tf")
                               .replace("HOME", home.path({}).toUtf8());
    const QString hold = writeFile(home.path("hold"), {});
    const ConsoleUser user({writeStack(home, hcl)});
    QVERIFY(user.settle() && user.deploy());
    QVERIFY(user.nodeShows("null_resource.gate", "Creating")
            && user.nodeShows("local_file.note[1]", "To create"));
    QVERIFY(user.canvas()->nodeRect("infra").contains(user.canvas()->nodeRect("local_file.note[1]")));
    VERIFY_ACCESSIBLE(user.window(), "applying");
    QFile::remove(hold);
    QVERIFY(user.waitForRun(1) && user.nodeShows("local_file.note[1]", "In place"));

    writeFile(home.path("stack/module/main.tf"),
              QByteArray(hcl).replace("\"one\"", "\"two\"").replace("= 2", "= 1"));
    QVERIFY(user.clickTab("Plan") && clickButton(user.window(), "Make a Plan") && user.waitForRun(2));
    QVERIFY(eventually([&] {
        return user.part<QPlainTextEdit>("plan")->toPlainText().contains(u"content = \"one\" -> \"two\"");
    }));
    QVERIFY(user.nodeShows("local_file.note[1]", "To destroy"));
    VERIFY_ACCESSIBLE(user.window(), "plan");
    QCOMPARE(readFile(home.path("note0")), "one");
    QVERIFY(clickButton(user.window(), "Apply This Plan") && user.waitForRun(3));
    QCOMPARE(readFile(home.path("note0")), "two");
    QVERIFY(eventually([&] { return user.canvas()->nodeRect("local_file.note[1]").isNull(); }));
}

void ConsoleTest::releasesALockAndAdoptsAState()
{
    const FreshUser home;
    const Backends backends;
    const ConsoleUser user(
        {writeStack(home, "resource \"null_resource\" \"one\" {}", backends.http("shop"))});
    const QString lock = writeFile(backends.path("shop.lock"), R"({"ID": "stale-1", "Who": "someone"})");
    QVERIFY(user.deploy() && user.waitForRun(1) && clickButton(user.window(), "Release the Lock…"));
    QVERIFY(user.dialogText().contains("stale-1") && QFileInfo::exists(lock));
    VERIFY_ACCESSIBLE(user.window(), "locked");
    const auto isRepaired = [&] { return eventually([&] { return user.status().contains("repaired"); }); };
    QVERIFY(user.answer("Release the Lock") && isRepaired() && !QFileInfo::exists(lock));
    QVERIFY(clickButton(user.window(), "Resume") && user.nodeShows("infra", "Started") && user.waitForRun(1));

    QVERIFY(QFile::remove(backends.path("shop")));
    QVERIFY(clickButton(user.window(), "Uninstall") && user.answer("Uninstall") && user.waitForRun(2));
    QVERIFY(eventually([&] { return !user.status().contains("repaired"); }));
    QVERIFY(clickButton(user.window(), "Adopt That State…") && user.answer("Adopt That State")
            && isRepaired());
    QVERIFY(clickButton(user.window(), "Resume") && user.nodeShows("infra", "Deleted") && user.waitForRun(2));
}

void ConsoleTest::replacesAMachineThatNeverEnrolled()
{
    const FreshUser home;
    const QString path = writeStack(home, QByteArray(R"tf(resource "terraform_data" "vm" {
  input = "<%=instance.cloudConfig.agentInstall%>"
  provisioner "local-exec" { command = "echo made >> 'TRACE'" }
})tf")
                                              .replace("TRACE", home.path("trace").toUtf8()));
    writeFile(path, readFile(path).replace("properties: {",
                                           "properties: {general_executor_process: {agent_timeout: 1}, "));
    const ConsoleUser user({path});
    QVERIFY(user.deploy() && user.waitForRun(1) && clickButton(user.window(), "Replace the Machine…"));
    QVERIFY(user.dialogText().contains("terraform_data.vm") && user.answer("Replace the Machine"));
    QVERIFY(eventually([&] { return user.status().contains("repaired"); }));
    QCOMPARE(readFile(home.path("trace")), "made\n");
    QVERIFY(clickButton(user.window(), "Resume"));
    QVERIFY(eventually([&] { return readFile(home.path("trace")) == "made\nmade\n"; }) && user.waitForRun(1));
    QVERIFY(clickButton(user.window(), "Uninstall") && user.answer("Uninstall") && user.waitForRun(2));
}

void ConsoleTest::migratesOntoAStateThatIsThere()
{
    const FreshUser home;
    const Backends backends;
    const QByteArray hcl = "resource \"null_resource\" \"one\" {}";
    QCOMPARE(QProcess::execute(programPath("cyano"), {"install", "--offline", "-d", "other",
                                                      writeStack(home, hcl, backends.http("taken"))}),
             0);
    const ConsoleUser user({writeStack(home, hcl)});
    QVERIFY(user.deploy() && eventually([&] { return user.deployment().deployment.id == u"stack"; })
            && user.waitForRun(1));
    QVERIFY(user.chooseOnCanvas({"Run a Workflow", "Migrate State…"}));
    QVERIFY(user.fill("backend", QString::fromUtf8(backends.http("taken"))) && user.answer("Migrate State")
            && user.waitForRun(2));
    QVERIFY(user.deployment().executions.last().error.contains("nothing was moved"));
    QVERIFY(clickButton(user.window(), "Adopt That State…") && user.answer("Migrate State")
            && user.waitForRun(3));
    QCOMPARE(user.deployment().executions.last().error, QString());
}

CYANO_TEST(DesignerTest)
CYANO_TEST(ConsoleTest)
#include "terraform_test.moc"
