#include "app/plugins/plugins.h"
#include "core/targets/local/local_target.h"
#include "tests/cli/python/plugin_project.h"

#include <QScopeGuard>

using namespace cyano;
using namespace cyano::test;

/// Watching a plugin's operation, stopping before it, and mending it.
class PluginDebuggingTest : public QObject
{
    Q_OBJECT

    static constexpr auto node = &PythonPluginProject::node;

private slots:
    void logIsLive()
    {
        const PythonPluginProject project(node("a", "tasks.make", {}), R"py(
def make(**_):
    ctx.logger.warning("half way")
    ctx.instance.runtime_properties["id"] = "i-1"
    ctx.instance.update()
    held("make")
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        project.hold("make");
        const auto install = project.launch(Project::installation);
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(hears(heard, install->readAllStandardError(), "half way"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(project.propertiesOf("a"), yamlValue("{id: i-1}"), patience);
        project.hold("make", false);
        VERIFY_EXIT(Project::finish(*install), 0);
    }

    void breakpointStopsBeforeAnOperation()
    {
        const PythonPluginProject project(R"(
  a:
    type: Part
    interfaces:
      cloudify.interfaces.lifecycle:
        configure: demo.demo_plugin.tasks.look
        start: demo.demo_plugin.tasks.look)",
                                          R"py(
def look(**_):
    trace(ctx.instance.runtime_properties.setdefault("word", "old"))
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        project.fail("a create");
        VERIFY_EXIT(project.install(), 1);
        project.fail("a create", false);
        project.takeTrace();

        const auto restore = qScopeGuard([home = qgetenv("CYANO_HOME")] { qputenv("CYANO_HOME", home); });
        qputenv("CYANO_HOME", project.home().toLocal8Bit());
        const auto target = targets::makeLocalTarget(app::plugins(), QFileInfo(programPath("cyano")).path());
        const QString id = project.lastExecution()["id"].string();
        const auto intervene = [&](const model::Intervention &intervention) {
            return bool(runToEnd(target->runs().intervene(id, intervention)));
        };
        const auto isPaused = [&] {
            const auto tasks = runToEnd(target->runs().tasks(id));
            return tasks
                   && std::ranges::count(*tasks, model::TaskStatus::Paused, &model::TaskRecord::status) > 0;
        };
        using enum model::Intervention::Kind;
        model::Intervention breakpoint{SetDebugging};
        breakpoint.debugging.breakpoints.append({"a", {}, "cloudify.interfaces.lifecycle.start"});
        QVERIFY(intervene(breakpoint));

        const auto resumed = project.launch({"executions", "resume", id});
        QTRY_VERIFY_WITH_TIMEOUT(isPaused(), patience);
        QCOMPARE(project.takeTrace(), (QStringList{"a create", "old"}));
        QVERIFY(intervene({SetProperty, -1, project.instance("a")["id"].string(), "word", Value("new")}));
        QTRY_COMPARE_WITH_TIMEOUT(project.propertiesOf("a"), yamlValue("{word: new}"), patience);
        QVERIFY(intervene({Continue}));
        VERIFY_EXIT(Project::finish(*resumed), 0);
        QCOMPARE(project.trace(), QStringList("new"));
    }

    void ownPluginIsMendedByAReload()
    {
        const PythonPluginProject project(R"(
  a:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: own.start.make}})",
                                          {}, "  own: {executor: central_deployment_agent, source: own}");
        // The adapter has a file of this name too.
        const QByteArray head =
            "import cloudify.dispatch, cloudify.exceptions\r\ndef make(ctx, **_):\r\n    ";
        project.write("plugins/own/start.py",
                      head + "raise cloudify.exceptions.NonRecoverableError('déjà vu')");
        VERIFY_EXIT(project.run({"plugins", "install", "cloudify-common", "--python", project.python()}), 0);
        VERIFY_FAILS(project.install(), "déjà vu", "my café/plugins/own/start.py");

        project.write("plugins/own/start.py", head + "ctx.instance.runtime_properties['mended'] = True");
        const QStringList resume = {"executions", "resume", project.lastExecution()["id"].string()};
        VERIFY_FAILS(project.run(resume), "déjà vu");
        VERIFY_EXIT(project.run(resume + QStringList("--reload")), 0);
        QCOMPARE(project.propertiesOf("a"), yamlValue("{mended: true}"));
    }

    void aReloadNamesTheUsersFolderOfAChildsPlugin()
    {
        const PythonPluginProject project(R"(
  part:
    type: cloudify.nodes.Component
    properties: {resource_config: {blueprint: {blueprint_archive: part, main_file_name: part.yaml}}})",
                                          {});
        project.write("part/part.yaml", R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
plugins: {own: {executor: central_deployment_agent, source: own}}
node_templates:
  a:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: own.mine.make}})");
        const QByteArray head = "import cloudify.dispatch, cloudify.exceptions\ndef make(**_):\n    ";
        project.write("part/plugins/own/mine.py",
                      head + "raise cloudify.exceptions.NonRecoverableError('not yet')");
        VERIFY_EXIT(project.run({"plugins", "install", "cloudify-common", "--python", project.python()}), 0);
        VERIFY_FAILS(project.install(), "not yet");

        project.write("part/plugins/own/mine.py", head + "pass");
        project.write("part/plugins/own/requirements.txt", {});
        const QStringList reload = {"executions", "resume", project.lastExecution()["id"].string(),
                                    "--reload"};
        const QString folder = project.path("part/plugins/own");
        VERIFY_FAILS(project.run(reload), "cyano plugins install '" + folder + "'");
        VERIFY_EXIT(project.run({"plugins", "install", folder, "--python", project.python()}), 0);
        VERIFY_EXIT(project.run(reload), 0);
    }
};

CYANO_TEST(PluginDebuggingTest)
#include "plugin_debugging_test.moc"
