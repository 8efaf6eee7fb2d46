#pragma once

#include "tests/cli/deployments/project.h"

namespace cyano::test {

/// A project whose blueprint has the plugin `demo`, with the module `demo_plugin.tasks`. Its environment has
/// the stand-in for cloudify-common.
class PythonPluginProject : public Project
{
public:
    /// `yaml` continues the section node_templates, and `declaration` the plugin's entry. `tasks` may use
    /// `ctx`, the exceptions, `os`, `time`, and `trace` and `held`, which work with Project's.
    PythonPluginProject(const QByteArray &yaml, const QByteArray &tasks, const QByteArray &declaration = {})
        : Project(yaml + "\nplugins:\n  demo:\n    executor: central_deployment_agent\n"
                  + "    package_name: demo-plugin\n" + declaration)
    {
        writeFile(pluginPath("plugin.yaml"), "plugins:\n  demo: {executor: central_deployment_agent, "
                                             "package_name: demo-plugin, package_version: '1.0'}\n");
        writeFile(pluginPath("demo_plugin/__init__.py"), {});
        writeFile(pluginPath("demo_plugin/tasks.py"), helpers + tasks);
        const QString paths = sourcePath("tests/fixtures/plugin_library") + u':' + pluginPath();
        writeFile(python(), "#!/bin/sh\nexport PYTHONDONTWRITEBYTECODE=1 PYTHONPATH='" + paths.toUtf8()
                                + "'\nexec /usr/bin/python3 \"$@\"\n");
        QFile::setPermissions(python(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    QString pluginPath(const QString &relative = {}) const
    {
        return QDir::cleanPath(path("../the plugin/" + relative));
    }
    QString python() const { return QDir::cleanPath(path("../environment/bin/python")); }
    Ran addPlugin() const { return run({"plugins", "add", pluginPath(), "--python", python()}); }
    Value propertiesOf(const QString &node) const { return instance(node)["runtime_properties"]; }

    /// A node whose `create` is the plugin's function, with more of the operation's settings.
    static QByteArray node(const QByteArray &name, const QByteArray &function,
                           const QByteArray &settings = {})
    {
        return "\n  " + name + ":\n    type: cloudify.nodes.Root\n    interfaces:\n"
               + "      cloudify.interfaces.lifecycle:\n        create: {implementation: demo.demo_plugin."
               + function + ", " + settings + "}";
    }

private:
    inline static const QByteArray helpers = R"py(import os, time
from cloudify import ctx
from cloudify.exceptions import NonRecoverableError, OperationRetry, RecoverableError

def flag(name):
    return os.path.join(os.environ["FLAGS"], name)

def trace(line):
    with open(flag("trace"), "a") as file:
        print(line, file=file)

def held(step, process=None):
    with open(flag("new " + step), "w") as file:
        print(process or os.getpid(), file=file)
    os.rename(flag("new " + step), flag("pid " + step))
    while os.path.exists(flag("hold " + step)):
        time.sleep(0.02)
)py";
};

} // namespace cyano::test
