#include "tests/cli/python/plugin_project.h"

#include <csignal>

using namespace cyano;
using namespace cyano::test;

/// What becomes of a plugin's processes when something is stopped, or dies.
class PluginWorkerTest : public QObject
{
    Q_OBJECT

    static constexpr auto node = &PythonPluginProject::node;

    /// Its first attempt starts a daemon, and both then wait.
    inline static const QByteArray holding = R"py(
import subprocess
from cloudify.decorators import operation

def make(**_):
    trace(f"made {ctx.resume}")
    ctx.instance.runtime_properties["id"] = "i-1"
    if os.path.exists(flag("hold make")):
        held("worker", os.getppid())
        loop = 'while [ -e "$0" ]; do sleep 0.1; done'
        held("daemon", subprocess.Popen(["/bin/sh", "-c", loop, flag("hold make")], env={}, start_new_session=True).pid)
        held("make")

@operation(resumable=True)
def resumable(**_):
    make()
)py";

    static Ran resume(const Project &project)
    {
        return project.run({"executions", "resume", project.lastExecution()["id"].string()});
    }

private slots:
    void cancelWaitsAndKillEndsAll()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}), holding);
        VERIFY_EXIT(project.addPlugin(), 0);
        project.hold("make");
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("make") != 0, patience);
        const QString id = project.lastExecution()["id"].string();
        VERIFY_EXIT(project.run({"executions", "cancel", id}), 0);
        QCOMPARE(project.lastExecution()["status"], Value("cancelling"));
        QVERIFY(isAlive(project.heldProcess("make")));

        VERIFY_EXIT(project.run({"executions", "cancel", id, "--kill"}), 0);
        VERIFY_FAILS(Project::finish(*install), "killed");
        QVERIFY(!isAlive(project.heldProcess("make")));
        QVERIFY(!isAlive(project.heldProcess("daemon")));
        QCOMPARE(project.propertiesOf("a"), yamlValue("{id: i-1}"));

        project.hold("make", false);
        VERIFY_EXIT(resume(project), 0);
        QCOMPARE(project.trace(), (QStringList{"made False", "made False"}));
    }

    void resumeEndsTheOrphansOfAKilledRunner()
    {
        const PythonPluginProject project(node("a", "tasks.resumable", {}), holding);
        VERIFY_EXIT(project.addPlugin(), 0);
        project.hold("make");
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("make") != 0, patience);
        const qint64 orphan = project.heldProcess("make");
        const qint64 daemon = project.heldProcess("daemon");
        const qint64 runner = runnerOf(*install);
        QVERIFY(runner > 1);
        ::kill(pid_t(runner), SIGKILL);
        VERIFY_EXIT(Project::finish(*install), 1);
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(project.heldProcess("worker")), patience);

        const auto resumed = project.launch({"executions", "resume", project.lastExecution()["id"].string()});
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("make") != orphan, patience);
        QVERIFY(!isAlive(orphan));
        QVERIFY(!isAlive(daemon));
        project.hold("make", false);
        VERIFY_EXIT(Project::finish(*resumed), 0);
        QCOMPARE(project.trace(), (QStringList{"made False", "made True"}));
    }

    void timeLimitEndsOneThatWillNotStop()
    {
        const PythonPluginProject project(node("a", "tasks.make", "timeout: 2"), R"py(
import signal

def make(**_):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    held("make")
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        project.hold("make");
        VERIFY_FAILS(project.install(), "timed out after 2 s");
        QVERIFY(!isAlive(project.heldProcess("make")));
    }

    void deadWorkerIsReplaced()
    {
        const PythonPluginProject project(
            node("a", "tasks.end_worker", {}) + node("b", "tasks.make", {})
                + "\n    relationships: [{type: cloudify.relationships.depends_on, target: a}]",
            R"py(
def end_worker(**_):
    worker = os.getppid()
    os.kill(worker, 9)
    while os.getppid() == worker:
        time.sleep(0.01)
    make()

def make(**_):
    ctx.instance.runtime_properties["made"] = True
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.propertiesOf("a"), yamlValue("{made: true}"));
        QCOMPARE(project.propertiesOf("b"), yamlValue("{made: true}"));
    }

    void crashIsExplained_data()
    {
        QTest::addColumn<QByteArray>("tasks");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("place");
        QTest::newRow("abort") << QByteArray("def make(**_):\n    os.abort()") << "was ended by signal 6"
                               << "in make";
        QTest::newRow("quiet exit") << QByteArray("def make(**_):\n    os._exit(0)") << "exited with status 0"
                                    << "demo_plugin.tasks.make";
        // Only the worker and its processes have this variable, so the pre-flight is content.
        QTest::newRow("on import") << QByteArray(
            "make = print\nif 'cyanotype-' in os.environ['TMPDIR']:\n    os.abort()")
                                   << "was ended by signal 6"
                                   << "in <module>";
    }

    void crashIsExplained()
    {
        QFETCH(QByteArray, tasks);
        QFETCH(QString, cause);
        QFETCH(QString, place);
        PythonPluginProject project(node("a", "tasks.make", {}), tasks);
        project.prelude = "ulimit -c 0";
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_FAILS(project.install(), cause, place);
    }

    void workerThatCannotStartSaysWhy()
    {
        const PythonPluginProject project(
            "\n  first: {type: Part}" + node("a", "tasks.make", {})
                + "\n    relationships: [{type: cloudify.relationships.depends_on, target: first}]",
            "def make(**_): pass");
        VERIFY_EXIT(project.addPlugin(), 0);
        project.hold("first create");
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("first create") != 0, patience);
        writeFile(project.python(), "#!/bin/sh\nexec /usr/bin/python3 \"$@\"\n");
        project.hold("first create", false);
        VERIFY_FAILS(Project::finish(*install),
                     "cannot be started: ModuleNotFoundError: No module named 'cloudify'");
    }

    void warningOfTheInterpreterRepeatsNothing()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}), "def make(**_): trace('made')");
        VERIFY_EXIT(project.addPlugin(), 0);
        // The warning and what the request prints arrive as one piece.
        writeFile(project.python(),
                  readFile(project.python()).replace("exec ", R"sh(case "$*" in *request_fork.py*)
    said=$(echo a warning; /usr/bin/python3 "$@"); echo "$said"; exit
esac
exec )sh"));
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.trace(), QStringList("made"));
    }

    void moduleThatStartsAThreadKeepsIt()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}) + node("b", "tasks.make", {}), R"py(
import threading
helper = threading.Thread(target=time.sleep, args=[600], daemon=True)
helper.start()

def make(**_):
    trace(helper.is_alive())
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.trace(), (QStringList{"True", "True"}));
    }

    void noUpdateIsLost()
    {
        QByteArray yaml = "\n  pool: {type: cloudify.nodes.Root}";
        for (const char *name : {"a", "b", "c", "d"}) {
            yaml += "\n  " + QByteArray(name) + R"(:
    type: cloudify.nodes.Root
    relationships:
      - type: cloudify.relationships.connected_to
        target: pool
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {establish: demo.demo_plugin.tasks.join}})";
        }
        const PythonPluginProject project(yaml, R"py(
def join(**_):
    pool = ctx.target.instance.runtime_properties
    time.sleep(0.1)
    pool["members"] = sorted([*pool.get("members", []), ctx.source.node.id])
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.propertiesOf("pool"), yamlValue("{members: [a, b, c, d]}"));
    }
};

CYANO_TEST(PluginWorkerTest)
#include "worker_test.moc"
