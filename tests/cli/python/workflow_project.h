#pragma once

#include "tests/cli/python/plugin_project.h"

namespace cyano::test {

/// A project in which each function that `flows` marks with `@workflow` is a workflow of that name. `flows`
/// may use `wctx`, `LIFE`, `one(NODE)`, `HandlerResult`, `lifecycle` and `make_or_get_graph`.
class WorkflowProject : public PythonPluginProject
{
public:
    /// `declared` holds entries of the section `workflows`, for those that need more than a mapping.
    WorkflowProject(const QByteArray &yaml, const QByteArray &flows, const QByteArray &declared = {})
        : PythonPluginProject(yaml + "\nworkflows:" + declared + mappingsOf(flows, declared), helpers + flows)
    {
        if (const QByteArray real = qgetenv("CYANO_REAL_PYTHON"); !real.isEmpty()) {
            writeFile(python(), "#!/bin/sh\nexport PYTHONPATH='" + pluginPath().toUtf8() + "'\nexec '" + real
                                    + "' \"$@\"\n");
        }
    }

    /// Adds the plugin, and installs with an empty trace.
    Ran prepare() const
    {
        const Ran added = addPlugin();
        const Ran installed = added.status == 0 ? install() : added;
        takeTrace();
        return installed;
    }

    std::unique_ptr<QProcess> launchWorkflow(const QString &workflow, const QStringList &more = {}) const
    {
        return launch(QStringList{"executions", "start", workflow, "-d", "demo"} + more);
    }
    Ran onLastExecution(const QString &verb, const QStringList &more = {}) const
    {
        return run(QStringList{"executions", verb, lastExecution()["id"].string()} + more);
    }

private:
    static QByteArray mappingsOf(const QByteArray &flows, const QByteArray &declared)
    {
        static const QRegularExpression marked(R"(@workflow.*\ndef (\w+))");
        QByteArray mappings;
        for (const QRegularExpressionMatch &match : marked.globalMatch(QString::fromUtf8(flows))) {
            const QByteArray name = match.captured(1).toUtf8();
            if (!declared.contains("\n  " + name + ':'))
                mappings += "\n  " + name + ": demo.demo_plugin.tasks." + name;
        }
        return mappings;
    }

    inline static const QByteArray helpers = R"py(
from cloudify.decorators import workflow
from cloudify.plugins import lifecycle
from cloudify.workflows import ctx as wctx
from cloudify.workflows.tasks import HandlerResult
from cloudify.workflows.tasks_graph import make_or_get_graph

LIFE = "cloudify.interfaces.lifecycle."

def one(node):
    return next(wctx.get_node(node).instances)
)py";
};

} // namespace cyano::test
