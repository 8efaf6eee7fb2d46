// Blueprints in Dell's dialects, run and rehearsed from the command line.

#include "tests/cli/deployments/updating.h"
#include "tests/fixtures/fake_manager.h"
#include "tests/fixtures/ssh_server.h"

using namespace cyano;
using namespace cyano::test;

namespace {

/// The usual project in a dialect. Each `dell.` in `yaml` and in what is written becomes the dialect's name.
class DellProject : public Project
{
public:
    explicit DellProject(const QByteArray &yaml, const QByteArray &plugins = {}, QByteArray dialect = "dell")
        : Project({}), m_dialect(std::move(dialect))
    {
        m_preamble = readFile(path("blueprint.yaml"))
                         .trimmed()
                         .replace("cloudify_dsl_1_5", m_dialect + "_1_0")
                         .replace("types.yaml]", "types.yaml" + plugins + ']')
                         .replace("cloudify", m_dialect);
        add("blueprint.yaml", yaml);
        environment.insert("HOME", path("user"));
        environment.insert("CYANO_PYTHON", "/usr/bin/python3");
        environment.remove("SSH_AUTH_SOCK");
    }

    void add(const QString &file, const QByteArray &yaml) const { put(file, m_preamble + yaml + '\n'); }
    void put(const QString &file, QByteArray text) const
    {
        write(file, text.replace("dell.", m_dialect + '.').replace("dell import", m_dialect + " import"));
    }
    Value propertiesOf(const QString &node) const { return instance(node)["runtime_properties"]; }
    Value outputs() const { return query({"deployments", "outputs", "demo"}); }
    Ran update(const QStringList &more) const { return run(updateWords + more); }

private:
    QByteArray m_dialect;
    QByteArray m_preamble;
};

void addDialects()
{
    QTest::addColumn<QByteArray>("dialect");
    QTest::newRow("dell") << QByteArray("dell");
    QTest::newRow("nativeedge") << QByteArray("nativeedge");
}

const QStringList noRetries{"--task-retries", "0"};

const QByteArray factsScript = R"py(import cloudify.exceptions
import dell.state
from dell import ctx
from dell.exceptions import NonRecoverableError
from dell.manager import get_rest_client
from dell.state import ctx_parameters as inputs

assert NonRecoverableError is cloudify.exceptions.NonRecoverableError and dell.state.ctx is ctx
if inputs.get("refuses"):
    raise NonRecoverableError("Not like this")
own, = get_rest_client().node_instances.list(deployment_id=ctx.deployment.id, node_id=ctx.node.id)
ctx.instance.runtime_properties["facts"] = [ctx.operation.name, ctx.node.type, own.id == ctx.instance.id]
ctx.instance.update()
)py";

const QByteArray scripted = R"(
  app:
    type: dell.nodes.ApplicationModule
    interfaces:
      dell.interfaces.lifecycle:
        create: {implementation: facts.py, executor: central_deployment_agent, inputs: {refuses: {get_input: refuses}}}
        start: |
          from dell import ctx
          ctx.instance.runtime_properties["note"] = open(ctx.download_resource("note.txt")).read()
inputs:
  refuses: {type: boolean, default: false})";

const QByteArray remote = R"(
  keys:
    type: dell.nodes.keys.RSAKey
    properties: {use_secret_store: false, resource_config: {key_name: demo, openssh_format: true}}
    interfaces:
      dell.interfaces.lifecycle:
        create:
          implementation: keys.ne_ssh_key.operations.create
          inputs: {store_public_key_material: true, store_private_key_material: true}
  config:
    type: dell.nodes.CloudInit.CloudConfig
    properties: {resource_config: {hostname: box}}
    interfaces:
      dell.interfaces.lifecycle:
        create: {inputs: {resource_config: {merge: [{get_attribute: [SELF, resource_config]}, {get_input: more}]}}}
  app:
    type: dell.nodes.Root
    interfaces:
      dell.interfaces.lifecycle:
        create:
          implementation: fabric.fabric_plugin.tasks.run_script
          inputs:
            script_path: facts.py
            fabric_env: &login {host_string: 127.0.0.1, port: PORT, user: tester, key_filename: 'KEY', shell_env: {CYANO_PYTHON: /usr/bin/python3}}
            proxy_settings: {auto_resolve: true}
        start:
          implementation: fabric.fabric_plugin.tasks.run_commands
          inputs:
            commands: ['echo reached > "$HOME/mark"']
            fabric_env: *login
            proxy_settings: {target_id: {get_input: device}}
inputs:
  more: {type: string, default: ''}
  device: {type: string, default: ''})";

