#include "core/plugins/terraform/formats/add_slipstream.h"
#include "core/plugins/terraform/formats/slipstream.h"
#include "tests/cli/terraform/stack.h"
#include "tests/fixtures/http_server.h"
#include "tests/terraform/machine.h"
#include "tests/terraform/servers.h"

#include <QDirIterator>
#include <QNetworkInterface>
#include <QStringDecoder>
#include <QSysInfo>
#include <QTcpServer>
#include <QTcpSocket>

using namespace cyano;
using namespace cyano::test;

/// The three examples.
class CloudsTest : public QObject
{
    Q_OBJECT

private slots:
    void aws();
    void gcp();
    void azure();
    void windowsTriesAgainWhenAConnectionIsClosed();
    void whatTheDesignerAddsIsValid();
};

namespace {

QString tool(const QString &path)
{
    return qEnvironmentVariable("CYANO_TOOLS") + u'/' + path;
}

/// A mock of AWS.
class Moto
{
public:
    Moto()
    {
        QTcpServer free;
        free.listen(QHostAddress::LocalHost);
        m_port = free.serverPort();
        free.close();
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(tool("moto/bin/moto_server"), {"-H", "127.0.0.1", "-p", QString::number(m_port)});
    }

    ~Moto()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    QString url() const { return "http://127.0.0.1:" + QString::number(m_port); }

    bool answers() const
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected();
    }

private:
    QProcess m_process;
    quint16 m_port = 0;
};

void copyExample(const QString &cloud, const Stack &stack)
{
    const QDir example(sourcePath("resources/examples/terraform-" + cloud));
    for (QDirIterator files(example.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        stack.write(example.relativeFilePath(file), readFile(file));
    }
}

Ran checkSchema(const Stack &stack, const QByteArray &userData)
{
    return runProgram("env", {"PYTHONPATH=" + tool("cloud-init/usr/lib/python3/dist-packages"),
                              "/usr/bin/python3", tool("cloud-init/usr/bin/cloud-init"), "schema",
                              "--config-file", writeFile(stack.path("out/user-data"), userData)});
}

Ran validate(const QString &folder)
{
    return runProgram("/bin/sh", {"-c", "tofu init -no-color && tofu validate -no-color"}, folder);
}

/// A file that is given the very expression which the example gives the cloud.
QByteArray standIn(const Stack &stack, const QString &resource, const QStringList &attribute,
                   const QByteArray &name, const QByteArray &file)
{
    const auto configuration = terraform::Configuration::read(stack.path("module"));
    const terraform::Item *item = &configuration.modules.first().find(resource)->item;
    for (const QString &step : attribute)
        item = item->find(step);
    return "resource \"local_file\" \"" + name + "\" {\nfilename = \"${var.out}/" + file
           + "\"\ncontent = " + item->value.text().toUtf8() + "\n}\n";
}

void replaceModule(const Stack &stack, const QByteArray &address, const QByteArray &resources)
{
    QDir(stack.path("module")).removeRecursively();
    stack.write("module/main.tf", "variable \"out\" {}\n" + resources);
    stack.edit("blueprint.yaml", address, "local_file.web");
}

} // namespace

void CloudsTest::aws()
{
    if (!QNetworkInterface::allAddresses().contains(QHostAddress("192.0.2.1")))
        QSKIP("A cloud's machine cannot dial loopback; run this through tests/terraform/without-network.");
    useNoProxy();
    const Moto moto, otherCloud;
    QTRY_VERIFY_WITH_TIMEOUT(moto.answers() && otherCloud.answers(), patience);

    Stack stack("");
    copyExample("aws", stack);
    for (const QString &name : stack.environment.keys().filter("AWS_"))
        stack.environment.remove(name);
    for (const QString &entry :
         QStringList{"AWS_ENDPOINT_URL=" + moto.url(), "AWS_EC2_METADATA_DISABLED=true",
                     "AWS_ACCESS_KEY_ID=mock", "AWS_SECRET_ACCESS_KEY=mock", "AWS_DEFAULT_REGION=us-east-1",
                     "AWS_CONFIG_FILE=/dev/null", "AWS_SHARED_CREDENTIALS_FILE=/dev/null"})
        stack.environment.insert(entry.section(u'=', 0, 0), entry.section(u'=', 1));
    stack.environment.insert("CYANO_AGENT_ADDRESS", "192.0.2.1:5671");
    const auto install = stack.launch(Project::installation + QStringList{"-i", "image=ubuntu*"});
    QByteArray heard;
    QTRY_VERIFY_WITH_TIMEOUT(hears(heard, install->readAllStandardError(), "Waiting for the agents")
                                 || install->state() == QProcess::NotRunning,
                             5 * patience);
    QVERIFY2(install->state() == QProcess::Running, heard.right(3000).constData());

    const Value machineState =
        stack.properties("infrastructure")["resources"]["web"]["instances"].list().value(0)["attributes"];
    QProcess reader;
    reader.setProcessEnvironment(stack.environment);
    reader.start(
        tool("moto/bin/python"),
        {"-c",
         "import base64, boto3, sys; sys.stdout.buffer.write(base64.b64decode(boto3.client('ec2')"
         ".describe_instance_attribute(InstanceId=sys.argv[1], Attribute='userData')['UserData']['Value']))",
         machineState["id"].string()});
    const Ran userData = Project::finish(reader);
    VERIFY_EXIT(userData, 0);
    VERIFY_EXIT(checkSchema(stack, userData.out.toUtf8()), 0);
    Machine machine;
    VERIFY_EXIT(machine.runCloudConfig(userData.out.toUtf8()), 0);
    VERIFY_EXIT(Project::finish(*install), 0);
    QCOMPARE(stack.properties("greeter")["host_name"], Value(QSysInfo::machineHostName()));
    QCOMPARE(stack.properties("web")["ip"], machineState["private_ip"]);

    VERIFY_EXIT(stack.start("terraform_plan"), 0);
    QCOMPARE(stack.properties("infrastructure")["plain_text_plan"], Value("No changes."));
    stack.environment.insert("AWS_ENDPOINT_URL", otherCloud.url());
    VERIFY_FAILS(stack.uninstall(), "aws_instance.web", otherCloud.url(), moto.url());
    stack.environment.insert("AWS_ENDPOINT_URL", moto.url());
    VERIFY_EXIT(stack.uninstall(), 0);
}

