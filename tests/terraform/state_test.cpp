#include "tests/cli/terraform/stack.h"
#include "tests/terraform/servers.h"

#include <QDir>

using namespace cyano;
using namespace cyano::test;

/// A module acts on its own state, and loses none of it.
class StateTest : public QObject
{
    Q_OBJECT

private slots:
    void storesAnUnsavedStateBeforeItPlans_data();
    void storesAnUnsavedStateBeforeItPlans();
    void movesAnUnsavedStateOffABrokenBackend();
    void leavesAnotherDeploymentsStateAlone();
    void movesOnlyOntoAnEmptyBackend();
    void movesAtAReloadOnlyIfAsked();
    void destroysOnlyByItsOwnState_data();
    void destroysOnlyByItsOwnState();
    void refusesAnotherWorkspaceOrALostFolder();
    void ignoresAWorkspaceSelectedByHand();
    void refusesAnotherRegion();
    void survivesAFailedHeal();
    void keepsAnEncryptedStateUntilItIsEmpty();
    void takesAnyTextAndANewPasswordForABackend();
    void releasesALockAndRunsCommands();
    void worksWithAServerThatSavesNoPlan_data();
    void worksWithAServerThatSavesNoPlan();
};

namespace {

/// Each machine is a file in `out`.
const QByteArray machine = R"tf(variable "out" {}
resource "terraform_data" "machine" {
  input = var.out
  provisioner "local-exec" { command = "mkdir -p '${var.out}'; touch '${var.out}/${self.id}'" }
  provisioner "local-exec" {
    when    = destroy
    command = "rm '${self.input}/${self.id}'"
  }
}
)tf";

const QByteArray encryption = R"tf(variable "phrase" { default = "this-is-not-the-right-phrase" }
terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase    = var.phrase
      iterations    = 200000
      hash_function = "sha256"
    }
    method "aes_gcm" "cipher" { keys = key_provider.pbkdf2.key }
    state { method = method.aes_gcm.cipher }
    plan { method = method.aes_gcm.cipher }
  }
}
)tf";

const QByteArray phrase = ", variables: {phrase: a-made-up-phrase-of-some-length}";
const QStringList onlyMachine = {"terraform_data.machine"};

qsizetype machinesOf(const Stack &stack)
{
    return QDir(stack.path("out")).entryList(QDir::Files).size();
}

Ran resume(const Stack &stack)
{
    return stack.run({"executions", "resume", stack.lastExecution()["id"].string()});
}

Ran adopt(const Stack &stack)
{
    return stack.run({"terraform", "adopt", "-d", "demo"});
}

Ran migrate(const Stack &stack, const QByteArray &backend)
{
    return stack.start("migrate_state", {"backend=" + QString::fromUtf8(backend)});
}

QString claimFile(const Stack &stack)
{
    return stack.filesWith("\"writing\"").filter("claim.json").value(0);
}

} // namespace

void StateTest::storesAnUnsavedStateBeforeItPlans_data()
{
    QTest::addColumn<bool>("isEncrypted");
    QTest::newRow("plain") << false;
    QTest::newRow("encrypted") << true;
}

void StateTest::storesAnUnsavedStateBeforeItPlans()
{
    QFETCH(bool, isEncrypted);
    const Backends backends;
    const Stack stack(isEncrypted ? QByteArray(machine + encryption) : machine,
                      ", backend: " + backends.http("shop") + (isEncrypted ? phrase : QByteArray()));
    writeFile(backends.path("read-only"), "");
    VERIFY_FAILS(stack.install(), "did not take the new state");
    VERIFY_FAILS(resume(stack), "still does not take", "errored.tfstate");
    VERIFY_FAILS(stack.run({"deployments", "delete", "demo", "--force"}), "errored.tfstate");
    QCOMPARE(machinesOf(stack), 1);
    QFile::remove(backends.path("read-only"));
    VERIFY_EXIT(resume(stack), 0);
    QCOMPARE(machinesOf(stack), 1);
    QCOMPARE(readFile(backends.path("shop")).contains("terraform_data"), !isEncrypted);

    // The same for a state that the backend has an earlier version of.
    writeFile(backends.path("read-only"), "");
    VERIFY_FAILS(stack.uninstall(), "did not take the new state");
    QFile::remove(backends.path("read-only"));
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(stack), 0);
}

