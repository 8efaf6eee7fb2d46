#include "tests/cli/python/plugin_project.h"

using namespace cyano;
using namespace cyano::test;

class PluginOperationsTest : public QObject
{
    Q_OBJECT

    static constexpr auto node = &PythonPluginProject::node;

private slots:
    void operationGetsItsContext()
    {
        PythonPluginProject project(R"(
  db: {type: cloudify.nodes.Root}
  app:
    type: Part
    properties: {setting: {concat: [a, b]}}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: demo.demo_plugin.tasks.make, inputs: {size: 2}}
    relationships:
      - type: cloudify.relationships.connected_to
        target: db
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {establish: demo.demo_plugin.tasks.link}}
        target_interfaces: {cloudify.interfaces.relationship_lifecycle: {establish: demo.demo_plugin.tasks.link}})",
                                    R"py(
def make(size, **_):
    ctx.logger.info("making %s", size)
    ctx.instance.runtime_properties.update(dict(
        size=size, setting=ctx.node.properties["setting"], motd=ctx.get_resource("motd").decode(),
        plugin=ctx.plugin.properties, tags=ctx.deployment.resource_tags, folder=os.listdir(".")))

def link(**_):
    ctx.target.instance.runtime_properties[ctx.operation.relationship] = [ctx.source.node.id, ctx.target.node.id]
)py",
                                    "    properties: {region: {type: string, value: {concat: [eu, '-1']}}}");
        project.write("motd", "café");
        VERIFY_EXIT(project.addPlugin(), 0);
        // Nothing listens there.
        project.environment.insert("http_proxy", "http://127.0.0.1:1");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(
            project.propertiesOf("app"),
            yamlValue(
                "{size: 2, setting: ab, motd: café, plugin: {region: {value: eu-1}}, tags: {}, folder: []}"));
        QCOMPARE(project.propertiesOf("db"), yamlValue("{source: [app, db], target: [app, db]}"));
        QVERIFY(project.log().contains("making 2"));
    }

    void operationsShareAWorkerAndNothingElse()
    {
        const PythonPluginProject project(node("a", "tasks.look", {}) + node("b", "tasks.look", {})
                                              + node("c", "tasks.look", {}),
                                          R"py(
import subprocess
trace("imported")

def look(**_):
    status = subprocess.call(["sh", "-c", "exit 7"])
    trace(f"{os.environ.get('LEFT')} {os.getpgrp() == os.getpid()} {status}")
    os.environ["LEFT"] = "behind"
    ctx.instance.runtime_properties["worker"] = os.getppid()
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        project.takeTrace();
        VERIFY_EXIT(project.install(), 0);
        // Once in the pre-flight, and once in the worker.
        QCOMPARE(project.trace().count("imported"), 2);
        QCOMPARE(project.trace().count("None True 7"), 3);
        QCOMPARE(project.propertiesOf("a"), project.propertiesOf("c"));
        const qint64 worker = project.propertiesOf("a")["worker"].toInteger();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(worker), patience);
    }

    void pluginFindsWhatAManagerWouldHave()
    {
        const PythonPluginProject project(node("a", "tasks.look", {}), R"py(
import shutil
from cloudify_common_sdk.utils import get_blueprint_dir, get_deployment_dir
from cloudify_types.component.polling import poll_with_timeout

def look(**_):
    shutil.rmtree(get_blueprint_dir(ctx.blueprint.id))
    trace(open(os.path.join(get_blueprint_dir(ctx.blueprint.id), "motd")).read())
    trace(ctx.plugin.workdir.startswith(get_deployment_dir(deployment_id=ctx.deployment.id)))
    poll_with_timeout()
)py");
        project.write("motd", "welcome");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(), "poll_with_timeout, which only a Cloudify Manager has");
        QCOMPARE(project.trace(), (QStringList{"welcome", "True"}));
    }

    void unknownRouteFailsAtOnce()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}) + node("b", "tasks.wrap", {}), R"py(
from cloudify.manager import get_rest_client

def wrap(**_):
    try:
        make()
    except Exception as error:
        raise RecoverableError(str(error))

