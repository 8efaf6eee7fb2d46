#include "tests/cli/terraform/stack.h"

using namespace cyano::test;

/// What is found before Terraform would run, and so needs none.
class PreflightTest : public QObject
{
    Q_OBJECT

private slots:
    void saysHowToGetTheProgram()
    {
        Stack stack("");
        stack.environment.insert("PATH", stack.path("nothing"));
        VERIFY_FAILS(stack.install(), "Neither tofu nor terraform", "opentofu.org");

        const Stack named("", {}, R"(
    relationships: [{type: cloudify.terraform.relationships.run_on_host, target: tf}]
  tf: {type: cloudify.nodes.terraform, properties: {terraform_config: {executable_path: /no/tofu}}})");
        VERIFY_FAILS(named.install(), "/no/tofu is not a program");
    }

    void refusesAnUnknownPlaceholderBeforeAnythingRuns()
    {
        const Stack stack("\nlocals { a = \"<%=instance.name%>\" }", {}, "  first: {type: Part}");
        VERIFY_FAILS(stack.install(), "module/main.tf:2", "<%=instance.name%>");
        QVERIFY(stack.trace().isEmpty());
    }

    void warnsThatWindowsRunsNoCustomData()
    {
        Stack stack(
            R"(resource "azurerm_windows_virtual_machine" "w" { custom_data = var.cyanotype_agent_install })");
        stack.environment.insert("PATH", stack.path("nothing"));
        VERIFY_FAILS(stack.install(), "Windows does not run its custom data");
    }

    void refusesABadSourceOrBinding()
    {
        VERIFY_FAILS(Stack("", {}, {}, "{location: nowhere}").install(), "nowhere", "does not exist");
        VERIFY_FAILS(Stack("", {}, {}, "{location: step.sh}").install(), "neither a folder");
        VERIFY_FAILS(Stack("", ", source_path: deeper").install(), "no .tf file");
        VERIFY_FAILS(Stack("", ", source_path: ../module").install(), "leads out");
        VERIFY_FAILS(Stack("", ", tfvars: none.tfvars").install(), "none.tfvars");
        VERIFY_FAILS(Stack("# caf\xE9").install(), "module/main.tf:1", "not UTF-8");
        const Stack unrelated("", {}, R"(
  vm:
    type: cloudify.nodes.Compute
    properties: {agent_config: {install_method: provided, extra: {terraform_address: a.b}}})");
        VERIFY_FAILS(unrelated.install(), "no relationship");
    }

    void definitionsServeOlderBlueprintsAndTheExamples()
    {
        const Stack stack("");
        stack.edit("blueprint.yaml", "dsl_1_5", "dsl_1_3");
        VERIFY_EXIT(stack.run({"validate", "blueprint.yaml"}), 0);
        for (const QString &cloud : QStringList{"aws", "gcp", "azure"})
            VERIFY_EXIT(stack.run({"validate", "--strict",
                                   sourcePath("resources/examples/terraform-" + cloud + "/blueprint.yaml")}),
                        0);
    }
};

CYANO_TEST(PreflightTest)
#include "preflight_test.moc"