const QByteArray hosted = R"(
  vm:
    type: dell.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config:
        {install_method: remote, user: tester, port: PORT, key: 'KEY', process_management: {name: detach},
         env: {CYANO_PYTHON: /usr/bin/python3}}
  app:
    type: dell.nodes.Root
    relationships: [{type: dell.relationships.contained_in, target: vm}]
    interfaces: {dell.interfaces.lifecycle: {create: facts.py, start: where.sh}})";

const QByteArray conditional = R"(
  db: {type: Part, properties: {setting: {get_input: address}}}
inputs:
  use_dhcp: {type: boolean, default: true}
  address:
    type: string
    exclusive_with: use_dhcp
    constraints: [{pattern: '\d+\.', error_message: Write it like 10.0.0.1.}]
  use_gateway: {type: boolean, default: true, exclusive_with: use_dhcp}
  gateway: {type: string, only_with: use_gateway}
  count: {type: integer, default: 1}
  login: {type: secret_key, only_with: {count: 9}}
  login_name: {type: string, hidden: true, default: {get_secret: [{get_input: login}, name]}}
  second_disk: {type: string, allow_update: false, only_with: {count: [2, 3]}}
  user: {type: string, default: edge, allow_update: false}
  admin_password: {type: string, required: false, allow_update: false}
outputs:
  login: {value: {get_input: login_name}}
  all: {value: [{get_input: address}, {get_input: gateway}, {get_input: second_disk}, {get_input: user}]})";

const QByteArray onEdge = R"(
  image:
    type: dell.nodes.nativeedge.template.BinaryImage
    properties: {binary_image_config: {artifact: {path: 'https://images.invalid/a.img'}, version: '1'}}
  play: {type: dell.nodes.ansible.Executor, properties: {playbook_path: site.yaml}}
  probe:
    type: Part
    properties: {setting: {get_inventory: {get_environment_capability: ece_service_tag}}}
    interfaces:
      dell.interfaces.lifecycle:
        poststart: {implementation: step.sh, inputs: {all: {get_property: [SELF, setting]}, disk: {get_input: disk}}}
    relationships: [{type: dell.relationships.depends_on, target: image}]
  machine:
    type: dell.nodes.ServiceComponent
    properties:
      resource_config:
        blueprint: {id: on-the-platform, external_resource: true}
        deployment: {inputs: {image: {get_attribute: [image, binary_details]}}}
    relationships: [{type: dell.relationships.depends_on, target: probe}]
inputs:
  disk:
    type: string
    default: /data
    constraints: [{valid_values: {jmespath: ['disks[*].path', {get_inventory: TAG123}]}}])";

QByteArray reaching(QByteArray yaml, const SshServer &server)
{
    return yaml.replace("PORT", QByteArray::number(server.port()))
        .replace("'KEY'", server.keyPath().toUtf8());
}

} // namespace

class DellTest : public QObject
{
    Q_OBJECT

private slots:
    void scriptsImportTheDialectsPackage_data() { addDialects(); }
    void scriptsImportTheDialectsPackage();
    void preflightChecksImportsAndKeepsTheUsersOwnModule();
    void workflowsTakeTheDialectsNames_data() { addDialects(); }
    void workflowsTakeTheDialectsNames();
    void fabricAndTheUtilitiesRun();
    void scriptsRunOnAnAgent();
    void serviceComponentComesFromTheLibrary();
    void conditionalInputsAreAskedForOnlyWhenTheyApply();
    void ofInputsThatExcludeEachOtherOneApplies();
    void aPasswordExcludesItsRival();
    void updateHonoursAllowUpdate();
    void whatNeedsThePlatformIsOnlyRehearsed();
    void aManagerIsNotOfferedWhatItCannotRead();
};

// Apart from the class, because moc trips over the scripts.

void DellTest::scriptsImportTheDialectsPackage()
{
    QFETCH(QByteArray, dialect);
    const DellProject project(scripted, {}, dialect);
    project.put("facts.py", factsScript);
    project.write("note.txt", "hello");
    // A folder of that name with no code is no package.
    project.write(QString::fromUtf8(dialect) + "/readme.txt", {});
    VERIFY_FAILS(project.run({"install", "blueprint.yaml", "-d", "other", "-i", "refuses=true"}),
                 "Not like this");
    VERIFY_EXIT(project.install(noRetries), 0);
    QCOMPARE(project.propertiesOf("app"),
             yamlValue(QString("{facts: [%1.interfaces.lifecycle.create, %1.nodes.ApplicationModule, true], "
                               "note: hello}")
                           .arg(QString::fromUtf8(dialect))));
    QVERIFY(!project.log().contains("cloudify."));
}

