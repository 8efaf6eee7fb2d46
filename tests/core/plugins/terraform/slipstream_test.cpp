#include "core/plugins/terraform/formats/add_slipstream.h"
#include "core/plugins/terraform/formats/slipstream.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::terraform;

namespace {

/// A module on disk.
class Files
{
public:
    explicit Files(const QByteArray &main) { write("main.tf", main); }

    void write(const QString &name, const QByteArray &bytes)
    {
        test::writeFile(m_folder.filePath(name), bytes);
    }
    Configuration configuration() const { return Configuration::read(m_folder.path()); }
    Slipstream slipstream() const { return findSlipstream(configuration()); }
    /// Each command is `I:BLOCK:LABEL` or `F:BLOCK:LABEL`.
    QByteArray rendered(const QString &name = "main.tf") const
    {
        return render(slipstream(),
                      [](const Carrier &carrier, const Slot &slot) {
                          return QStringList{slot.isInstall ? QString("I") : QString("F"), carrier.name,
                                             slot.label}
                              .join(u':');
                      })
            ->value(m_folder.filePath(name));
    }

private:
    QTemporaryDir m_folder;
};

const QByteArray usual = R"tf(# <%=customOptions.unused%>
resource "aws_instance" "web" {
  count = 2 // } <%=instance.name%>
  tags  = { Name = "a}${lower("}")}" }
  user_data = <<-EOF
    #cloud-config
    runcmd:
    - <%=instance.cloudConfig.agentInstall%>
    - <%= instance?.cloudConfig?.finalizeServer %>
  EOF
}
resource "google_compute_instance" "db" {
  for_each = var.names
  metadata_startup_script = <<EOF
#cloud-config
runcmd:
sudo bash -c '<%=instance?.cloudConfig?.agentInstall%>'
EOF
})tf";

} // namespace

class SlipstreamTest : public QObject
{
    Q_OBJECT

private slots:
    void replacesEverySpellingAndNothingElse();
    void joinsTemplatesThatOneBlockReads();
    void refusesUnknownPlaceholdersAtTheirLine();
    void givesEachBlockItsOwnValueOfAVariable();
    void followsTheTextToItsMachines();
    void followsTheTextThroughCalledModules();
    void ignoresWhatIsCommentedOut();
    void findsPlaceholdersThatWereLeft();
    void knowsWindowsFromLinux_data();
    void knowsWindowsFromLinux();
    void goesByHowAScriptBegins_data();
    void goesByHowAScriptBegins();
    void followsACommandIntoAWindowsScript();
    void findsBackendsAndSensitiveVariables();
    void addsTheSlipstream_data();
    void addsTheSlipstream();
    void outlinesAnyText();
};

void SlipstreamTest::replacesEverySpellingAndNothingElse()
{
    QByteArray expected = usual;
    expected.replace("<%=instance.cloudConfig.agentInstall%>", "I:aws_instance.web:${count.index}")
        .replace("<%= instance?.cloudConfig?.finalizeServer %>", "F:aws_instance.web:${count.index}")
        .replace("<%=instance?.cloudConfig?.agentInstall%>", "I:google_compute_instance.db:${md5(each.key)}");
    QCOMPARE(Files(usual).rendered(), expected);
    QByteArray fromWindows = Files("\xEF\xBB\xBF" + QByteArray(usual).replace("\n", "\r\n")).rendered();
    QVERIFY(fromWindows.contains("\"web\" {\r\n") && fromWindows.contains("#cloud-config\nruncmd:\nsudo bash")
            && fromWindows.contains("}'\nEOF"));
    QCOMPARE(fromWindows.replace("\r\n", "\n"), expected);

    const Slipstream found = Files(usual).slipstream();
    QVERIFY(found.problems.isEmpty());
    QVERIFY(found.carriers[0].finalizes() && !found.carriers[1].finalizes());
    QVERIFY(found.carriers[0].reaches("aws_instance.web[1]")
            && !found.carriers[0].reaches("aws_instance.web2"));
}

