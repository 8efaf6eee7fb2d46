#include "tests/cli/deployments/updating.h"
#include "tests/cli/terraform/stack.h"

#include <QDirIterator>

using namespace cyano;
using namespace cyano::test;

class ModuleUpdateTest : public QObject
{
    Q_OBJECT

private slots:
    void appliesItsPreviewInPlace();
    void destroysNothingThatWasNotListed();
    void showsNoSecret();
};

namespace {

const QByteArray twoFiles = R"tf(variable "out" {}
variable "text" { default = "one" }
resource "local_file" "note" {
  filename = "${var.out}/note"
  content  = var.text
}
resource "local_file" "steady" {
  filename = "${var.out}/steady"
  content  = path.cwd
}
)tf";

QMap<QString, QByteArray> workspaceOf(const Stack &stack)
{
    QMap<QString, QByteArray> all;
    for (QDirIterator files(stack.home(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (files.next().contains(u"/terraform/"))
            all.insert(files.filePath(), readFile(files.filePath()));
    }
    return all;
}

} // namespace

void ModuleUpdateTest::appliesItsPreviewInPlace()
{
    const Stack stack(twoFiles, ", variables: {text: one}");
    VERIFY_EXIT(stack.install(), 0);
    VERIFY_EXIT(stack.start("reload_terraform_template", {"variables={text: reloaded}"}), 0);
    QCOMPARE(actionsIn(previewedChanges(stack)), "");

    stack.write("module/more.tf", "resource \"null_resource\" \"more\" {}\n");
    const QMap<QString, QByteArray> before = workspaceOf(stack);
    QVERIFY(!before.isEmpty());
    Value changes = previewedChanges(stack);
    QCOMPARE(actionsIn(changes), "update infra");
    QVERIFY(changes["infra"]["detail"].string().contains("null_resource.more will be created"));
    QCOMPARE(changes["infra"]["destroys"], Value(false));
    QCOMPARE(workspaceOf(stack), before);
    VERIFY_EXIT(stack.run(updateWords), 0);
    QVERIFY(stack.properties()["resources"].contains("more"));
    QCOMPARE(readFile(stack.path("out/note")), "reloaded");

    stack.write("other/main.tf", twoFiles);
    replaceIn(stack, "{location: module}, variables: {text: one}",
              "{location: other}, variables: {text: two}");
    changes = previewedChanges(stack);
    QCOMPARE(actionsIn(changes), "update infra");
    QVERIFY(changes["infra"]["warning"].string().contains("local_file.note, null_resource.more,"));
    VERIFY_EXIT(stack.run(updateWords), 0);
    QCOMPARE(readFile(stack.path("out/note")), "two");
    QVERIFY(!stack.properties()["resources"].contains("more"));

    VERIFY_EXIT(stack.run(updateWords + QStringList{"--to-revision", "1"}), 0);
    QCOMPARE(readFile(stack.path("out/note")), "one");
    VERIFY_EXIT(stack.uninstall(), 0);
    QVERIFY(!QFile::exists(stack.path("out/steady")));
}

void ModuleUpdateTest::destroysNothingThatWasNotListed()
{
    const Stack stack(twoFiles, ", variables: {text: one}");
    VERIFY_EXIT(stack.install(), 0);
    replaceIn(stack, "text: one", "text: two");
    VERIFY_FAILS(stack.run(updateWords + QStringList("--skip-drift-check")), "local_file.note",
                 "did not list");
    QCOMPARE(readFile(stack.path("out/note")), "one");
    VERIFY_EXIT(stack.run(updateWords), 0);
    QCOMPARE(readFile(stack.path("out/note")), "two");
}

void ModuleUpdateTest::showsNoSecret()
{
    Stack stack(twoFiles, ", variables: {text: {get_secret: text}}");
    stack.environment.insert("CYANO_SECRET_text", "former-hush");
    VERIFY_EXIT(stack.install(), 0);
    stack.environment.insert("CYANO_SECRET_text", "present-\"hush\"");
    const Ran previewed = stack.run(updateWords + QStringList("--preview"));
    QVERIFY2(previewed.out.contains("local_file.note will be replaced"),
             qPrintable(previewed.out + previewed.err));
    QVERIFY2(!QString(previewed.out + previewed.err).contains("hush"), qPrintable(previewed.out));
}

CYANO_TEST(ModuleUpdateTest)
#include "update_test.moc"