void DellTest::preflightChecksImportsAndKeepsTheUsersOwnModule()
{
    const DellProject project(scripted);
    project.write("note.txt", "hello");
    project.write("facts.py", "from dell.state import ctx_paramters\nimport nativeedge.nowhere\n");
    VERIFY_FAILS(project.install(), "dell.state.ctx_paramters", "nativeedge.nowhere", "Nothing was run");

    const Project own(
        "\n  app: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: a.py}}}");
    own.write("dell.py", "MODEL = 'mine'\n");
    own.write(
        "a.py",
        "from cloudify import ctx\nfrom dell import MODEL\nctx.instance.runtime_properties['m'] = MODEL\n");
    VERIFY_EXIT(own.install(noRetries), 0);
    QCOMPARE(own.instance("app")["runtime_properties"], yamlValue("{m: mine}"));
}

void DellTest::workflowsTakeTheDialectsNames()
{
    QFETCH(QByteArray, dialect);
    const QString prefix = QString::fromUtf8(dialect);
    const DellProject project(twoTiers + "\ninputs: {word: {default: a}}", {}, dialect);
    const Ran rehearsal =
        project.install({"--dry-run", "--fail", "db:" + prefix + ".interfaces.lifecycle.start"});
    VERIFY_FAILS(rehearsal, "made it fail", "Blocked");
    QVERIFY2(!QString(rehearsal.out + rehearsal.err).contains("cloudify."), rehearsal.said());
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.takeTrace(), (QStringList{"db create", "db configure", "db start", "app create",
                                               "app configure", "app start", "app establish"}));
    VERIFY_EXIT(
        project.start("execute_operation", {"operation=" + prefix + ".interfaces.lifecycle.configure",
                                            "node_ids=[db]", "type_names=[" + prefix + ".nodes.Root]"}),
        0);
    QCOMPARE(project.takeTrace(), QStringList("db configure"));
    VERIFY_EXIT(project.start("restart", {"node_ids=[app]"}), 0);
    QCOMPARE(project.takeTrace(), (QStringList{"app stop", "app start"}));
    VERIFY_EXIT(project.start("scale", {"scalable_entity_name=db"}), 0);
    QCOMPARE(project.takeTrace(), (QStringList{"db create", "db configure", "db start", "app establish"}));
    VERIFY_EXIT(project.start("heal", {"node_instance_id=" + project.instance("app")["id"].string()}), 0);
    QCOMPARE(project.takeTrace().filter(QRegularExpression("delete|create")),
             (QStringList{"app delete", "app create"}));

    project.write("old.yaml", readFile(project.path("blueprint.yaml")));
    replaceIn(project, "app: {type: Part,",
              "app: {type: Part, properties: {setting: new}, interfaces: {" + dialect
                  + ".interfaces.lifecycle: {update: step.sh}},");
    QCOMPARE(project.query({"diff", "old.yaml", "blueprint.yaml"})["nodes"]["changed"], yamlValue("[app]"));
    VERIFY_EXIT(project.update({}), 0);
    QCOMPARE(project.takeTrace(), QStringList("app update"));
    QVERIFY(!project.log().contains("cloudify."));

    // From here on there are only the stored revisions.
    QVERIFY(QFile::remove(project.path("blueprint.yaml")));
    VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
    QCOMPARE(project.trace().count("db delete"), 2);
}

void DellTest::fabricAndTheUtilitiesRun()
{
    const SshServer server;
    const DellProject project(
        reaching(remote, server),
        ", 'plugin:fabric-plugin?version= >=3.4.2.0,<4.0.0.0', 'plugin:utilities-plugin'");
    project.put("facts.py", factsScript);
    VERIFY_FAILS(project.install({"-i", "device=edge-7"}), "proxy_settings", "Dell's platform",
                 "Nothing was run");
    VERIFY_EXIT(project.install(noRetries), 0);
    QCOMPARE(project.propertiesOf("app")["facts"],
             yamlValue("[dell.interfaces.lifecycle.create, dell.nodes.Root, true]"));
    QCOMPARE(readFile(server.home() + "/mark"), "reached\n");
    QVERIFY(project.log().contains("Connecting directly"));
    QVERIFY(project.propertiesOf("keys")["public_key_export"].string().startsWith("ssh-rsa "));
    QCOMPARE(project.propertiesOf("config")["cloud_config"].string(), "#cloud-config\nhostname: box\n");
    VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
}

