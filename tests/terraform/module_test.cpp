#include "tests/cli/deployments/desktop.h"
#include "tests/cli/terraform/stack.h"
#include "tests/fixtures/http_server.h"
#include "tests/terraform/machine.h"

#include <QDirIterator>

using namespace cyano;
using namespace cyano::test;

class ModuleTest : public QObject
{
    Q_OBJECT

private slots:
    void livesFromApplyToDestroy();
    void keepsTheStateOfAFailedApply();
    void resumes_data();
    void resumes();
    void placesErrorsInTheUsersFiles();
    void keepsSensitiveValuesToItself();
    void hidesWhatAProviderCallsSensitive();
    void hidesItByThePlanAlone();
    void givesVariablesToTheApplyInTheirOrder();
    void keepsFlagsAndAChosenStateFilePrivate();
    void takesEveryKindOfSource_data();
    void takesEveryKindOfSource();
    void takesALoneFile();
    void keepsAPasswordInAUrlOutOfTheStore();
    void appliesOnlyThePlanThatWasShown();
    void leavesAKilledRunsSecretsOutOfABackup();
    void keepsALoginFromASubmodulesHost();
    void importsReplacesAndMovesItsState();
    void servesThePluginsEarlyDefinitions();
};

namespace {

const QByteArray note = R"tf(variable "out" {}
variable "text" { default = "one" }
resource "local_file" "note" {
  filename = "${var.out}/note"
  content  = var.text
}
output "file" { value = local_file.note.filename }
)tf";

/// Its second resource says that it has begun, and then does what `out/gate` says.
const QByteArray gated = note + R"tf(resource "null_resource" "slow" {
  depends_on = [local_file.note]
  provisioner "local-exec" {
    working_dir = var.out
    command     = "echo $PPID > begun; until [ -s gate ] || [ ! -e begun ]; do sleep 0.05; done; . ./gate"
  }
}
)tf";

QString stateFile(const Stack &stack)
{
    for (QDirIterator files(stack.home(), {"terraform.tfstate"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (files.next().contains(u"/state/"))
            return files.filePath();
    }
    return {};
}

} // namespace

void ModuleTest::livesFromApplyToDestroy()
{
    const Stack stack(note, ", flags_override: [{parallelism: 2}]", R"(
    relationships: [{type: cloudify.terraform.relationships.run_on_host, target: tf}]
  tf: {type: cloudify.nodes.terraform}
  reader:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.depends_on, target: infra}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: read.sh, inputs: {FILE: {get_attribute: [infra, outputs, file, value]}}})");
    stack.write("read.sh", "#!/bin/sh\nctx instance runtime-properties read \"$(cat \"$FILE\")\"\n");
    const QString file = stack.path("out/note");
    const Ran installed = stack.install();
    VERIFY_EXIT(installed, 0);
    QVERIFY2(!installed.err.contains(u"warning", Qt::CaseInsensitive), installed.said());
    QCOMPARE(stack.properties("reader")["read"], Value("one"));
    QCOMPARE(stack.properties()["resources"]["note"]["instances"].list().value(0)["attributes"]["content"],
             Value("one"));
    QCOMPARE(QDir(stack.path("module")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
             QStringList{"main.tf"});
    const QString log = stack.log();
    QVERIFY(log.indexOf(u"+ local_file.note will be created") > 0);
    QVERIFY(log.indexOf(u"will be created") < log.indexOf(u"local_file.note: Creating"));
    QCOMPARE(QFile::permissions(stateFile(stack)).toInt() & 0x77, 0);
    QVERIFY(QFileInfo::exists(stack.home() + "/terraform-providers/registry.opentofu.org/hashicorp/local"));

    QFile::remove(file);
    VERIFY_EXIT(stack.start("check_drift"), 0);
    QCOMPARE(stack.properties()["is_drifted"], Value(true));
    VERIFY_FAILS(stack.start("check_status"), "local_file.note");
    VERIFY_EXIT(stack.start("refresh_terraform_resources"), 0);
    QVERIFY(!stack.properties()["resources"]["note"]["instances"].isTruthy());
    VERIFY_EXIT(stack.start("heal"), 0);
    QCOMPARE(readFile(file), "one");

    stack.edit("module/main.tf", "= var.text", "= upper(var.text)");
    VERIFY_EXIT(stack.start("terraform_plan", {"variables={text: two}"}), 0);
    QVERIFY(stack.properties()["plain_text_plan"].string().contains(u"content = \"one\" -> \"TWO\""));
    VERIFY_FAILS(stack.start("reload_terraform_template", {"variables={text: six}"}), "not the plan");
    QCOMPARE(readFile(file), "one");
    VERIFY_EXIT(stack.start("reload_terraform_template", {"variables={text: two}"}), 0);
    QCOMPARE(readFile(file), "TWO");

    // What was reloaded stays, and needs the working folder no more.
    QDir(stack.path("module")).removeRecursively();
    VERIFY_EXIT(stack.start("check_drift"), 0);
    QCOMPARE(stack.properties()["is_drifted"], Value(false));
    VERIFY_EXIT(stack.uninstall(), 0);
    QVERIFY(!QFileInfo::exists(file) && stateFile(stack).isEmpty());
}

