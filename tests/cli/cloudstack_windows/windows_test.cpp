#include "tests/cli/cloudstack/stack.h"
#include "tests/cli/deployments/desktop.h"
#include "tests/fixtures/winrm_server.h"

namespace cyano::test {

namespace {

const QString nodes = R"(
  net: {type: Net}
  address:
    type: cloudify.cloudstack.nodes.FloatingIP
    properties: {floatingip: {floating_ip_address: 127.0.0.1}}
    relationships: [{type: cloudify.cloudstack.floating_ip_connected_to_network, target: net}]
  vm:
    type: cloudify.cloudstack.nodes.WindowsServer
    properties:
      server: {image_id: Windows 2022, size: Large Instance}
      portmaps: [{protocol: TCP, public_port: %1, private_port: 5985, open_firewall: true}]
      cloudify_agent: {user: %2, process_management: {name: detach}}
    relationships:
      - {type: cloudify.cloudstack.virtual_machine_connected_to_network, target: net}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_floating_ip, target: address}
  app:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: app.ps1}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}])";

} // namespace

class CloudStackWindowsTest : public QObject
{
    Q_OBJECT

private slots:
    /// The fake gives its machines the password that the mock wants.
    void agentComesByWinRmWithThePasswordThatCloudStackMade()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        WinRmServer host;
        Stack stack(nodes.arg(QString::number(host.port()), host.user()).toUtf8());
        stack.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        stack.write("app.ps1", "Set-Content $HOME/installed (ctx node id)");

        const Ran installed = stack.install();
        VERIFY_EXIT(installed, 0);
        QStringList operations;
        for (const Value events = stack.query({"events", "list", "-d", "demo"});
             const Value &event : events.list())
            operations.append(event["operation"].string());
        QVERIFY2(operations.contains("cloudify.interfaces.worker_installer.install"),
                 qPrintable(installed.err));
        QCOMPARE(readFile(host.home() + "/installed").trimmed(), "app");
        QCOMPARE(stack.query({"agents", "list", "-d", "demo"}).list().value(0)["state"], Value("connected"));
        QCOMPARE(stack.filesWith("$$ 'w"), QStringList());
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }
};

CYANO_TEST(CloudStackWindowsTest)

} // namespace cyano::test

#include "windows_test.moc"
