#include "tests/cli/terraform/stack.h"
#include "tests/terraform/machine.h"
#include "tests/terraform/servers.h"

#include <QRegularExpression>

using namespace cyano;
using namespace cyano::test;

class MachinesTest : public QObject
{
    Q_OBJECT

private slots:
    void enrolsEachMachineOnce();
    void reachesACalledModuleFromAFileSavedOnWindows();
    void refusesAPlaceholderThatItCannotReach();
    void namesTheMachinesThatDoNotReport();
    void replacesAMachineThatNeverEnrolled();
    void triesAgainWhenAConnectionIsClosed();
    void waitsForTheEndOfBootAlsoAfterAResume();
};

namespace {

/// Each file stands for a machine, and holds what it would boot with.
const QByteArray fleet = R"tf(variable "out" {}
variable "round" { default = 1 }
variable "cyanotype_agent_install" { default = "true" }
resource "local_file" "web" {
  count    = 2
  filename = "${var.out}/web${count.index}"
  content  = <<-EOF
    #cloud-config
    # ${count.index * var.round}
    runcmd:
    - <%=instance.cloudConfig.agentInstall%>
    - <%= instance.cloudConfig.finalizeServer %>
  EOF
}
resource "local_file" "db" {
  for_each = toset(["it's"])
  filename = "${var.out}/db"
  content  = <<-EOF
    #cloud-config
    runcmd:
    sudo bash -c '${var.cyanotype_agent_install}'
  EOF
}
)tf";

const QByteArray bound = R"(
  vm:
    type: cloudify.nodes.Compute
    properties: {agent_config: {install_method: provided, extra: {terraform_address: 'local_file.web[1]'}}}
    relationships: [{type: cloudify.relationships.contained_in, target: infra}]
  app:
    type: cloudify.nodes.SoftwareComponent
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
    interfaces: {cloudify.interfaces.lifecycle: {create: where.sh}})";

QStringList connected(const Stack &stack)
{
    QStringList names;
    const Value agents = stack.query({"agents", "list", "-d", "demo"});
    for (const Value &agent : agents.list()) {
        if (agent["state"].string() == u"connected")
            names.append(QString(agent["node_instance_id"].string().section(u'_', 0, 0) + u' '
                                 + agent["machine"].string())
                             .trimmed());
    }
    names.sort();
    return names;
}

} // namespace

void MachinesTest::enrolsEachMachineOnce()
{
    const Stack stack(fleet, {}, bound);
    stack.write("where.sh", "#!/bin/sh\nctx instance runtime-properties home \"$HOME\"\n");
    Machine first, second, database, copy, late, replacement;
    const auto install = stack.launch(Project::installation);
    const auto userData = [&](const QString &name, const QProcess &run) {
        return awaitFile(stack.path("out/" + name), run);
    };
    if (userData("web1", *install).isEmpty())
        QFAIL(Project::finish(*install).said());
    VERIFY_EXIT(second.runCloudConfig(userData("web1", *install)), 0);
    VERIFY_EXIT(first.runCloudConfig(userData("web0", *install)), 0);
    QVERIFY(copy.runCloudConfig(userData("web0", *install)).err.contains(u"403"));
    QVERIFY(!stack.states().contains("infra started"));
    database.run(userData("db", *install));
    VERIFY_EXIT(Project::finish(*install), 0);
    QCOMPARE(stack.properties("app")["home"], Value(second.home()));
    const QStringList all = {"infra local_file.db[\"it's\"]", "infra local_file.web[0]", "vm"};
    QCOMPARE(connected(stack), all);
    QVERIFY(late.run(readFile(stack.path("out/db"))).err.contains(u"403"));
    QCOMPARE(readFile(stack.path("module/main.tf")), fleet);

    // Not even a new name for a block changes its text.
    stack.write("module/main.tf", QByteArray(fleet).replace("\"db\"", "\"base\"")
                                      + "moved {\n from = local_file.db\n to = local_file.base\n}\n");
    VERIFY_EXIT(stack.start("terraform_plan"), 0);
    QVERIFY(stack.properties()["plain_text_plan"].string().contains(
        u"0 to create, 0 to change, 0 to replace, 0 to destroy"));
    stack.write("module/main.tf", fleet);
    VERIFY_EXIT(stack.start("terraform_plan"), 0);
    QCOMPARE(stack.properties()["plain_text_plan"], Value("No changes."));

    const auto reload = stack.launch(
        {"executions", "start", "reload_terraform_template", "-d", "demo", "-p", "variables={round: 7}"});
    QByteArray heard;
    QTRY_VERIFY2_WITH_TIMEOUT(
        hears(heard, reload->readAllStandardError(), "Waiting for the agents of local_file.web[1]."),
        heard.constData(), patience);
    VERIFY_EXIT(replacement.runCloudConfig(userData("web1", *reload)), 0);
    VERIFY_EXIT(Project::finish(*reload), 0);
    VERIFY_EXIT(stack.start("heal", {"node_instance_id=" + stack.instance("vm")["id"].string(),
                                     "force_reinstall=true"}),
                0);
    QCOMPARE(stack.properties("app")["home"], Value(replacement.home()));
    QCOMPARE(connected(stack), all);

    const qint64 agent = first.agentProcess();
    QVERIFY(isAlive(agent));
    VERIFY_EXIT(stack.uninstall(), 0);
    QTRY_VERIFY_WITH_TIMEOUT(!isAlive(agent), patience);
}