def make(**_):
    trace("tried")
    get_rest_client().call("GET", "cluster-status")
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(), "cluster-status needs a Cloudify Manager");
        QCOMPARE(project.trace(), QStringList(2, "tried"));
    }

    void awsPluginKeepsItsEndpoint()
    {
        PythonPluginProject project(node("a", "tasks.connect", {}), R"py(
from cloudify_aws.common.connection import Boto3Connection

def connect(**_):
    for settings in ({"endpoint_url": "http://127.0.0.1:2"}, {}):
        trace(f"{Boto3Connection(settings)._aws_config} {os.environ['AWS_ENDPOINT_URL']}")
)py");
        writeFile(project.pluginPath("cloudify_aws/common/connection.py"), R"py(
class Boto3Connection:
    """Like the real one, it takes all of the settings, and then keeps only a few."""
    def __init__(self, settings):
        self._aws_config = dict(settings)
        self._aws_config = {name: settings[name] for name in settings if name == "region_name"}
)py");
        project.environment.insert("AWS_ENDPOINT_URL", "http://127.0.0.1:1");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.trace(), (QStringList{"{'endpoint_url': 'http://127.0.0.1:2'} http://127.0.0.1:2",
                                               "{} http://127.0.0.1:1"}));
    }

    void retriesGoByTheException_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<int>("attempts");
        const QStringList atOnce = {"--task-retry-interval", "0"};
        const QStringList once = atOnce + QStringList{"--task-retries", "1"};
        QTest::newRow("final") << QByteArray("raise NonRecoverableError('no luck')") << once << 1;
        QTest::newRow("mistake") << QByteArray("{}['no luck']") << atOnce << 4;
        QTest::newRow("mistake, with retries") << QByteArray("{}['no luck']") << once << 2;
        QTest::newRow("unexpected, with retries") << QByteArray("raise OSError('no luck')") << once << 2;
        QTest::newRow("asked") << QByteArray("ctx.operation.retry('no luck')") << once << 2;
        QTest::newRow("exit") << QByteArray("raise SystemExit('no luck')") << once << 2;
    }

    void retriesGoByTheException()
    {
        QFETCH(QByteArray, statement);
        QFETCH(QStringList, flags);
        QFETCH(int, attempts);
        const PythonPluginProject project(
            node("a", "tasks.make", {}),
            "def make(**_):\n    ctx.instance.runtime_properties['last'] = ctx.operation.retry_number\n    "
                + statement);
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(flags), "no luck");
        QCOMPARE(project.propertiesOf("a")["last"], Value(attempts - 1));
    }

    void retriesAreAManagersByDefault()
    {
        const PythonPluginProject project(
            node("a", "tasks.make", {}) + node("b", "tasks.limited", "max_retries: 7"), R"py(
def make(**_):
    trace(ctx.operation.max_retries)
    if ctx.operation.retry_number < 2:
        raise [OSError(), RecoverableError()][ctx.operation.retry_number]

def limited(**_):
    ctx.instance.runtime_properties["limit"] = ctx.operation.max_retries
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install({"--task-retry-interval", "0"}), 0);
        QVERIFY(project.log().contains("attempt 2 of 61"));
        QVERIFY(project.log().contains("attempt 3 of 61"));
        QCOMPARE(project.trace(), QStringList(3, "60"));
        QCOMPARE(project.propertiesOf("b"), yamlValue("{limit: 7}"));
    }

    void pausesGrowByDefault()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}), R"py(