void StateTest::movesAnUnsavedStateOffABrokenBackend()
{
    const Backends broken, sound;
    const Stack stack(machine, ", backend: " + broken.http("shop"));
    writeFile(broken.path("read-only"), "");
    VERIFY_EXIT(stack.install(), 1);
    QVERIFY(stack.terraform({"state", "list"}).err.contains(u"errored.tfstate"));
    // Another deployment has taken its place meanwhile.
    QFile::remove(broken.path("read-only"));
    const Stack other(machine, ", backend: " + broken.http("shop"));
    VERIFY_EXIT(other.install(), 0);
    VERIFY_FAILS(resume(stack), "errored.tfstate", "migrate_state");
    VERIFY_FAILS(migrate(stack, "{name: local, options: {path: here.tfstate}}"), "must be absolute");
    VERIFY_FAILS(migrate(stack, "{name: http, options: {adress: x}}"), "resource_config.backend: ");
    VERIFY_EXIT(migrate(stack, sound.http("shop")), 0);
    QCOMPARE(sound.listed("shop"), onlyMachine);
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(stack), 0);
}

void StateTest::leavesAnotherDeploymentsStateAlone()
{
    const Backends backends;
    const QByteArray config = ", backend: " + backends.http("shop");
    const Stack first(machine, config), second(machine, config),
        early(machine + "locals { a = var.no }", config);
    // This one has found the backend empty, but made nothing.
    VERIFY_FAILS(early.install(), "undeclared");
    VERIFY_EXIT(first.install(), 0);
    const QByteArray state = readFile(backends.path("shop"));
    early.write("module/main.tf", machine);
    VERIFY_FAILS(early.start("reload_terraform_template"), "already lists terraform_data.machine");
    VERIFY_EXIT(early.uninstall(), 0);
    VERIFY_FAILS(second.install(), "already lists terraform_data.machine", "cyano terraform adopt -d demo");
    VERIFY_FAILS(second.terraform({"destroy", "-auto-approve"}), "already lists");
    VERIFY_EXIT(second.uninstall(), 0);
    QCOMPARE(readFile(backends.path("shop")), state);

    Stack heir(machine, config);
    heir.environment.insert("TF_VAR_out", first.path("out"));
    VERIFY_EXIT(heir.install(), 1);
    VERIFY_EXIT(adopt(heir), 0);
    VERIFY_EXIT(resume(heir), 0);
    QCOMPARE(machinesOf(first), 1);
    VERIFY_EXIT(heir.uninstall(), 0);
    QCOMPARE(machinesOf(first), 0);
}

void StateTest::movesOnlyOntoAnEmptyBackend()
{
    const Backends backends;
    const Stack other(machine, ", backend: " + backends.http("taken"));
    Stack stack(machine);
    stack.environment.insert("TF_VAR_out", other.path("out"));
    VERIFY_EXIT(other.install(), 0);
    VERIFY_EXIT(stack.install(), 0);
    const QByteArray taken = readFile(backends.path("taken"));
    VERIFY_FAILS(migrate(stack, backends.http("taken")), "nothing was moved");
    QCOMPARE(readFile(backends.path("taken")), taken);
    VERIFY_EXIT(migrate(stack, backends.http("one")), 0);
    VERIFY_EXIT(migrate(stack, backends.http("two")), 0);
    // What it has left behind there is no obstacle.
    VERIFY_EXIT(migrate(stack, backends.http("one")), 0);
    VERIFY_EXIT(stack.start("uninstall"), 0);
    QCOMPARE(machinesOf(other), 1);
    QVERIFY(backends.listed("one").isEmpty());

    VERIFY_EXIT(
        stack.run({"executions", "start", "migrate_state", "-d", "demo", "--allow-custom-parameters", "-p",
                   "adopt_state=true", "-p", "backend=" + QString::fromUtf8(backends.http("taken"))}),
        0);
    VERIFY_EXIT(stack.start("install"), 0);
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(other), 0);
}

void StateTest::movesAtAReloadOnlyIfAsked()
{
    const Backends backends;
    const QByteArray moved =
        machine + "terraform {\n backend \"http\" { address = \"" + backends.url("/state/new") + "\" }\n}\n";
    const Stack stack(machine), willing(machine, ", flags_override: [migrate-state, force-copy]");
    for (const Stack *each : {&stack, &willing}) {
        VERIFY_EXIT(each->install(), 0);
        each->write("module/main.tf", moved);
    }
    VERIFY_FAILS(stack.start("reload_terraform_template"), "is empty", "migrate_state");
    VERIFY_EXIT(willing.start("reload_terraform_template"), 0);
    QCOMPARE(backends.listed("new"), onlyMachine);
    for (const Stack *each : {&stack, &willing}) {
        QCOMPARE(machinesOf(*each), 1);
        VERIFY_EXIT(each->uninstall(), 0);
        QCOMPARE(machinesOf(*each), 0);
    }
}