void DellTest::scriptsRunOnAnAgent()
{
    const SshServer server;
    const DellProject project(reaching(hosted, server));
    project.put("facts.py", factsScript);
    project.write("where.sh", "#!/bin/sh\nctx instance runtime-properties home \"$HOME\"\n");
    const Ran installed = project.install(noRetries);
    const Value properties = project.propertiesOf("app");
    const Ran removed = project.run({"uninstall", "demo"});
    VERIFY_EXIT(installed, 0);
    VERIFY_EXIT(removed, 0);
    QCOMPARE(properties["facts"], yamlValue("[dell.interfaces.lifecycle.create, dell.nodes.Root, true]"));
    QCOMPARE(properties["home"].string(), server.home());
}

void DellTest::serviceComponentComesFromTheLibrary()
{
    const DellProject project(R"(
  part:
    type: dell.nodes.ServiceComponent
    properties:
      resource_config:
        blueprint: {id: leaf, external_resource: true}
        deployment: {display_name: {concat: [leaf-, {get_input: size}]}, inputs: {size: {get_input: size}}}
inputs: {size: {type: string, default: small}}
outputs: {size: {value: {get_attribute: [part, capabilities, size]}}})");
    project.add("leaf/blueprint.yaml", R"(
  db: {type: Part}
inputs:
  size: {type: string, allow_update: false}
  extra: {type: string, only_with: {size: huge}}
capabilities: {size: {value: {get_input: size}}})");
    project.write("leaf/step.sh", readFile(project.path("step.sh")));
    VERIFY_FAILS(project.install(), "leaf", "Nothing was run");
    VERIFY_EXIT(project.run({"blueprints", "add", "leaf/blueprint.yaml", "-b", "leaf"}), 0);
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.outputs(), yamlValue("{size: small}"));
    QCOMPARE(project.takeTrace(), (QStringList{"db create", "db configure", "db start"}));
    VERIFY_FAILS(project.update({"-i", "size=large"}), "allow_update");
    QCOMPARE(project.trace(), QStringList());
    VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
    QCOMPARE(project.trace(), (QStringList{"db stop", "db delete"}));
}

void DellTest::conditionalInputsAreAskedForOnlyWhenTheyApply()
{
    const DellProject project(conditional);
    VERIFY_FAILS(project.install({"-i", "use_dhcp=false;count=3"}), "'address' needs", "'gateway' needs",
                 "'second_disk' needs");
    VERIFY_FAILS(project.install({"-i", "use_dhcp=false;use_gateway=false;address=none"}),
                 "Write it like 10.0.0.1.");

    const Ran ran = project.install({"-i", "address=not even valid;gateway=g"});
    QVERIFY2(ran.status == 0 && ran.err.count("[input-not-used]") == 2
                 && ran.err.contains("'use_dhcp' is false"),
             ran.said());
    QCOMPARE(project.outputs(), yamlValue("{login: null, all: [null, null, null, edge]}"));

    VERIFY_EXIT(project.update({"-i", "use_dhcp=false;address=10.0.0.1;gateway=g"}), 0);
    QCOMPARE(project.outputs()["all"], yamlValue("[10.0.0.1, g, null, edge]"));
    const Ran back = project.update({"-i", "use_dhcp=true"});
    QVERIFY2(back.status == 0 && !back.err.contains("input-not-used"), back.said());
    QCOMPARE(project.outputs()["all"], yamlValue("[null, null, null, edge]"));
}

void DellTest::ofInputsThatExcludeEachOtherOneApplies()
{
    const DellProject project(R"(
  db: {type: Part}
inputs:
  key: {type: string, exclusive_with: token, only_with: {size: [1, 2]}}
  token: {type: string, exclusive_with: [key]}
  size: {type: string, default: '1'}
  spare: {type: string, default: none, exclusive_with: {size: [1]}})");
    const auto inputsWith = [&](const QString &given) {
        const Ran ran = project.run({"deployments", "create", "demo", "-b", "blueprint.yaml", "-i", given});
        const Value inputs = project.query({"deployments", "inputs", "demo"});
        return ran.status == 0 && project.run({"deployments", "delete", "demo"}).status == 0 ? inputs
                                                                                             : Value(ran.err);
    };
    QCOMPARE(inputsWith("key=k;spare=s"), yamlValue("{key: k, token: null, size: '1', spare: none}"));
    QCOMPARE(inputsWith("key=k;size=2;spare=s"), yamlValue("{key: k, token: null, size: '2', spare: s}"));
    QCOMPARE(inputsWith("token=long-enough;key=k")["key"], Value("k"));
    QCOMPARE(inputsWith("token=long-enough")["key"], Value());
    const Value withoutKey = inputsWith("size=3;key=k;token=long-enough");
    QVERIFY(withoutKey["key"].isNull() && withoutKey["token"].isTruthy());
}

