#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

/// Agents and Fabric with the user's ~/.ssh. The rules themselves are tested with the transport.
class UserSshTest : public QObject
{
    Q_OBJECT

    /// The node `vm`, and in it `app` with one command over Fabric.
    static std::unique_ptr<Project> projectWith(const QByteArray &vm)
    {
        auto project = std::make_unique<Project>("\n  vm:\n    type: cloudify.nodes.Compute\n    " + vm + R"(
  app:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: fabric.fabric_plugin.tasks.run_commands, inputs: {commands: ['touch ran']}})");
        project->write("blueprint.yaml",
                       readFile(project->path("blueprint.yaml"))
                           .replace("types.yaml]", "types.yaml, 'plugin:cloudify-fabric-plugin']"));
        project->environment.insert("HOME", project->path("../user"));
        return project;
    }
    static void writeSshFile(const Project &project, const QString &name, const QString &text)
    {
        writeFile(project.path("../user/.ssh/" + name), text.toUtf8());
    }
    static QString configFor(const SshServer &server)
    {
        return QString("HostName 127.0.0.1\nPort %1\nUser tester\nIdentityFile %2\n")
            .arg(QString::number(server.port()), server.keyPath());
    }

private slots:
    void aliasIsEnough()
    {
        const SshServer server;
        const auto project =
            projectWith("properties: {ip: db, agent_config: {process_management: {name: detach}}}");
        writeSshFile(*project, "config", configFor(server));
        VERIFY_EXIT(project->install(), 0);
        QVERIFY(QFileInfo::exists(server.home() + "/ran")
                && QFileInfo::exists(server.home() + "/.cyanotype"));
        VERIFY_EXIT(project->run({"uninstall", "demo"}), 0);
        QVERIFY(!QFileInfo::exists(project->path("../user/.ssh/known_hosts")));
    }

    void aliasThatIsRepointedIsRefused_data() { knownHostsCountUnlessTheDeploymentMadeTheHost_data(); }
    void aliasThatIsRepointedIsRefused()
    {
        QFETCH(QByteArray, method);
        const SshServer first;
        const SshServer second;
        const auto project = projectWith("properties: {ip: db, agent_config: {install_method: " + method
                                         + ", process_management: {name: detach}}}");
        writeSshFile(*project, "known_hosts",
                     QString("[127.0.0.1]:%1 %2\n[127.0.0.1]:%3 %4\n")
                         .arg(QString::number(first.port()), first.hostKey(), QString::number(second.port()),
                              second.hostKey()));
        writeSshFile(*project, "config", configFor(first));
        VERIFY_EXIT(project->install(), 0);
        writeSshFile(*project, "config", configFor(second));
        if (method == "remote") {
            VERIFY_FAILS(project->run({"agents", "reinstall", "-d", "demo"}), "not the machine",
                         "--accept-host-key");
        } else {
            VERIFY_FAILS(
                project->start("execute_operation", {"operation=cloudify.interfaces.lifecycle.create"}),
                "not the machine", "remove the host's line");
        }
        QCOMPARE(second.loginCount(), 0);
        writeSshFile(*project, "config", configFor(first));
        VERIFY_EXIT(project->run({"uninstall", "demo"}), 0);
    }

    void portThatIsWrittenWinsEvenIfItIsTheDefault()
    {
        const SshServer server;
        const auto project =
            projectWith("properties: {ip: db, agent_config: {install_method: none, port: 22}}");
        writeSshFile(*project, "config", configFor(server) + "ProxyCommand sh -c 'echo asked for %p >&2'\n");
        VERIFY_FAILS(project->install({"--task-retries", "0"}), "asked for 22");
    }

    void knownHostsCountUnlessTheDeploymentMadeTheHost_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::newRow("agent") << QByteArray("remote");
        QTest::newRow("Fabric") << QByteArray("none");
    }
    void knownHostsCountUnlessTheDeploymentMadeTheHost()
    {
        QFETCH(QByteArray, method);
        SshServer server;
        const QString stale =
            QString("[127.0.0.1]:%1 %2\n").arg(QString::number(server.port()), server.hostKey());
        server.changeHostKey();
        const auto install = [&](const QByteArray &boot, const QByteArray &inputs = "{}") {
            const auto project =
                projectWith("properties: {agent_config: {install_method: " + method
                            + ", process_management: {name: detach}}}\n    interfaces: "
                              "{cloudify.interfaces.lifecycle: {create: {implementation: boot.sh, "
                              "executor: central_deployment_agent, inputs: "
                            + inputs + "}}}");
            project->write("boot.sh", "ctx instance runtime-properties ip 127.0.0.1\n" + boot);
            writeSshFile(*project, "config", configFor(server));
            writeSshFile(*project, "known_hosts", stale);
            return project->install({"--task-retries", "0"});
        };
        VERIFY_FAILS(install({}), "known_hosts:1", "ssh-keygen -f");
        // An address that the script was given is only echoed.
        VERIFY_FAILS(install("ctx instance runtime-properties id server-1", "{at: 'tester@127.0.0.1'}"),
                     "known_hosts:1");
        QCOMPARE(server.loginCount(), 0);
        VERIFY_EXIT(install("ctx instance runtime-properties id server-1"), 0);
    }
};

CYANO_TEST(UserSshTest)

} // namespace cyano::test

#include "user_ssh_test.moc"