void SlipstreamTest::joinsTemplatesThatOneBlockReads()
{
    Files files("resource \"aws_instance\" \"a\" { user_data = file(\"a.sh\") }\n"
                "resource \"aws_instance\" \"b\" { user_data = file(\"b.sh\") }\n"
                "resource \"aws_instance\" \"c\" { user_data = var.x ? file(\"a.sh\") : file(\"b.sh\") }\n");
    files.write("a.sh", installPlaceholder.toUtf8());
    files.write("b.sh", installPlaceholder.toUtf8());
    QCOMPARE(files.slipstream().carriers.size(), 1);
    QCOMPARE(files.slipstream().carriers.first().users.size(), 3);
    QCOMPARE(files.rendered("b.sh"), "I:aws_instance.a:");
}

void SlipstreamTest::refusesUnknownPlaceholdersAtTheirLine()
{
    Files files(
        "resource \"a_b\" \"c\" {\n  x = \"<%=instance.name%>\"\n}\nprovider \"a\" {\n\n  y = \"<%= cypher\"\n}\n");
    files.write("page.erb", "<%= @title %>");
    const Diagnostics problems = files.slipstream().problems;
    QCOMPARE(problems.size(), 2);
    QVERIFY(problems[0].summary.contains(u"<%=instance.name%>"));
    QCOMPARE(problems[0].range.start().line, 2);
    QCOMPARE(problems[1].range.start().line, 6);
}

void SlipstreamTest::givesEachBlockItsOwnValueOfAVariable()
{
    const Files files(R"tf(variable "cyanotype_agent_install" { default = "true" }
resource "a_b" "one" { x = var.cyanotype_agent_install }
resource "a_b" "if" { count = var.cyanotype_agent_install == "" ? 0 : 1 }
resource "a_b" "two" { x = "${var.cyanotype_agent_install}; ${var.cyanotype_agent_install_too}" })tf");
    QVERIFY(files.rendered().contains("count = \"I:a_b.if:\" =="));
    QVERIFY(files.rendered().contains("x = \"I:a_b.one:0\" }"));
    QVERIFY(files.rendered().contains("\"${\"I:a_b.two:0\"}; ${var.cyanotype_agent_install_too}\""));
}

void SlipstreamTest::followsTheTextToItsMachines()
{
    Files files(R"tf(locals { boot = templatefile("${path.module}/boot.tftpl", {}) }
resource "aws_launch_template" "t" { user_data = base64encode(local.boot) }
resource "aws_autoscaling_group" "g" { launch_template { id = aws_launch_template.t.id } }
resource "aws_iam_policy" "p" { policy = aws_launch_template.t.arn }
variable "script" {}
module "far" {
  source = "some/registry/module"
  user_data = var.script
}
module "left" { source = "./vm" }
module "right" { source = "./vm" })tf");
    files.write("boot.tftpl", "<%=instance.cloudConfig.agentInstall%>");
    files.write("terraform.tfvars", "script = \"<%=instance.cloudConfig.agentInstall%>\"");
    files.write("vm/main.tf.json", R"({"resource": {"a_b": {"c": {"count": 2,
        "x": "<%=instance.cloudConfig.agentInstall%>"}}}})");
    const QList<Carrier> carriers = files.slipstream().carriers;
    QCOMPARE(carriers.size(), 3);
    QCOMPARE(carriers[0].users, QStringList{"aws_autoscaling_group.g"});
    QCOMPARE(files.rendered("boot.tftpl"), "I:local.boot:");
    QVERIFY(carriers[1].reaches("module.far[\"a.b\"].aws_instance.this[0]"));
    QVERIFY(!carriers[1].reaches("module.far.aws_eip.this"));
    QCOMPARE(carriers[2].users, (QStringList{"module.left.a_b.c", "module.right.a_b.c"}));
    QVERIFY(files.rendered("vm/main.tf.json").contains("\"I:module.left.a_b.c:${count.index}\""));
}