void ModuleTest::keepsTheStateOfAFailedApply()
{
    const Stack stack(gated);
    stack.write("out/gate", "exit 3");
    VERIFY_FAILS(stack.install(), "module/main.tf:10", "exit status 3");
    QVERIFY(stack.properties()["resources"].contains("note"));
    VERIFY_FAILS(stack.run({"deployments", "delete", "demo", "--force"}), "still lists local_file.note");
    VERIFY_EXIT(stack.uninstall(), 0);
    QVERIFY(!QFileInfo::exists(stack.path("out/note")));
}

void ModuleTest::resumes_data()
{
    QTest::addColumn<QString>("how");
    QTest::newRow("cancel") << "cancel";
    QTest::newRow("kill") << "--kill";
    QTest::newRow("dead runner") << "";
}

void ModuleTest::resumes()
{
    QFETCH(QString, how);
    const Stack stack(gated);
    const auto install = stack.launch(Project::installation);
    QVERIFY(!awaitFile(stack.path("out/begun"), *install).isEmpty());
    const QString id = stack.lastExecution()["id"].string();
    const qint64 runner = runnerOf(*install);
    QVERIFY(runner > 1);
    if (how.isEmpty())
        ::kill(pid_t(runner), SIGKILL);
    else
        VERIFY_EXIT(stack.run(QStringList{"executions", "cancel", id} + QStringList(how).filter("--")), 0);
    VERIFY_EXIT(Project::finish(*install), 1);
    if (!how.isEmpty())
        QVERIFY(readFile(stateFile(stack)).contains("local_file"));

    stack.write("out/gate", "true");
    VERIFY_EXIT(stack.run({"executions", "resume", id}), 0);
    QCOMPARE(stack.states(), QStringList{"infra started"});
    QCOMPARE(stack.log().count(u"local_file.note will be created"), 1);
    VERIFY_EXIT(stack.uninstall(), 0);
    QVERIFY(!QFileInfo::exists(stack.path("out/note")));
}

void ModuleTest::placesErrorsInTheUsersFiles()
{
    const Stack stack(note + "locals {\n  a = = 1\n}\n");
    VERIFY_FAILS(stack.install(), "Failed: " + stack.path("module/main.tf:9: Invalid expression"));
    stack.write("module/main.tf", note + "locals { a = var.nope }\n");
    VERIFY_FAILS(stack.start("reload_terraform_template"),
                 stack.path("module/main.tf:8:14: Reference to undeclared"));
    VERIFY_EXIT(stack.uninstall(), 0);
}

