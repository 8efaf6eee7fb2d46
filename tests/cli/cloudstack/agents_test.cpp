#include "tests/cli/cloudstack/stack.h"
#include "tests/fixtures/ssh_server.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace cyano::test {

namespace {

/// A machine at the address of the test's sshd, with an application that leaves a file in its home.
QByteArray hostedApplication(const QString &server, const QString &agent)
{
    return QString(R"(
  net:
    type: Net
    properties:
      network: {service_offering: DefaultIsolatedNetworkOfferingWithSourceNatService, zone: north, gateway: 127.0.0.254, netmask: 255.255.255.0}
  vm:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties:
      server: {image_id: Debian 12, size: Small Instance, %1}
      network: {ip_address: 127.0.0.1}
      agent_config: {process_management: {name: detach}, %2}
    relationships: [{type: cloudify.cloudstack.virtual_machine_connected_to_network, target: net}]
  app:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: app.sh}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}])")
        .arg(server, agent)
        .toUtf8();
}

const QByteArray applicationScript = "ctx instance host-ip > ~/installed";

/// Runs the scripts of a multipart user data in order, as cloud-init does.
const QString cloudInit = "/usr/bin/python3 -c 'import email, subprocess, sys\n"
                          "for part in email.message_from_file(sys.stdin).get_payload():\n"
                          "    subprocess.run(\"sh\", input=part.get_payload(decode=True), check=True)'";

QByteArray pageAt(const QString &address, int port)
{
    QTcpSocket socket;
    socket.connectToHost(address, quint16(port));
    socket.write("GET / HTTP/1.0\r\n\r\n");
    return socket.waitForConnected(patience) && socket.waitForDisconnected(patience) ? socket.readAll()
                                                                                     : QByteArray();
}

} // namespace

class CloudStackAgentsTest : public QObject
{
    Q_OBJECT

private slots:
    void agentComesBySsh()
    {
        SshServer host;
        Stack stack(hostedApplication("name: vm",
                                      QString("user: %1, port: %2, key: %3")
                                          .arg(host.user(), QString::number(host.port()), host.keyPath())));
        stack.write("app.sh", applicationScript);
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(readFile(host.home() + "/installed"), "127.0.0.1");
        QCOMPARE(stack.query({"agents", "list", "-d", "demo"}).list().value(0)["state"], Value("connected"));
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
        QVERIFY(!QFileInfo::exists(host.home() + "/.cyanotype"));
    }

    void agentComesByUserData()
    {
        SshServer host;
        // Far more than a GET may carry.
        const QString own = "#!/bin/sh\\ntouch ~/booted # " + QString(10'000, u'x');
        Stack stack(hostedApplication("name: vm, userdata: \"" + own + '"', "install_method: init_script"));
        stack.write("app.sh", applicationScript);
        const auto install = stack.launch(Project::installation);
        QTRY_COMPARE_WITH_TIMEOUT(stack.cloud.named("virtualmachine", "vm")["state"], Value("Running"),
                                  patience);
        const auto shell = runToEnd(transport::connectSsh(host.login()));
        QVERIFY(shell);
        const auto booted = runToEnd((*shell)->run(
            cloudInit, stack.cloud.named("virtualmachine", "vm")["_userdata"].string().toUtf8()));
        QVERIFY(booted);
        QCOMPARE(booted->errors, QByteArray());
        VERIFY_EXIT(Project::finish(*install), 0);
        QVERIFY(QFileInfo::exists(host.home() + "/booted") && QFileInfo::exists(host.home() + "/installed"));
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }

    void exampleServesItsPageAfterLoggingInThroughAPortMap()
    {
        SshServer host;
        Stack stack;
        for (const QString &file : QStringList{"blueprint.yaml", "scripts/start.sh", "scripts/stop.sh"})
            stack.write(file, readFile(sourcePath("resources/examples/cloudstack/" + file)));
        const Value config = stack.cloud.config();
        stack.environment.insert("CYANO_SECRET_cloudstack_api_key", config["cs_api_key"].string());
        stack.environment.insert("CYANO_SECRET_cloudstack_secret_key", config["cs_secret_key"].string());
        stack.environment.remove("CS_API_SECRET");
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const int webPort = probe.serverPort();
        probe.close();
        stack.write(
            "inputs.yaml",
            QString("{api_url: '%1', zone: north, template: Debian 12, user: %2, ssh_port: %3, web_port: %4}")
                .arg(config["cs_api_url"].string(), host.user(), QString::number(host.port()),
                     QString::number(webPort))
                .toUtf8());

        stack.cloud.set("{next_public_address: 127.0.0.1, hold: [startVirtualMachine]}");
        const auto install = stack.launch(Project::installation + QStringList{"-i", "inputs.yaml"});
        QTRY_VERIFY_WITH_TIMEOUT(stack.cloud.calls().contains("startVirtualMachine")
                                     || install->state() == QProcess::NotRunning,
                                 patience);
        host.authorize(stack.cloud.all("sshkeypair").value(0)["_publickey"].string());
        stack.cloud.release();
        VERIFY_EXIT(Project::finish(*install), 0);
        QCOMPARE(stack.cloud.calls().count("createPortForwardingRule"), 2);
        const QString address = stack.runtime("machine")["ip"].string();
        QTRY_VERIFY_WITH_TIMEOUT(pageAt(address, webPort).contains("Hello from CloudStack"), patience);
        QVERIFY(stack.run({"deployments", "outputs", "demo"})
                    .out.contains("http://127.0.0.1:" + QString::number(webPort)));

        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
        QTRY_COMPARE_WITH_TIMEOUT(pageAt(address, webPort), QByteArray(), patience);
    }
};

CYANO_TEST(CloudStackAgentsTest)

} // namespace cyano::test

#include "agents_test.moc"
