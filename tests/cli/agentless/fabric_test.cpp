#include "core/base/json.h"
#include "tests/cli/agentless/plugin_project.h"
#include "tests/fixtures/ssh_server.h"

#include <QDirIterator>

using namespace cyano;
using namespace cyano::test;

namespace {

QByteArray address(const SshServer &server)
{
    return "127.0.0.1:" + QByteArray::number(server.port());
}

QByteArray loginTo(const SshServer &server)
{
    return "host_string: 'tester@" + address(server) + "', key_filename: " + server.keyPath().toUtf8();
}

/// A node `app` whose create operation is one of Fabric's tasks.
QByteArray appWith(const QByteArray &task, const QByteArray &settings, const QByteArray &inputs)
{
    return R"(
  app:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: fabric.fabric_plugin.tasks.)"
           + task + R"(
          inputs: {fabric_env: {)"
           + settings + "}, " + inputs + '}';
}

const QStringList once{"--task-retries", "0"};

Ran createAgain(const Project &project)
{
    return project.run(QStringList{"executions", "start", "execute_operation", "-d", "demo", "-p",
                                   "operation=cloudify.interfaces.lifecycle.create"}
                       + once);
}

} // namespace

class FabricTest : public QObject
{
    Q_OBJECT

private slots:
    void runsAScriptWithCtx()
    {
        const SshServer server;
        PluginProject project(appWith(
            "run_script",
            "host: 127.0.0.1, port: '" + QByteArray::number(server.port())
                + "', user: tester, connect_kwargs: {pkey: {get_secret: key}}, shell_env: {SHARED: both}",
            "script_path: my script.sh, text: \"it's \\\"é\\\"\\n$(false)\", list: [1, a], process: {args: [one], env: {OWN: mine}}"));
        project.environment.insert("CYANO_SECRET_key", server.key());
        project.write("motd", "from the blueprint");
        project.write("my script.sh", "#!/bin/bash -e\r\n"
                                      "echo \"plain $1 $OWN $SHARED $list ${fabric_env:-hidden}\"\r\n"
                                      "ctx logger info \"on $(ctx node id)\"\r\n"
                                      "ctx instance runtime-properties text \"$text\"\r\n"
                                      "ctx download-resource motd \"$HOME/motd\"\r\n");
        VERIFY_EXIT(project.install(once), 0);
        QCOMPARE(project.propertiesOf("app"), Value(ValueMap{{"text", "it's \"é\"\n$(false)"}}));
        QVERIFY2(project.log().contains(R"(plain one mine both [1, "a"] hidden)"), qPrintable(project.log()));
        QVERIFY(project.log().contains("on app"));
        QCOMPARE(readFile(server.home() + "/motd"), "from the blueprint");
    }

    void restRoutesGiveNoMoreThanCtx()
    {
        const SshServer server;
        PluginProject project(
            appWith("run_script", loginTo(server),
                    "script_path: ask.py, apart: {get_attribute: [apart, node_instance_id]}")
            + "\n  apart: {type: cloudify.nodes.Root}");
        project.write("ask.py", "import only_on_the_host\nfrom cloudify import almanac");
        VERIFY_FAILS(project.install(once), "cloudify.almanac", "Nothing was run");
        project.write("ask.py", readFile(sourcePath("tests/fixtures/rest_scripts/on_host.py")));
        project.write("large", QByteArray(300000, char(255)));
        project.environment.insert("CYANO_SECRET_word", "hush-word");
        VERIFY_EXIT(project.install(once), 0);
        QCOMPARE(project.propertiesOf("app"), yamlValue("{wish: {get_secret: word}}"));
    }

    void takesAScriptsNeighboursAlong()
    {
        const SshServer server;
        PluginProject project(appWith("run_script",
                                      "host: 127.0.0.1, port: " + QByteArray::number(server.port())
                                          + ", user: tester, key: {get_secret: key}",
                                      "script_path: bin/main.sh, process: {args: [{get_secret: word}]}"));
        project.environment.insert("CYANO_SECRET_key", server.key());
        project.environment.insert("CYANO_SECRET_word", "a $b; 'c");
        project.write(
            "bin/main.sh",
            "#!/bin/sh\n. \"$(dirname \"$0\")/../lib/words\"\r\nprintf '[%s]' $a \"$@\" > ~/seen\r\n");
        project.write("lib/words", QByteArray("\xFF\xFE"
                                              "a\0",
                                              4));
        VERIFY_FAILS(project.install(once), "words is saved as UTF-16", "Nothing was run");
        project.write("lib/words", "a=1\r\n");
        VERIFY_EXIT(project.install(once), 0);
        QCOMPARE(readFile(server.home() + "/seen"), "[1][a $b; 'c]");
    }

    void letsNoHostNameASecret()
    {
        const SshServer server;
        PluginProject project(
            appWith("run_script",
                    "host: 127.0.0.1, port: " + QByteArray::number(server.port())
                        + ", user: tester, key: {get_secret: key}",
                    "script_path: name.sh")
            + "\n        start: {implementation: read.sh, inputs: {seen: {get_attribute: [SELF, named]}}}");
        project.environment.insert("CYANO_SECRET_key", server.key());
        project.write("name.sh", "ctx instance runtime-properties named.get_secret key");
        project.write("read.sh", "echo $seen >> $FLAGS/trace");
        VERIFY_EXIT(project.install(once), 0);
        QCOMPARE(project.trace(), QStringList{"{\"get_secret\": \"key\"}"});
    }