void ModuleTest::keepsSensitiveValuesToItself()
{
    Desktop desktop;
    QVERIFY(desktop.startKeyring(true));
    Stack stack(R"tf(variable "out" {}
variable "word" { sensitive = true }
resource "terraform_data" "copy" {
  input = var.word
  provisioner "local-exec" { command = "cat /proc/$PPID/cmdline > '${var.out}'" }
}
resource "terraform_data" "derived" { input = title(var.word) }
output "made" {
  value     = upper(var.word)
  sensitive = true
}
output "kept" {
  value     = strrev(var.word)
  sensitive = true
})tf",
                ", variables: {word: {get_secret: word}}, store_output_secrets: {kept: backwards}",
                "outputs: {made: {value: {get_attribute: [infra, outputs, made, value]}}}");
    stack.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
    stack.environment.insert("CYANO_SECRET_word", "swordfish-1");
    const Ran installed = stack.install();
    VERIFY_EXIT(installed, 0);
    QVERIFY(readFile(stack.path("out")).contains("apply"));
    stack.edit("module/main.tf", "title(", "lower(");
    VERIFY_EXIT(stack.start("terraform_plan"), 0);
    for (const QByteArray secret : {"swordfish-1", "Swordfish-1", "SWORDFISH-1", "1-hsifdrows"}) {
        QVERIFY(!readFile(stack.path("out")).contains(secret) && !installed.err.toUtf8().contains(secret));
        const QStringList holders = stack.filesWith(secret);
        QVERIFY2(holders.filter(".tfstate") == holders, qPrintable(holders.join(u' ')));
    }
    QVERIFY(stack.run({"deployments", "outputs", "demo"}).out.contains(u"SWORDFISH-1"));
    QVERIFY(stack.run({"secrets", "list"}).out.contains(u"backwards"));
    VERIFY_EXIT(stack.uninstall(), 0);
}

void ModuleTest::hidesWhatAProviderCallsSensitive()
{
    Stack stack("variable \"out\" {}\nmodule \"m\" {\n source = \"./m\"\n file = \"${var.out}/word\"\n}");
    stack.write("module/m/main.tf", R"tf(variable "file" {}
data "local_sensitive_file" "word" {
  for_each = toset(["café"])
  filename = var.file
}
resource "terraform_data" "copy" { input = { word = data.local_sensitive_file.word["café"].content } })tf");
    const QTemporaryDir elsewhere;
    const QString file = writeFile(elsewhere.filePath("word"), "swordfish-1");
    stack.environment.insert("TF_VAR_out", elsewhere.path());
    VERIFY_EXIT(stack.install(), 0);
    VERIFY_EXIT(stack.start("terraform_plan"), 0);
    const Value attributes =
        stack.properties()["resources"]["word"]["instances"].list().value(0)["attributes"];
    QCOMPARE(attributes["content"], Value("(sensitive value)"));
    QCOMPARE(attributes["filename"], Value(file));
    const QStringList holders =
        stack.filesWith("swordfish-1") + stack.filesWith(QByteArray("swordfish-1").toBase64());
    QVERIFY2(holders.filter(".tfstate") == holders, qPrintable(holders.join(u' ')));
}

void ModuleTest::hidesItByThePlanAlone()
{
    const Stack stack(R"tf(resource "local_sensitive_file" "made" {
  content  = "swordfish-2"
  filename = "made"
}
data "local_sensitive_file" "source" { filename = "main.tf" })tf");
    VERIFY_EXIT(stack.install(), 0);
    for (const char *name : {"made", "source"}) {
        const Value attributes =
            stack.properties()["resources"][QString::fromLatin1(name)]["instances"].list().value(
                0)["attributes"];
        QCOMPARE(attributes["content"], Value("(sensitive value)"));
        QVERIFY(attributes["filename"].string() != u"(sensitive value)");
    }
}

void ModuleTest::givesVariablesToTheApplyInTheirOrder()
{
    const Stack stack(R"tf(variable "out" {}
variable "a" { ephemeral = true }
variable "b" { ephemeral = true }
variable "c" {}
variable "d" { type = list(string) }
variable "e" {}
resource "terraform_data" "user" {
  provisioner "local-exec" { command = "echo ${var.a} ${var.b} ${var.c} ${var.d[1]} ${var.e} > '${var.out}'" }
})tf",
                      R"(, tfvars: t.tfvars, variables: {b: variables, c: loses},
        flags_override: [{var: c=flag}, {var: 'd=["x", "list"]'}, {var_file: f.json}])");
    stack.write("module/zz.auto.tfvars", "a = \"loses\"\nb = \"loses\"");
    stack.write("module/t.tfvars", "a = \"tfvars\"\nb = \"loses\"");
    stack.write("module/f.json", R"({"e": "file"})");
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(readFile(stack.path("out")), "tfvars variables flag list file\n");
    QCOMPARE(stack.filesWith("\"b\": \"variables\"").filter("tfvars"), QStringList());
}