void StateTest::destroysOnlyByItsOwnState_data()
{
    QTest::addColumn<bool>("hasClaim");
    QTest::newRow("with a claim") << true;
    QTest::newRow("as the first release left it") << false;
}

void StateTest::destroysOnlyByItsOwnState()
{
    QFETCH(bool, hasClaim);
    const Backends backends;
    const Stack other(machine, ", backend: " + backends.http("other"));
    VERIFY_EXIT(other.install(), 0);
    Stack stack(machine, ", backend: {name: http}");
    const auto choose = [&](const QByteArray &name) {
        stack.environment.insert("TF_HTTP_ADDRESS", QString::fromUtf8(backends.url("/state/" + name)));
    };
    choose("own");
    VERIFY_EXIT(stack.install(), 0);
    if (!hasClaim)
        QVERIFY(QFile::remove(claimFile(stack)));

    choose("empty");
    VERIFY_FAILS(stack.uninstall(), "made terraform_data.machine", "is empty");
    choose("other");
    VERIFY_FAILS(stack.uninstall(), "another state");
    QCOMPARE(machinesOf(other), 1);
    choose("own");
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(stack), 0);
}

void StateTest::refusesAnotherWorkspaceOrALostFolder()
{
    Stack stack(machine, ", environment_variables: {TF_WORKSPACE: {get_secret: workspace}}");
    stack.environment.insert("CYANO_SECRET_workspace", "one");
    VERIFY_EXIT(stack.install(), 0);
    stack.environment.insert("CYANO_SECRET_workspace", "default");
    VERIFY_FAILS(stack.uninstall(), "is empty", "Its own state was in", "TF_WORKSPACE=");

    stack.environment.insert("CYANO_SECRET_workspace", "one");
    QVERIFY(QFileInfo(claimFile(stack)).isFile());
    QVERIFY(QFileInfo(claimFile(stack)).dir().removeRecursively());
    VERIFY_FAILS(stack.uninstall(), "is empty");
    VERIFY_EXIT(adopt(stack), 0);
    VERIFY_EXIT(stack.uninstall(), 0);
}

void StateTest::ignoresAWorkspaceSelectedByHand()
{
    const Stack stack(machine);
    VERIFY_EXIT(stack.install(), 0);
    VERIFY_EXIT(stack.terraform({"workspace", "new", "other"}), 0);
    VERIFY_EXIT(stack.start("reload_terraform_template"), 0);
    QCOMPARE(machinesOf(stack), 1);
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(stack), 0);
}

void StateTest::refusesAnotherRegion()
{
    Stack stack(R"tf(variable "out" {}
resource "local_file" "vm" {
  filename = "${var.out}/vm"
  content  = "vm"
})tf");
    stack.environment.insert("AWS_REGION", "east");
    VERIFY_EXIT(stack.install(), 0);
    // As a provider that looks elsewhere would, this one no longer finds it.
    QVERIFY(QFile::rename(stack.path("out/vm"), stack.path("out/hidden")));
    stack.environment.insert("AWS_REGION", "west");
    VERIFY_FAILS(stack.uninstall(), "local_file.vm with AWS_REGION=west", "AWS_REGION=east");
    stack.environment.insert("AWS_REGION", "east");
    VERIFY_EXIT(stack.uninstall(), 0);
}

void StateTest::survivesAFailedHeal()
{
    const Stack stack(machine + R"tf(resource "terraform_data" "web" {
  provisioner "local-exec" { command = "test ! -e '${var.out}.broken'" }
})tf");
    VERIFY_EXIT(stack.install(), 0);
    const QStringList before = QDir(stack.path("out")).entryList(QDir::Files);
    VERIFY_EXIT(stack.run({"terraform", "replace", "-d", "demo", "terraform_data.web"}), 0);
    stack.write("out.broken", "");
    VERIFY_FAILS(stack.start("heal"), "left as it is", "force_reinstall");
    QFile::remove(stack.path("out.broken"));
    VERIFY_EXIT(stack.start("heal"), 0);
    QCOMPARE(QDir(stack.path("out")).entryList(QDir::Files), before);
    VERIFY_EXIT(stack.start("heal", {"force_reinstall=true"}), 0);
    QVERIFY(machinesOf(stack) == 1 && QDir(stack.path("out")).entryList(QDir::Files) != before);
}