    void runsCommandsUntilOneFails()
    {
        const SshServer server;
        const PluginProject project(appWith(
            "run_commands",
            "host_string: '" + address(server) + "', user: tester, password: " + toJson(server.password()),
            "commands: ['cd /; [[ -n $BASH ]]', 'echo \"%1 it''s $((6 * 7))\" | tee ~/said', exit 9, touch ~/late]"));
        VERIFY_FAILS(project.install(once), "9");
        QCOMPARE(readFile(server.home() + "/said"), "%1 it's 42\n");
        QVERIFY(!QFile::exists(server.home() + "/late"));
        QVERIFY(project.log().contains("Running command: exit 9"));
    }

    void hidesOutputAndGoesOnIfAsked()
    {
        const SshServer server;
        const PluginProject project(appWith(
            "run_commands", loginTo(server) + ", warn_only: true",
            "commands: [exit 9, 'echo $((6 * 7))out; echo $((6 * 7))err >&2'], hide_output: [stdout]"));
        VERIFY_EXIT(project.install(once), 0);
        QVERIFY(project.log().contains("42err") && !project.log().contains("42out"));
    }

    void takesTheLoginFromItsHost()
    {
        const SshServer server;
        const SshServer jump;
        const PluginProject project(
            R"(
  vm:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config: {install_method: none, user: tester, port: )"
            + QByteArray::number(server.port()) + ", key: " + server.keyPath().toUtf8() + '}'
            + appWith("run_commands", "gateway: {" + loginTo(jump) + '}', "commands: [touch ~/here]") + R"(
        start: {implementation: fabric.fabric_plugin.tasks.run_commands, inputs: {commands: ['true']}}
        configure: {implementation: fabric.fabric_plugin.tasks.run_commands, inputs: {commands: ['true']}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}])");
        VERIFY_EXIT(project.install(once), 0);
        QVERIFY(QFile::exists(server.home() + "/here"));
        QCOMPARE(jump.loginCount(), 1);
        // One through the jump host, and one that the other two operations share.
        QCOMPARE(server.loginCount(), 2);
    }

    void refusesAChangedHostKey()
    {
        SshServer server;
        const PluginProject project(appWith("run_commands", loginTo(server), "commands: ['true']"));
        VERIFY_EXIT(project.install(once), 0);
        server.changeHostKey();
        VERIFY_FAILS(createAgain(project), "host key changed", "known_hosts");
        VERIFY_EXIT(project.run({"install", "blueprint.yaml", "-d", "other"}), 0);

        for (QDirIterator files(project.home(), {"known_hosts"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QCOMPARE(
                QProcess::execute("ssh-keygen", {"-q", "-R", QString("[127.0.0.1]:%1").arg(server.port()),
                                                 "-f", files.next()}),
                0);
        VERIFY_EXIT(createAgain(project), 0);
    }

    void trustsAServerThatWasHealed()
    {
        SshServer server;
        const PluginProject project(R"(
  vm:
    type: cloudify.nodes.Compute
    properties: {agent_config: {install_method: none}}
    interfaces: {cloudify.interfaces.lifecycle: {create: boot.sh}})"
                                    + appWith("run_commands", loginTo(server), "commands: ['true']") + R"(
    relationships: [{type: cloudify.relationships.contained_in, target: vm}])");
        project.write(
            "boot.sh",
            "#!/bin/sh\nctx instance runtime-properties ip 127.0.0.1\nctx instance runtime-properties id server-$$\n");
        VERIFY_EXIT(project.install(once), 0);
        server.changeHostKey();
        VERIFY_EXIT(project.start("heal", {"node_instance_id=" + project.instance("vm")["id"].string()}), 0);
        QCOMPARE(server.loginCount(), 2);
    }

    void saysWhatIsWrong()
    {
        SshServer server;
        const auto install = [](const QByteArray &task, const QByteArray &settings,
                                const QByteArray &inputs = "commands: ['true']") {
            return PluginProject(appWith(task, settings, inputs)).install(once);
        };
        VERIFY_FAILS(install("run_task", loginTo(server)), "run_script and run_commands", "Nothing was run");
        VERIFY_FAILS(install("run_script", loginTo(server)), "has no script_path", "Nothing was run");
        VERIFY_FAILS(install("run_script", loginTo(server), "script_path: absent.sh"),
                     "absent.sh does not exist");
        VERIFY_FAILS(install("run_commands", loginTo(server), "commands: uptime"), "must be a list");
        VERIFY_FAILS(install("run_commands", "user: tester"), "names no host");
        VERIFY_FAILS(install("run_commands", "user: tester, host: {get_attribute: [SELF, ip]}"), "is empty");
        VERIFY_FAILS(install("run_commands", "user: tester, host: '127.0.0.1:ssh'"), "not a port");
        VERIFY_FAILS(install("run_commands", loginTo(server).replace("tester@", "other@")),
                     "as 'other': key rejected");
        server.stop();
        VERIFY_FAILS(install("run_commands", loginTo(server) + ", connection_attempts: 1"),
                     "connection refused");
    }
};

CYANO_TEST(FabricTest)
#include "fabric_test.moc"