void ModuleTest::keepsFlagsAndAChosenStateFilePrivate()
{
    const QTemporaryDir elsewhere;
    const QString state = elsewhere.filePath("new/own.tfstate");
    Stack stack(note,
                ", variables: {text: loses}, flags_override: [{var: \"text=it's $1\"}, {parallelism: 3}], "
                "backend: {name: local, options: {path: '"
                    + state.toUtf8() + "'}}");
    stack.write("bin/tofu",
                "#!/bin/sh\necho \"$@\" >>\"$TF_VAR_out.log\"\nPATH=${PATH#*:} exec tofu \"$@\"\n");
    QFile::setPermissions(stack.path("bin/tofu"), QFile::ReadOwner | QFile::ExeOwner);
    stack.environment.insert("PATH", stack.path("bin") + u':' + stack.environment.value("PATH"));
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(readFile(stack.path("out/note")), "it's $1");
    const QByteArray commands = readFile(stack.path("out.log"));
    QVERIFY2(commands.contains("-parallelism=3") && !commands.contains("text="), commands.constData());
    QVERIFY(readFile(state).contains("local_file"));
    QCOMPARE(QFile::permissions(state).toInt() & 0x77, 0);
    VERIFY_EXIT(stack.uninstall(), 0);
}

void ModuleTest::takesEveryKindOfSource_data()
{
    QTest::addColumn<QByteArray>("kind");
    for (const char *kind : {"archive", "url", "redirect", "git"})
        QTest::newRow(kind) << QByteArray(kind);
}

void ModuleTest::takesEveryKindOfSource()
{
    QFETCH(QByteArray, kind);
    const QTemporaryDir origin;
    writeFile(origin.filePath("top/envs/prod/main.tf"), note);
    writeFile(origin.filePath("top/envs/prod/prod.tfvars"), "text = \"from tfvars\"");
    const QString script =
        "tar czf m.tgz top; mv top/envs .; commit() { git add .; git -c user.name=a -c user.email=a@example.com commit -qm a; };"
        "cd envs; git init -q; commit; cd ../top; git init -q; git -c protocol.file.allow=always submodule -q add ../envs;"
        "commit; git tag v1; git rm -qr envs; commit";
    VERIFY_EXIT(runProgram("/bin/sh", {"-ec", script}, origin.path()), 0);
    const QByteArray archive = readFile(origin.filePath("m.tgz"));
    HttpServer server, storage;
    const QByteArray onward = "Location: " + storage.serve("/blob", archive).toUtf8() + "\r\n";
    const QMap<QByteArray, QString> sources = {
        {"archive", "m.tgz"},
        {"url", server.serve("/m.tgz", archive)},
        {"redirect", server.serve("/private", {}, "302 Found", onward)},
        {"git", "git::file://" + origin.filePath("top") + "?ref=v1"}};
    const QByteArray source = sources[kind].toUtf8();
    const Stack stack("", ", source_path: envs/prod, tfvars: prod.tfvars", {},
                      "{location: '" + source + "', username: u, password: p}");
    stack.write("m.tgz", archive);
    const auto install = stack.launch(Project::installation);
    QTRY_COMPARE_WITH_TIMEOUT(install->state(), QProcess::NotRunning, patience);
    VERIFY_EXIT(Project::finish(*install), 0);
    QCOMPARE(readFile(stack.path("out/note")), "from tfvars");
    QVERIFY(!storage.lastRequest().headers.contains("authorization"));
    if (kind == "url" || kind == "redirect")
        QCOMPARE(server.lastRequest().headers.value("authorization"), "Basic dTpw");
    server.stop();
    VERIFY_EXIT(stack.uninstall(), 0);
}