void DellTest::aPasswordExcludesItsRival()
{
    const DellProject project(R"(
  db: {type: Part}
inputs:
  password: {type: string, exclusive_with: key}
  key: {type: string, exclusive_with: [password, spares]}
  spares: {type: integer, default: 0})");
    const auto inputs = [&] { return project.query({"deployments", "inputs", "demo"}); };
    VERIFY_EXIT(project.install({"-i", "password=first-password"}), 0);
    QVERIFY(inputs()["password"].isTruthy() && inputs()["key"].isNull());

    // What an update gives prevails over what it would keep, whichever is declared first.
    VERIFY_EXIT(project.update({"-i", "key=k"}), 0);
    VERIFY_EXIT(project.update({"-i", "spares=0"}), 0);
    QCOMPARE(inputs(), yamlValue("{password: null, key: k, spares: 0}"));
    VERIFY_EXIT(project.update({"-i", "password=second-password"}), 0);
    QVERIFY(inputs()["password"].isTruthy() && inputs()["key"].isNull());
}

void DellTest::updateHonoursAllowUpdate()
{
    const DellProject project(conditional);
    VERIFY_EXIT(project.install({"-i", "admin_password=first-password"}), 0);
    project.takeTrace();
    VERIFY_FAILS(project.update({"-i", "user=root"}), "input-locked", "'user'");
    VERIFY_FAILS(project.update({"-i", "user=root", "--preview"}), "input-locked");
    VERIFY_FAILS(project.update({"-i", "admin_password=other-password"}), "input-locked");
    VERIFY_FAILS(project.update({"--reset-input", "admin_password"}), "input-locked");

    // The same values again are no change, and an input that begins to apply cannot get its first.
    VERIFY_EXIT(project.update({"-i", "user=edge;admin_password=first-password"}), 0);
    VERIFY_FAILS(project.update({"-i", "count=2;second_disk=a"}), "input-locked", "'second_disk'");
    VERIFY_EXIT(project.update({"--reset-input", "user"}), 0);

    replaceIn(project, "default: edge, allow_update: false", "default: root, allow_update: false");
    VERIFY_FAILS(project.update({}), "input-locked", "default has changed");
    replaceIn(project, "default: root, allow_update: false", "default: root");
    VERIFY_EXIT(project.update({}), 0);
    QCOMPARE(project.outputs()["all"], yamlValue("[null, null, null, root]"));
    VERIFY_FAILS(project.update({"--to-revision", "1"}), "input-locked");
}

void DellTest::whatNeedsThePlatformIsOnlyRehearsed()
{
    const DellProject project(onEdge, ", 'plugin:edge-plugin', 'plugin:ansible-plugin'");
    VERIFY_FAILS(project.install(), "edge plugin needs Dell's platform", "That affects image",
                 "ansible plugin needs Dell's platform", "get_inventory needs Dell's platform",
                 "not checked against their valid values: disk", "on-the-platform", "Nothing was run");
    const Ran rehearsal = project.install({"--dry-run"});
    VERIFY_EXIT(rehearsal, 0);
    for (const char *text :
         {"nativeedge_plugin", "plugins_ansible.tasks.run", "leaves out what it would do", "[machine_"})
        QVERIFY2(rehearsal.err.contains(QLatin1StringView(text)), rehearsal.said());
    QCOMPARE(project.trace(), QStringList());
    QCOMPARE(project.query({"deployments", "list"}), Value(ValueList()));
}

void DellTest::aManagerIsNotOfferedWhatItCannotRead()
{
    const FakeManager fake;
    DellProject project(onEdge, ", 'plugin:edge-plugin', 'plugin:ansible-plugin'");
    project.environment.insert("CLOUDIFY_USERNAME", "admin");
    project.environment.insert("CLOUDIFY_PASSWORD", FakeManager::password());
    project.environment.insert("CLOUDIFY_TENANT", "default_tenant");
    const QStringList there = {"--manager", fake.secureAddress().toString(), "--rest-certificate",
                               fake.certificatePath()};
    const Ran ran = project.install(there);
    VERIFY_FAILS(ran, "A Cloudify Manager cannot read dell_1_0");
    QVERIFY2(!ran.err.contains("wagon"), ran.said());
    VERIFY_FAILS(project.run(QStringList{"blueprints", "upload", "blueprint.yaml", "-b", "edge"} + there),
                 "manager-dialect");
    QCOMPARE(project.query(QStringList{"blueprints", "list"} + there), Value(ValueList()));
}

CYANO_TEST(DellTest)
#include "dell_test.moc"