def make(**_):
    raise OperationRetry("pending", retry_after=0 if ctx.operation.retry_number < 7 else None)
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        const auto install = project.launch(Project::installation);
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(
            hears(heard, install->readAllStandardError(), "Trying again in 16 s: pending"), patience);
        VERIFY_EXIT(project.run({"executions", "cancel", project.lastExecution()["id"].string()}), 0);
        VERIFY_FAILS(Project::finish(*install), "cancelled");
    }

    void errorKeepsItsTracebackAndNoSecret()
    {
        PythonPluginProject project(node("a", "tasks.make", "inputs: {token: {get_secret: token}}"), R"py(
import subprocess, sys

def refuse(text):
    raise NonRecoverableError(text, causes=[{"message": "the first cause"}])

def make(token, **_):
    key = "-----BEGIN RSA PRIVATE KEY-----\n" + "MIIE" * 20 + "\n-----END RSA PRIVATE KEY-----"
    print("printed" * 2, flush=True)
    print("printed" * 2, file=sys.stderr)
    subprocess.call(["echo", "printed" * 2])
    ctx.logger.debug("got %s and %s", token, key)
    ctx.instance.runtime_properties["token"] = token
    refuse(f"refused {token} and {key}")
)py");
        project.environment.insert("CYANO_SECRET_token", "hush-hush-1234");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(), "refused <secret:token>", "in refuse", "the first cause");
        QVERIFY(project.log().contains("refused <secret:token>"));
        for (const char *text : {"printedprinted", "MIIEMIIE"})
            QCOMPARE(project.filesWith(text), QStringList());
        // With no keyring, this holds the secrets that runtime properties refer to.
        for (const QString &file : project.filesWith("hush-hush"))
            QVERIFY2(file.endsWith("generated.json"), qPrintable(file));

        project.environment.insert("CYANO_PLUGIN_OUTPUT", project.path("../output"));
        VERIFY_FAILS(project.run({"executions", "resume", project.lastExecution()["id"].string()}),
                     "refused");
        QCOMPARE(readFile(project.path("../output")).count("printedprinted"), 3);
    }

    void preflightNamesWhatIsMissing()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}) + node("b", "tasks.maek", {})
                                              + node("c", "needy.make", {}),
                                          "def make(**_):\n    trace('made')");
        writeFile(project.pluginPath("demo_plugin/needy.py"), "import no_such_sdk");
        VERIFY_FAILS(project.install(), "demo-plugin", "a (create), b (create), c (create)",
                     "cyano plugins add", "Nothing was run");
        VERIFY_EXIT(project.install({"--dry-run"}), 0);
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(), "has no function maek", "No module named 'no_such_sdk'",
                     "Nothing was run");
        const QString advice = project.install().err;
        QCOMPARE(advice.count("Correct the name"), 1);
        QCOMPARE(advice.count("Check that the plugin's environment has this module"), 1);
        QCOMPARE(project.trace(), QStringList());
    }

    void propertyThatIsNotJsonCostsNoOther()
    {
        const PythonPluginProject project(node("a", "tasks.make", "max_retries: 2, retry_interval: 0"), R"py(
import datetime
def make(**_):
    trace("made")
    ctx.instance.runtime_properties["resource"] = {"id": "r-1", "made": datetime.date.today()}
    ctx.instance.update()
    ctx.instance.runtime_properties.update(loads=[1, float("nan")], size=2)
    raise OperationRetry("Not up yet")
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(), "'resource.made' (date), 'loads[1]' (nan)", "Not up yet");
        QCOMPARE(project.trace(), QStringList("made"));
        QCOMPARE(project.propertiesOf("a"),
                 yamlValue("{resource: {id: r-1, made: null}, loads: [1, null], size: 2}"));
    }

    void resourceIsReadWhateverTheFolderIsCalled()
    {
        const PythonPluginProject project(node("a", "tasks.read", {}),
                                          "def read(**_): trace(ctx.get_resource('note.txt').decode())");
        VERIFY_EXIT(project.addPlugin(), 0);
        for (const QString &folder : QStringList{"c#", "why?", "a%20b"}) {
            project.write(folder + "/blueprint.yaml", readFile(project.path("blueprint.yaml")));
            project.write(folder + "/step.sh", {});
            project.write(folder + "/note.txt", folder.toUtf8());
            VERIFY_EXIT(project.run({"install", folder + "/blueprint.yaml", "-d", "in-" + folder.left(1)}),
                        0);
            QCOMPARE(project.takeTrace(), QStringList(folder));
        }
    }

    void operationForAnAgentIsRefusedOrRunsHere()
    {
        const auto host = [](const QByteArray &method) {
            return "\n  vm:\n    type: cloudify.nodes.Compute\n    properties: {ip: 127.0.0.1, agent_config: "
                   "{install_method: "
                   + method + "}}" + node("a", "tasks.make", "executor: host_agent")
                   + "\n    relationships: [{type: cloudify.relationships.contained_in, target: vm}]";
        };
        const QByteArray tasks = "def make(**_):\n    trace('made')";
        const PythonPluginProject withAgent(host("provided"), tasks);
        VERIFY_EXIT(withAgent.addPlugin(), 0);
        VERIFY_FAILS(withAgent.install({"--preflight"}), "cannot run on the agent of 'vm'", "a (create)");

        const PythonPluginProject without(host("none"), tasks);
        VERIFY_EXIT(without.addPlugin(), 0);
        VERIFY_EXIT(without.install(), 0);
        QCOMPARE(without.trace(), QStringList("made"));
    }

    void ownPluginGetsTheRealLibraryIfItNeedsOrHasIt()
    {
        const PythonPluginProject project(R"(
  a:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: own.mine.plain.make, start: own.mine.needy.make}})",
                                          {}, "  own: {executor: central_deployment_agent, source: own}");
        const QByteArray make = R"py(