void ModuleTest::takesALoneFile()
{
    const QByteArray json = R"({"output": {"word": {"value": "blue"}}})";
    HttpServer server;
    for (const QString &location : QStringList{"one.tf.json", server.serve("/one.tf.json", json)}) {
        const Stack stack("", {}, {}, "{location: '" + location.toUtf8() + "'}");
        stack.write("one.tf.json", json);
        const auto install = stack.launch(Project::installation);
        QTRY_COMPARE_WITH_TIMEOUT(install->state(), QProcess::NotRunning, patience);
        VERIFY_EXIT(Project::finish(*install), 0);
        QCOMPARE(stack.properties()["outputs"]["word"]["value"], Value("blue"));
        VERIFY_EXIT(stack.uninstall(), 0);
    }
}

void ModuleTest::keepsAPasswordInAUrlOutOfTheStore()
{
    HttpServer server;
    const QString url = server.serve("/one.tf.json", "{}").replace("//", "//u:swordfish-1@");
    const Stack stack("", {}, {}, "{location: '" + url.toUtf8() + "'}");
    const auto install = stack.launch(Project::installation);
    QTRY_COMPARE_WITH_TIMEOUT(install->state(), QProcess::NotRunning, patience);
    VERIFY_EXIT(Project::finish(*install), 0);
    const QString location = stack.properties()["last_source_location"].string();
    QVERIFY2(!location.contains(u"swordfish-1"), qPrintable(location));
    const auto update = stack.launch(
        {"executions", "start", "execute_operation", "-d", "demo", "-p", "operation=terraform.reload"});
    QTRY_COMPARE_WITH_TIMEOUT(update->state(), QProcess::NotRunning, patience);
    VERIFY_EXIT(Project::finish(*update), 0);
    QCOMPARE(server.requests().size(), 2);
    QCOMPARE(server.lastRequest().headers.value("authorization"),
             "Basic " + QByteArray("u:swordfish-1").toBase64());
    VERIFY_FAILS(stack.start("reload_terraform_template", {"source=" + QString(url).replace("-1", "-2")}),
                 "holds a password");
    QCOMPARE(stack.filesWith("swordfish-2"), QStringList());
}

void ModuleTest::appliesOnlyThePlanThatWasShown()
{
    const Stack stack(R"tf(variable "word" { sensitive = true }
variable "number" {}
resource "terraform_data" "copy" { input = var.word }
output "number" { value = var.number })tf",
                      ", variables: {word: first-word, number: 1}");
    const QString reload = "reload_terraform_template";
    const QString shown = "variables={word: reviewed-word, number: 2}";
    VERIFY_EXIT(stack.install(), 0);
    VERIFY_EXIT(stack.start("terraform_plan", {shown}), 0);
    VERIFY_FAILS(stack.start(reload, {"variables={word: another-word, number: 2}"}), "not the plan");
    VERIFY_FAILS(stack.start(reload, {"variables={word: reviewed-word, number: 3}"}), "not the plan");
    VERIFY_FAILS(stack.start(reload, {shown, "destroy_previous=true"}), "not the plan");
    VERIFY_EXIT(stack.start(reload, {shown}), 0);
}

void ModuleTest::leavesAKilledRunsSecretsOutOfABackup()
{
    Stack stack(gated + "variable \"word\" { ephemeral = true }", ", variables: {word: {get_secret: word}}");
    stack.environment.insert("CYANO_SECRET_word", "swordfish-1");
    const auto install = stack.launch(Project::installation);
    QVERIFY(!awaitFile(stack.path("out/begun"), *install).isEmpty());
    const qint64 runner = runnerOf(*install);
    QVERIFY(runner > 1);
    ::kill(pid_t(runner), SIGKILL);
    VERIFY_EXIT(Project::finish(*install), 1);
    const QStringList backUp = {"backup", "create", stack.path("backup")};
    VERIFY_FAILS(stack.run(backUp), "still at work");

    stack.write("out/gate", "true");
    Ran made;
    QVERIFY(QTest::qWaitFor([&] { return made.status == 0 || (made = stack.run(backUp)).status == 0; },
                            patience));
    QVERIFY2(made.err.contains(u"'demo' was interrupted"), made.said());
    VERIFY_EXIT(runProgram("grep", {"-r", "swordfish-1", stack.path("backup")}), 1);
}