void MachinesTest::reachesACalledModuleFromAFileSavedOnWindows()
{
    const Stack stack("\xEF\xBB\xBF"
                      + QByteArray(R"tf(variable "out" {}
module "vm" {
  source = "./vm"
  file   = "${var.out}/vm"
  script = <<-EOF
    #cloud-config
    runcmd:
    sudo bash -c '<%=instance?.cloudConfig?.agentInstall%> | tee café.log'
    sudo bash -c '<%=instance?.cloudConfig?.finalizeServer%>'
  EOF
}
)tf")
                            .replace("\n", "\r\n"));
    stack.write("module/vm/main.tf", R"tf(variable "file" {}
variable "script" {}
resource "local_file" "this" {
  filename = var.file
  content  = var.script
})tf");
    Machine machine;
    const auto install = stack.launch(Project::installation);
    VERIFY_EXIT(machine.run(awaitFile(stack.path("out/vm"), *install)), 0);
    VERIFY_EXIT(Project::finish(*install), 0);
    QCOMPARE(connected(stack), QStringList{"infra module.vm.local_file.this"});
    VERIFY_EXIT(stack.uninstall(), 0);
}

void MachinesTest::refusesAPlaceholderThatItCannotReach()
{
    const Stack stack(R"tf(resource "terraform_data" "vm" { input = file(format("%s.sh", "boot")) })tf");
    stack.write("module/boot.sh", "<%=instance.cloudConfig.agentInstall%>");
    VERIFY_FAILS(stack.install(), "terraform_data.vm would get a placeholder");
    QVERIFY(!stack.properties().contains("resources"));
    VERIFY_EXIT(stack.uninstall(), 0);
}

void MachinesTest::namesTheMachinesThatDoNotReport()
{
    const Stack stack(fleet, {}, "      general_executor_process: {agent_timeout: 1}");
    VERIFY_FAILS(stack.install(), "are to dial back to loopback",
                 "have not reported: local_file.db[\"it's\"], local_file.web[0], local_file.web[1].",
                 "CYANO_AGENT_ADDRESS");
    QCOMPARE(stack.states(), QStringList{"infra configuring"});
    VERIFY_EXIT(stack.uninstall(), 0);
}

void MachinesTest::replacesAMachineThatNeverEnrolled()
{
    // As on EC2, changed user data does not run.
    Stack stack(R"tf(variable "out" {}
resource "terraform_data" "vm" {
  input = "<%=instance.cloudConfig.agentInstall%>"
  provisioner "local-exec" {
    command     = "printenv TEXT > '${var.out}'"
    environment = { TEXT = self.input }
  }
})tf",
                {}, "      general_executor_process: {agent_timeout: {get_secret: seconds}}");
    stack.environment.insert("CYANO_SECRET_seconds", "1");
    VERIFY_FAILS(stack.install(), "cyano terraform replace -d demo -n infra_", "'terraform_data.vm'");
    QVERIFY(QFile::remove(stack.path("out")));
    VERIFY_EXIT(stack.run({"terraform", "replace", "-d", "demo", "terraform_data.vm"}), 0);
    stack.environment.insert("CYANO_SECRET_seconds", "600");
    Machine machine;
    const auto resume = stack.launch({"executions", "resume", stack.lastExecution()["id"].string()});
    VERIFY_EXIT(machine.run(awaitFile(stack.path("out"), *resume)), 0);
    VERIFY_EXIT(Project::finish(*resume), 0);
    VERIFY_EXIT(stack.terraform({"plan", "-detailed-exitcode"}), 0);
    VERIFY_EXIT(stack.uninstall(), 0);
}

void MachinesTest::triesAgainWhenAConnectionIsClosed()
{
    const Stack stack(R"tf(variable "out" {}
resource "local_file" "vm" {
  filename = "${var.out}/vm"
  content  = "sh -c \"<%=instance.cloudConfig.agentInstall%>\""
})tf");
    Machine machine;
    const auto install = stack.launch(Project::installation);
    QString script = QString::fromUtf8(awaitFile(stack.path("out/vm"), *install));
    const QRegularExpressionMatch port = QRegularExpression(R"(:(\d+)/v1/)").match(script);
    QVERIFY(port.hasMatch());
    const PythonServer forward("flaky_forward.py", port.captured(1));
    const Ran booted =
        machine.run(script.toUtf8().replace(port.captured().toUtf8(), ':' + forward.port() + "/v1/"));
    QVERIFY2(booted.status == 0 && booted.err.contains(u"curl: (35)"), booted.said());
    VERIFY_EXIT(Project::finish(*install), 0);
    VERIFY_EXIT(stack.uninstall(), 0);
}

void MachinesTest::waitsForTheEndOfBootAlsoAfterAResume()
{
    const Stack stack(QByteArray(fleet).replace("= 2", "= 1").replace("toset([\"it's\"])", "{}"));
    Machine machine;
    const auto install = stack.launch(Project::installation);
    const QByteArray userData = awaitFile(stack.path("out/web0"), *install);
    VERIFY_EXIT(machine.runCloudConfig(userData.left(userData.lastIndexOf("\n- "))), 0);
    QTRY_COMPARE_WITH_TIMEOUT(connected(stack), QStringList{"infra local_file.web[0]"}, patience);
    const QString id = stack.lastExecution()["id"].string();
    VERIFY_EXIT(stack.run({"executions", "cancel", id}), 0);
    VERIFY_FAILS(Project::finish(*install), "local_file.web[0] was interrupted");

    const auto resume = stack.launch({"executions", "resume", id});
    VERIFY_EXIT(machine.runCloudConfig(userData), 0);
    VERIFY_EXIT(Project::finish(*resume), 0);
    VERIFY_EXIT(stack.uninstall(), 0);
}

CYANO_TEST(MachinesTest)
#include "machines_test.moc"