void CloudsTest::gcp()
{
    const Stack stack("");
    copyExample("gcp", stack);
    VERIFY_EXIT(validate(stack.path("module")), 0);
    replaceModule(stack, "google_compute_instance.web",
                  standIn(stack, "google_compute_instance.web", {"metadata_startup_script"}, "web", "web"));
    const auto install = stack.launch(Project::installation + QStringList{"-i", "project=none"});
    Machine machine;
    VERIFY_EXIT(machine.run(awaitFile(stack.path("out/web"), *install)), 0);
    VERIFY_EXIT(Project::finish(*install), 0);
    QCOMPARE(stack.properties("greeter")["host_name"], Value(QSysInfo::machineHostName()));
    VERIFY_EXIT(stack.uninstall(), 0);
}

void CloudsTest::azure()
{
    Stack stack("");
    stack.environment.insert("CYANO_SECRET_azure_admin_password", "not-a-real-one");
    copyExample("azure", stack);
    VERIFY_EXIT(validate(stack.path("module")), 0);
    // The second file's name is what says that it is for Windows.
    replaceModule(stack, "azurerm_linux_virtual_machine.web",
                  standIn(stack, "azurerm_linux_virtual_machine.web", {"custom_data"}, "web", "web")
                      + standIn(stack, "azurerm_virtual_machine_run_command.desk_agent", {"source", "script"},
                                "desk", "azurerm_windows_virtual_machine"));
    const auto install = stack.launch(Project::installation + QStringList{"-i", "subscription_id=none"});
    Machine web, desk;
    const QByteArray customData = QByteArray::fromBase64(awaitFile(stack.path("out/web"), *install));
    VERIFY_EXIT(checkSchema(stack, customData), 0);
    VERIFY_EXIT(web.runCloudConfig(customData), 0);
    VERIFY_EXIT(desk.run(awaitFile(stack.path("out/azurerm_windows_virtual_machine"), *install),
                         qEnvironmentVariable("CYANO_PWSH"), "script.ps1"),
                0);
    VERIFY_EXIT(Project::finish(*install), 0);
    QVERIFY(stack.log().contains(u"The agent of local_file.desk is connected."));
    QCOMPARE(stack.properties("greeter")["host_name"], Value(QSysInfo::machineHostName()));
    VERIFY_EXIT(stack.uninstall(), 0);
}

void CloudsTest::windowsTriesAgainWhenAConnectionIsClosed()
{
    const Stack stack(R"tf(variable "out" {}
resource "local_file" "vm" {
  filename = "${var.out}/vm"
  content  = "<script>\n<%=instance.cloudConfig.agentInstall%>\n</script>"
})tf");
    Machine machine;
    const auto install = stack.launch(Project::installation);
    const QByteArray line = awaitFile(stack.path("out/vm"), *install).split('\n').value(1);
    QString script = QStringDecoder(QStringDecoder::Utf16LE)(QByteArray::fromBase64(line.split(' ').last()));
    const QRegularExpressionMatch port = QRegularExpression(R"(',(\d+);break)").match(script);
    QVERIFY(port.hasMatch());
    const PythonServer forward("flaky_forward.py", port.captured(1));
    script.replace(port.capturedStart(1), port.capturedLength(1), QString::fromLatin1(forward.port()));
    VERIFY_EXIT(machine.run(script.toUtf8(), qEnvironmentVariable("CYANO_PWSH"), "boot.ps1"), 0);
    VERIFY_EXIT(Project::finish(*install), 0);
    VERIFY_EXIT(stack.uninstall(), 0);
}

void CloudsTest::whatTheDesignerAddsIsValid()
{
    const QRegularExpression slipstream(
        R"(  (metadata_startup_script|custom_data) = .*?\n  EOF\n(  \)\n)?|resource "\w+_run_command".*?\n\})",
        QRegularExpression::DotMatchesEverythingOption);
    for (const QString &cloud : QStringList{"gcp", "azure"}) {
        const Stack stack("");
        copyExample(cloud, stack);
        stack.write("module/main.tf",
                    QString::fromUtf8(readFile(stack.path("module/main.tf"))).remove(slipstream).toUtf8());
        const auto candidates = [&] {
            return slipstreamCandidates(terraform::Configuration::read(stack.path("module")));
        };
        for (qsizetype index = 0; index < candidates().size(); ++index) {
            const Result<QString> text = candidates().at(index).text;
            QVERIFY(text);
            stack.write("module/main.tf", text->toUtf8());
        }
        VERIFY_EXIT(validate(stack.path("module")), 0);
    }
}

CYANO_TEST(CloudsTest)
#include "clouds_test.moc"