void ModuleTest::keepsALoginFromASubmodulesHost()
{
    useNoProxy();
    const QTemporaryDir origin;
    HttpServer server, other;
    writeFile(origin.filePath("main.tf"), "");
    writeFile(origin.filePath(".gitmodules"),
              "[submodule \"s\"]\npath = s\nurl = " + other.url("/s.git").toUtf8());
    const QString script =
        "git init -q; git add .; git update-index --add --cacheinfo 160000," + QString(40, u'1')
        + ",s; git -c user.name=a -c user.email=a@example.com commit -qm a; git tag v1; git update-server-info";
    VERIFY_EXIT(runProgram("/bin/sh", {"-ec", script}, origin.path()), 0);
    server.handleTheRest([&](QTcpSocket *socket) {
        const QString file = origin.path() + server.lastRequest().target.section(u'?', 0, 0);
        if (QFileInfo(file).isFile() && server.lastRequest().headers.contains("authorization"))
            HttpServer::respond(socket, readFile(file));
        else
            HttpServer::respond(socket, {}, "404 Not Found");
    });
    const Stack stack("", {}, {},
                      "{location: '" + server.url("/.git?ref=v1").toUtf8() + "', username: u, password: p}");
    const auto install = stack.launch(Project::installation);
    QTRY_COMPARE_WITH_TIMEOUT(install->state(), QProcess::NotRunning, patience);
    VERIFY_FAILS(Project::finish(*install), "s.git");
    QVERIFY(!other.requests().isEmpty() && !other.lastRequest().headers.contains("authorization"));
}

void ModuleTest::importsReplacesAndMovesItsState()
{
    const Stack stack(note,
                      R"(, provider: {providers: [{name: local}]}, environment_variables: {TF_VAR_text: env},
        required_providers: {required_providers: {local: {source: hashicorp/local, version: '>= 2'}}})");
    stack.write("module/provider.tf", "provider \"local\" { replaced = true }");
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(readFile(stack.path("out/note")), "env");

    stack.write("next/main.tf", note + "resource \"terraform_data\" \"old\" {}");
    VERIFY_EXIT(stack.start("import_terraform_resource",
                            {"source=next", "resource_address=terraform_data.old", "resource_id=abc"}),
                0);
    const auto oldId = [&] {
        return stack.properties()["resources"]["old"]["instances"]
            .list()
            .value(0)["attributes"]["id"]
            .string();
    };
    QCOMPARE(oldId(), "abc");
    VERIFY_EXIT(stack.start("reload_terraform_template", {"destroy_previous=true"}), 0);
    QVERIFY(oldId().size() > 3);

    const QString elsewhere = stack.path("out/elsewhere.tfstate");
    VERIFY_EXIT(stack.start("migrate_state", {"backend={name: local, options: {path: '" + elsewhere + "'}}"}),
                0);
    QVERIFY(readFile(elsewhere).contains("terraform_data"));
    VERIFY_EXIT(stack.uninstall(), 0);
    QVERIFY(!QFileInfo::exists(stack.path("out/note")) && !readFile(elsewhere).contains("terraform_data"));
}

void ModuleTest::servesThePluginsEarlyDefinitions()
{
    const Stack stack(note);
    stack.write("blueprint.yaml", R"(tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
plugins: {tf: {executor: central_deployment_agent, package_name: cloudify-terraform-plugin}}
node_types:
  cloudify.nodes.terraform.Module:
    derived_from: cloudify.nodes.Root
    properties: {executable_path: {default: tofu}, resource_config: {default: {source: module}}}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: tf.cloudify_tf.tasks.init
        configure: tf.cloudify_tf.tasks.state_pull
        start: tf.cloudify_tf.tasks.apply
        delete: tf.cloudify_tf.tasks.destroy
node_templates: {infra: {type: cloudify.nodes.terraform.Module}})");
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(stack.properties()["resources"]["local_file.note"]["primary"]["attributes"]["content"],
             Value("one"));
    VERIFY_EXIT(stack.uninstall(), 0);
}

CYANO_TEST(ModuleTest)
#include "module_test.moc"