import cloudify
def make(ctx, **_):
    ctx.instance.runtime_properties[__name__] = "plugin_library" in cloudify.__file__
)py";
        project.write("plugins/own/mine/__init__.py", {});
        project.write("plugins/own/mine/plain.py", "def other(): pass");
        project.write("plugins/own/mine/needy.py", "import cloudify.dispatch" + make);
        VERIFY_FAILS(project.install(), "mine.plain has no function make", "cloudify.dispatch",
                     "Nothing was run");

        project.write("plugins/own/mine/plain.py", make);
        VERIFY_EXIT(project.run({"plugins", "install", "cloudify-common", "--python", project.python()}), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.propertiesOf("a"), yamlValue("{mine.plain: false, mine.needy: true}"));

        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        project.write("plugins/own/requirements.txt", {});
        VERIFY_EXIT(project.run({"plugins", "install", "plugins/own", "--python", project.python()}), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.propertiesOf("a"), yamlValue("{mine.plain: true, mine.needy: true}"));
    }

    void preflightRunsNoneOfTheBlueprintsCode()
    {
        const PythonPluginProject project(R"(
  a:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: own.mine.make, start: own.other.make}})",
                                          {}, "  own: {executor: central_deployment_agent, source: own}");
        VERIFY_EXIT(project.run({"plugins", "install", "cloudify-common", "--python", project.python()}), 0);
        const QByteArray head = "import cloudify.dispatch, os\n"
                                "with open(os.environ['FLAGS'] + '/trace', 'a') as file: file.write('ran')\n";
        project.write("plugins/own/mine.py", head);
        VERIFY_FAILS(project.install({"--preflight"}), "mine has no function make",
                     "plugins/own has no module 'other'");
        project.write("plugins/own/mine.py", head + "def make(**_): pass");
        project.write("plugins/own/other.py", head + "def make(**_)");
        VERIFY_FAILS(project.install({"--preflight"}), "other.py is not valid Python 3");
        project.write("plugins/own/other.py", head + "def make(**_): pass");
        VERIFY_EXIT(project.install({"--preflight"}), 0);
        QCOMPARE(project.trace(), QStringList());
    }

    void preflightRunsNoneOfTheBlueprintsCodeOutsidePlugins()
    {
        const PythonPluginProject project(R"(
  a: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: own.mine.make}}})",
                                          {}, "  own: {executor: central_deployment_agent, source: ../lib}");
        VERIFY_EXIT(project.run({"plugins", "install", "cloudify-common", "--python", project.python()}), 0);
        project.write("plugins/README", {});
        project.write("lib/mine.py",
                      "import cloudify.dispatch, os\n"
                      "with open(os.environ['FLAGS'] + '/trace', 'a') as file: file.write('ran')\n"
                      "def make(**_): pass");
        VERIFY_EXIT(project.install({"--preflight"}), 0);
        QCOMPARE(project.trace(), QStringList());
    }

    void nativePluginKeepsWhatItHas()
    {
        const PythonPluginProject project(R"(
  a:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: demo.fabric_plugin.tasks.run_task
        delete: demo.cloudify_cloudinit.tasks.delete
      upkeep:
        commands: demo.fabric_plugin.tasks.run_commands
        terraform: demo.cloudify_tf.tasks.other)",
                                          {});
        for (const char *package : {"fabric_plugin", "cloudify_cloudinit", "cloudify_tf"}) {
            writeFile(project.pluginPath(QString::fromLatin1(package) + "/tasks.py"),
                      "from demo_plugin.tasks import trace\n"
                      "run_task = run_commands = delete = other = lambda **_: trace(__name__)");
        }
        VERIFY_FAILS(project.install(), "has only run_script and run_commands");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        VERIFY_FAILS(project.start("execute_operation", {"operation=commands"}), "has no commands");
        VERIFY_FAILS(project.start("execute_operation", {"operation=terraform"}),
                     "The Terraform plugin has no function");
        VERIFY_EXIT(project.start("uninstall"), 0);
        QCOMPARE(project.trace(), QStringList("fabric_plugin.tasks"));
    }
};

CYANO_TEST(PluginOperationsTest)
#include "operations_test.moc"