void SlipstreamTest::followsTheTextThroughCalledModules()
{
    Files files(R"tf(module "text" { source = "./text" }
module "vm" {
  source                  = "./vm"
  boot                    = module.text.boot
  name                    = module.text.name
  cyanotype_agent_install = var.cyanotype_agent_install
})tf");
    files.write("text/main.tf", R"tf(locals { path = "${path.module}/boot.tpl" }
output "boot" { value = templatefile(local.path, {}) }
output "name" { value = "web" })tf");
    files.write("text/boot.tpl", "<%=instance.cloudConfig.agentInstall%>");
    files.write("vm/main.tf", R"tf(resource "a_b" "given" { x = var.boot }
resource "a_b" "other" { x = var.name }
resource "a_b" "own" { x = var.cyanotype_agent_install })tf");
    const QList<Carrier> carriers = files.slipstream().carriers;
    QCOMPARE(carriers.size(), 2);
    QCOMPARE(carriers[0].users, QStringList{"module.vm.a_b.given"});
    QCOMPARE(carriers[1].users, QStringList{"module.vm.a_b.own"});
}

void SlipstreamTest::ignoresWhatIsCommentedOut()
{
    Files files(R"tf(locals { boot = "<%=instance.cloudConfig.agentInstall%>" }
variable "x" { description = "Takes <%=instance.cloudConfig.agentInstall%>" }
resource "aws_instance" "with" { user_data = local.boot }
resource "aws_instance" "without" {
  # user_data = local.boot
  /* user_data = file("boot.tpl") */
  user_data = <<-EOF
    #- <%=instance.cloudConfig.agentInstall%>
  EOF
})tf");
    files.write("boot.tpl", "<%=instance.cloudConfig.agentInstall%>");
    const QList<Carrier> carriers = files.slipstream().carriers;
    QCOMPARE(carriers.size(), 1);
    QCOMPARE(carriers[0].users, QStringList{"aws_instance.with"});
}

void SlipstreamTest::findsPlaceholdersThatWereLeft()
{
    const auto change = [](const QString &address, const QString &text) {
        return Value(
            ValueMap{{"address", address}, {"change", Value().with("after", Value().with("x", text))}});
    };
    const ValueList changes = {
        change("a.plain", "- " + installPlaceholder),
        change("a.encoded", QString::fromLatin1(finalizePlaceholder.toUtf8().toBase64())),
        change("a.off", "ls\n # " + installPlaceholder), change("a.page", "<%= @title %>")};
    QCOMPARE(unreplacedIn(Value().with("resource_changes", changes)), (QStringList{"a.plain", "a.encoded"}));
}

void SlipstreamTest::knowsWindowsFromLinux_data()
{
    QTest::addColumn<QByteArray>("type");
    QTest::addColumn<QByteArray>("line");
    QTest::addColumn<bool>("isWindows");
    const auto row = [](const char *type, const char *line, bool isWindows) {
        QTest::addRow("%s %s", type, line) << QByteArray(type) << QByteArray(line) << isWindows;
    };
    const char *command = "azurerm_virtual_machine_run_command";
    row("aws_instance", "# no <powershell>", false);
    row("aws_instance", "y = \"<powershell>\"", true);
    row("azurerm_linux_virtual_machine", "depends_on = [azurerm_windows_virtual_machine.w]", false);
    row(command, "virtual_machine_id = azurerm_windows_virtual_machine.w[0].id", true);
    row(command, "virtual_machine_id = azurerm_virtual_machine.old.id", true);
    row(command, "for_each = azurerm_windows_virtual_machine.w\nvirtual_machine_id = each.value.id", true);
    row(command,
        "virtual_machine_id = azurerm_linux_virtual_machine.l.id\ny = azurerm_windows_virtual_machine.w",
        false);
    row("azurerm_virtual_machine_extension", "type = \"CustomScriptExtension\"", true);
    row("azurerm_virtual_machine_extension", "type = \"CustomScript\"", false);
}

