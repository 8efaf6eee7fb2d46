#include "tests/cli/terraform/stack.h"

namespace cyano::test {

/// Mending a module's own files with `--reload`.
class ModuleReloadTest : public QObject
{
    Q_OBJECT

private slots:
    void failedApplyAndDestroyTakeTheEdits();
};

void ModuleReloadTest::failedApplyAndDestroyTakeTheEdits()
{
    const Stack stack(R"tf(variable "out" {}
resource "terraform_data" "healthy" {
  provisioner "local-exec" { command = "echo healthy >> $FLAGS/trace" }
}
resource "terraform_data" "broken" {
  depends_on = [terraform_data.healthy]
  provisioner "local-exec" { command = "ehco made >> $FLAGS/trace" }
  provisioner "local-exec" {
    when    = destroy
    command = "ehco gone >> $FLAGS/trace"
  }
}
)tf");
    VERIFY_EXIT(stack.install(), 1);
    const QStringList resume = {"executions", "resume", stack.lastExecution()["id"].string()};
    stack.edit("module/main.tf", "ehco made", "echo made");
    VERIFY_FAILS(stack.run(resume), "lacks your edits to module/main.tf");
    VERIFY_EXIT(stack.run(resume + QStringList("--reload")), 0);
    QCOMPARE(stack.takeTrace(), (QStringList{"healthy", "made"}));

    VERIFY_EXIT(stack.uninstall(), 1);
    stack.edit("module/main.tf", "ehco gone", "echo gone");
    VERIFY_EXIT(stack.run({"uninstall", "demo", "--reload"}), 0);
    QCOMPARE(stack.trace(), QStringList("gone"));
}

CYANO_TEST(ModuleReloadTest)

} // namespace cyano::test

#include "module_reload_test.moc"