void StateTest::keepsAnEncryptedStateUntilItIsEmpty()
{
    const Stack stack(machine + encryption + "output \"word\" { value = \"blue\" }", phrase);
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(stack.properties()["outputs"]["word"]["value"], Value("blue"));
    VERIFY_FAILS(stack.run({"deployments", "delete", "demo", "--force"}),
                 "still lists terraform_data.machine");
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(stack), 0);
}

void StateTest::takesAnyTextAndANewPasswordForABackend()
{
    const Backends backends;
    Stack stack(machine,
                ", backend: " + backends.http("shop", ", username: u, password: {get_secret: word}"));
    const auto setPassword = [&](const QByteArray &word) {
        writeFile(backends.path("login"), "u:" + word);
        stack.environment.insert("CYANO_SECRET_word", QString::fromUtf8(word));
    };
    setPassword("made${up%{ $${too}");
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(stack.filesWith("made$"), QStringList());
    setPassword("var.another");
    VERIFY_EXIT(stack.uninstall(), 0);
}

void StateTest::releasesALockAndRunsCommands()
{
    const Backends backends;
    const Stack stack(machine + "variable \"size\" {}\noutput \"size\" { value = var.size }",
                      ", variables: {size: small}, backend: " + backends.http("shop"));
    writeFile(backends.path("shop.lock"), R"({"ID": "stale-1", "Who": "someone"})");
    const QString id = "cyano terraform unlock -d demo -n ";
    VERIFY_FAILS(stack.install(), id, "'stale-1'");
    VERIFY_EXIT(stack.run({"terraform", "unlock", "-d", "demo", "-n", "infra", "stale-1"}), 0);
    VERIFY_EXIT(resume(stack), 0);

    // It runs what was applied, and not what was last planned.
    VERIFY_EXIT(stack.start("terraform_plan", {"variables={size: large}"}), 0);
    VERIFY_EXIT(stack.terraform({"plan", "-detailed-exitcode"}), 0);
    QCOMPARE(stack.terraform({"state", "list"}).out, "terraform_data.machine\n");
    VERIFY_FAILS(stack.terraform({"state", "show", "no.such"}), "status 1");
    VERIFY_FAILS(stack.run({"terraform", "adopt", "-d", "demo", "-n", "other"}), "--node: infra_");
    VERIFY_EXIT(stack.terraform({"destroy", "-auto-approve"}), 0);
    QCOMPARE(stack.filesWith("\"size\": \"small\"").filter("tfvars"), QStringList());
    VERIFY_EXIT(stack.uninstall(), 0);
}

void StateTest::worksWithAServerThatSavesNoPlan_data()
{
    QTest::addColumn<bool>("isStructured");
    QTest::newRow("text") << false;
    QTest::newRow("JSON") << true;
}

void StateTest::worksWithAServerThatSavesNoPlan()
{
    QFETCH(bool, isStructured);
    const Backends backends;
    if (isStructured)
        writeFile(backends.path("structured"), "");
    Stack stack(machine + "output \"id\" { value = terraform_data.machine.id }",
                ", variables: {out: OUT}, backend: {name: remote, credentials: {tfe.test: made-up}, "
                "options: {hostname: tfe.test, organization: o, workspaces: {name: site}}}");
    stack.edit("blueprint.yaml", "OUT", '\'' + stack.path("out").toUtf8() + '\'');
    stack.write("tofurc", readFile(qEnvironmentVariable("TF_CLI_CONFIG_FILE"))
                              + "host \"tfe.test\" {\n services = { \"tfe.v2.1\" = \""
                              + backends.url("/api/v2/") + "\" }\n}\n");
    stack.environment.insert("TF_CLI_CONFIG_FILE", stack.path("tofurc"));
    const Ran installed = stack.install();
    VERIFY_EXIT(installed, 0);
    QVERIFY2(!installed.err.contains(u"not supported"), installed.said());
    QVERIFY(stack.log().contains(u"+ terraform_data.machine will be created"));
    QVERIFY(stack.log().contains(u"terraform_data.machine: Creation complete"));
    QVERIFY(QFileInfo::exists(stack.path("out/" + stack.properties()["outputs"]["id"]["value"].string())));

    stack.edit("module/main.tf", "= var.out", "= var.no");
    VERIFY_FAILS(stack.start("terraform_plan"), "module/main.tf:3", "undeclared");
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(machinesOf(stack), 0);
}

CYANO_TEST(StateTest)
#include "state_test.moc"