void SlipstreamTest::knowsWindowsFromLinux()
{
    QFETCH(QByteArray, type);
    QFETCH(QByteArray, line);
    Files files("resource \"" + type + "\" \"c\" {\n" + line + "\nx = var.cyanotype_agent_install\n}");
    files.write("machines.tf", R"tf(resource "azurerm_windows_virtual_machine" "w" {}
resource "azurerm_linux_virtual_machine" "l" {}
resource "azurerm_virtual_machine" "old" { os_profile_windows_config {} })tf");
    QTEST(files.slipstream().carriers.value(0).isWindows, "isWindows");
}

void SlipstreamTest::goesByHowAScriptBegins_data()
{
    QTest::addColumn<QByteArray>("script");
    QTest::addColumn<bool>("isWindows");
    const auto row = [](const char *script, bool isWindows) {
        QTest::newRow(QByteArray(script).simplified().constData()) << QByteArray(script) << isWindows;
    };
    row("<script>\n@\n</script>", true);
    row("<persist>true</persist>\n<script>@</script>", true);
    row("<powershell>\necho '\n#!/bin/sh'\n@\n</powershell>", true);
    row("version: 1.1\ntasks:\n- task: executeScript\n  inputs:\n  - type: batch\n    content: @", true);
    row("#ps1_sysnative\n@", true);
    row("rem cmd\n@", true);
    row("powershell -Command ls\n@", true);
    row("#cloud-config\nruncmd:\n- powershell.exe -File a.ps1\n- @", true);
    row("#!/bin/bash\ndnf install powershell -y\npowershell -c ls\n@", false);
    row("#!/bin/sh\n# Windows would need <powershell> here.\n@", false);
    row("#cloud-config\nruncmd:\n- apt-get install powershell -y\n- echo '<powershell>'\n- @", false);
    row("apt-get install powershell -y\ncat >a.html <<X\n<script>\n</script>\nX\n@", false);
}

void SlipstreamTest::goesByHowAScriptBegins()
{
    QFETCH(QByteArray, script);
    script.replace("@", installPlaceholder.toUtf8());
    const QByteArray quoted = '"' + QByteArray(script).replace("\n", "\\n") + '"';
    for (const QByteArray &value :
         QByteArrayList{"<<-EOT\n" + script + "\nEOT", "base64encode(<<EOT\n" + script + "\nEOT\n)", quoted,
                        "file(\"boot.tpl\")"}) {
        Files files("resource \"aws_instance\" \"a\" {\nuser_data = " + value + "\n}");
        files.write("boot.tpl", script);
        const QList<Carrier> carriers = files.slipstream().carriers;
        QCOMPARE(carriers.size(), 1);
        QTEST(carriers.first().isWindows, "isWindows");
    }
}

void SlipstreamTest::followsACommandIntoAWindowsScript()
{
    const Files files(R"tf(locals { agent = var.cyanotype_agent_install }
resource "aws_launch_template" "t" { user_data = base64encode("<script>${local.agent}</script>") }
resource "aws_autoscaling_group" "g" { launch_template { id = aws_launch_template.t.id } }
resource "aws_instance" "yaml" {
  provisioner "local-exec" { command = "#!/bin/sh" }
  user_data = yamlencode({ tasks = [{ task = "executeScript", inputs = [{ content = var.cyanotype_agent_install }] }] })
}
resource "google_compute_instance" "both" {
  metadata                = { windows-startup-script-ps1 = "ls" }
  metadata_startup_script = var.cyanotype_agent_install
})tf");
    const QList<Carrier> carriers = files.slipstream().carriers;
    QCOMPARE(carriers.size(), 3);
    QVERIFY(carriers[0].isWindows && carriers[1].isWindows && !carriers[2].isWindows);
}

void SlipstreamTest::findsBackendsAndSensitiveVariables()
{
    QVERIFY(Files("terraform {\n backend \"s3\" {}\n}").configuration().hasBackend());
    QVERIFY(Files("terraform {\n backend \"local\" { path = \"/x\" }\n}").configuration().hasBackend());
    QVERIFY(!Files("terraform {\n backend \"local\" { path = \"x\" }\n}").configuration().hasBackend());
    QVERIFY(!Files("terraform {\n # backend \"s3\" {}\n}").configuration().hasBackend());
    QCOMPARE(Files("variable a { sensitive = true }\nvariable \"b\" {}").configuration().sensitiveVariables(),
             QStringList{"a"});
}

