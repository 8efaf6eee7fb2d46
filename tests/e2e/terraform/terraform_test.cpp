#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>

using namespace cyano;
using namespace cyano::test;

namespace {

QString writeStack(const FreshUser &home, const QByteArray &hcl)
{
    writeFile(home.path("stack/module/main.tf"), hcl);
    return writeFile(home.path("stack/blueprint.yaml"), R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-terraform-plugin']
node_templates:
  infra:
    type: cloudify.nodes.terraform.Module
    properties: {resource_config: {source: {location: module}}}
)");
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

CYANO_TEST(DesignerTest)
CYANO_TEST(ConsoleTest)
#include "terraform_test.moc"
