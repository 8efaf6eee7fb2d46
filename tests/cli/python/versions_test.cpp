#include "tests/cli/python/plugin_project.h"

namespace cyano::test {

/// A deployment keeps to the version of a plugin, and the code, that it was made with.
class PluginVersionsTest : public QObject
{
    Q_OBJECT

    struct Versioned : PythonPluginProject
    {
        Versioned()
            : PythonPluginProject(node("a", "tasks.say"),
                                  "def say(**inputs):\n    trace('first')\n    held('say')\n")
        {
            // As a package, it is copied into the library, and that copy runs.
            writeFile(pluginPath("setup.py"), {});
        }

        void editPlugin() const
        {
            const QString tasks = pluginPath("demo_plugin/tasks.py");
            writeFile(tasks, readFile(tasks).replace("'first'", "'second'"));
        }
        Ran add(const QStringList &more) const
        {
            return run(QStringList{"plugins", "add", pluginPath(), "--python", python()} + more);
        }
        /// What the deployment's code says now.
        QString says() const
        {
            takeTrace();
            const Ran ran = start("execute_operation", {"operation=cloudify.interfaces.lifecycle.create"});
            return ran.status == 0 ? takeTrace().join(u' ') : ran.err;
        }
    };

private slots:
    void aLaterVersionTakesAnUpdate()
    {
        const Versioned project;
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        project.editPlugin();
        VERIFY_EXIT(project.add({"--plugin-version", "2.0"}), 0);
        QCOMPARE(project.says(), "first");
        VERIFY_FAILS(project.run({"plugins", "remove", "demo-plugin", "1.0"}), "deployments use it: demo");

        VERIFY_EXIT(project.run({"deployments", "update", "demo"}), 0);
        QCOMPARE(project.says(), "second");
        VERIFY_EXIT(project.run({"plugins", "remove", "demo-plugin", "1.0"}), 0);
        VERIFY_FAILS(project.run({"plugins", "remove", "demo-plugin"}), "deployments use it: demo");
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        VERIFY_EXIT(project.run({"plugins", "remove", "demo-plugin"}), 0);
    }

    void otherCodeOfTheSameVersionMustBeAskedFor()
    {
        const Versioned project;
        VERIFY_EXIT(project.addPlugin(), 0);
        project.hold("say");
        const auto installing = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("say") != 0, patience);
        VERIFY_EXIT(project.addPlugin(), 0);
        project.editPlugin();
        VERIFY_FAILS(project.add({"--replace"}), "'demo' is running");
        project.hold("say", false);
        VERIFY_EXIT(Project::finish(*installing), 0);

        VERIFY_FAILS(project.addPlugin(), "under these deployments: demo", "--replace");
        VERIFY_FAILS(project.run({"plugins", "install", "demo-plugin", "--python", "/usr/bin/python3"}),
                     "--replace");
        QCOMPARE(project.says(), "first");
        QVERIFY(project.add({"--replace"}).err.contains("now run the new code: demo"));
        QCOMPARE(project.says(), "second");
    }

    void whatCannotRunIsNotInstalled()
    {
        const Versioned project;
        const QString tasks = project.pluginPath("demo_plugin/tasks.py");
        const QString yaml = project.pluginPath("plugin.yaml");
        writeFile(yaml, readFile(yaml) + "workflows: {say: demo.demo_plugin.tasks.say}\n");
        const QStringList bare = {"--python", "/usr/bin/python3"};
        VERIFY_FAILS(project.run(QStringList{"plugins", "add", project.pluginPath()} + bare),
                     "cannot import cloudify-common");
        QVERIFY(!project.run({"plugins", "list"}).out.contains("demo-plugin"));

        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        VERIFY_FAILS(project.run(QStringList{"plugins", "install", "demo-plugin", "--replace"} + bare),
                     "cannot import cloudify-common");
        writeFile(tasks, readFile(tasks) + "def (");
        VERIFY_FAILS(project.add({"--replace"}), "None of the plugin's functions", "SyntaxError");
        QCOMPARE(project.says(), "first");
    }

    void theEnvironmentsCopyServesOnlyAsTheRecordedVersion()
    {
        const Versioned project;
        writeFile(project.pluginPath("demo_plugin-2.0.dist-info/METADATA"),
                  "Name: demo-plugin\nVersion: 2.0\n");
        const QStringList yamlOnly = {"plugins", "add", project.pluginPath("plugin.yaml"), "--python",
                                      project.python()};
        VERIFY_FAILS(project.run(yamlOnly), "has version 2.0 of the plugin, and not 1.0");
        VERIFY_EXIT(project.addPlugin(), 0);
        // The plugin's folder is on the environment's path.
        project.editPlugin();
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.says(), "first");

        VERIFY_EXIT(project.run(yamlOnly + QStringList{"--plugin-version", "2.0"}), 0);
        VERIFY_EXIT(project.run({"deployments", "update", "demo"}), 0);
        QCOMPARE(project.says(), "second");
    }

    void aFailureAdvisesReplacingAndNotReloading()
    {
        const PythonPluginProject project(PythonPluginProject::node("a", "tasks.slip"),
                                          "def slip(**_): raise NonRecoverableError('Slipped')");
        VERIFY_EXIT(project.addPlugin(), 0);
        const Ran failed = project.install();
        VERIFY_FAILS(failed,
                     "cyano plugins add SOURCE --plugin-version 1.0 --replace --python '" + project.python());
        QVERIFY2(!failed.err.contains("--reload"), failed.said());
    }

    void aMovedEnvironmentIsNamedAgain()
    {
        const Versioned project;
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        const QString moved = project.python() + "3";
        QVERIFY(QFile::rename(project.python(), moved));
        const QString refusal = project.says();
        QVERIFY2(refusal.contains(project.python())
                     && refusal.contains("cyano plugins install demo-plugin 1.0"),
                 qPrintable(refusal));
        VERIFY_EXIT(project.run({"plugins", "install", "demo-plugin", "1.0", "--python", moved}), 0);
        QCOMPARE(project.says(), "first");
    }
};

CYANO_TEST(PluginVersionsTest)

} // namespace cyano::test

#include "versions_test.moc"