void SlipstreamTest::addsTheSlipstream_data()
{
    QTest::addColumn<QByteArray>("type");
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const char *type, const char *body, const char *expected) {
        QTest::newRow(name) << QByteArray(type) << QByteArray(body) << QString::fromUtf8(expected);
    };
    row("aws", "aws_instance", "  ami = 1\n",
        "  user_data = <<-EOF\n    #cloud-config\n    runcmd:\n    - I\n    - F\n  EOF\n}");
    row("runcmd", "aws_instance",
        "  user_data = <<-X\n  #cloud-config\n  runcmd:\n    - ls\n  packages: [a]\n  X\n",
        "    - ls\n    - I\n    - F\n  packages");
    row("no runcmd", "aws_instance", "  user_data = <<X\n#cloud-config\npackages: [a]\nX\n",
        "[a]\nruncmd:\n- I\n- F\nX\n");
    row("script", "aws_instance", "  user_data = <<X\n#!/bin/bash\nls\nexit 0\nX\n", "ls\nI\nF\nexit 0\n");
    row("gcp", "google_compute_instance", "", "    sudo bash -c 'I'\n    sudo bash -c 'F'\n");
    row("azure", "azurerm_linux_virtual_machine", "",
        "base64encode(<<-EOF\n    #cloud-config\n    runcmd:\n    - I\n    - F\n  EOF\n  )\n");
    row("azure script", "azurerm_linux_virtual_machine",
        "  custom_data = base64encode(<<X\n#!/bin/sh\nls\nX\n  )\n", "ls\nI\nF\nX");
    row("windows", "azurerm_windows_virtual_machine", "  count = 2\n",
        "virtual_machine_id = azurerm_windows_virtual_machine.m[count.index].id");
    row("expression", "aws_instance", "  user_data = file(\"x\")\n", "");
    row("flow list", "aws_instance", "  user_data = <<X\n#cloud-config\nruncmd: [ls]\nX\n", "");
}

void SlipstreamTest::addsTheSlipstream()
{
    QFETCH(QByteArray, type);
    QFETCH(QByteArray, body);
    QFETCH(QString, expected);
    for (const QByteArray ending : {"\n", "\r\n"}) {
        Files files(QByteArray("resource \"" + type + "\" \"m\" {\n" + body + "}").replace("\n", ending));
        const Result<QString> text = slipstreamCandidates(files.configuration()).first().text;
        QCOMPARE(bool(text), !expected.isEmpty());
        if (!text)
            continue;
        const QString brief =
            QString(*text).replace(installPlaceholder, "I").replace(finalizePlaceholder, "F");
        QVERIFY2(brief.contains(QString(expected).replace("\n", QString::fromLatin1(ending))),
                 qPrintable(brief));
        files.write("main.tf", text->toUtf8());
        QVERIFY(slipstreamCandidates(files.configuration()).first().text.error().contains(u"already"));
    }
}

void SlipstreamTest::outlinesAnyText()
{
    QRandomGenerator random(9);
    for (int round = 0; round < 300; ++round) {
        QString text = QString::fromUtf8(usual);
        for (int cut = 0; cut < 4; ++cut)
            text.remove(random.bounded(int(text.size())), random.bounded(20));
        const QString name = round % 2 ? QString("a.tf") : QString("a.tf.json");
        for (const Item &item : outlineOf(SourceFile::fromText(name, text)).items)
            QVERIFY(item.range.contains(item.value) && item.range.end <= text.size());
    }
    QCOMPARE(outlineOf(SourceFile::fromText("a.tf", "a = " + QString(100000, u'['))).items.size(), 1);
    QCOMPARE(outlineOf(SourceFile::fromText("a.tf", QString("a {").repeated(50000))).items.size(), 1);
}

CYANO_TEST(SlipstreamTest)
#include "slipstream_test.moc"
