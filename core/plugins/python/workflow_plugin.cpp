#include "core/plugins/python/workflow_plugin.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/hosts/scripts/script_text.h"
#include "core/plugins/python/code_finder.h"
#include "core/plugins/python/function_check.h"
#include "core/plugins/python/workflow_driver.h"

namespace cyano::python {

namespace {

/// A workflow's code is found and checked as that of an operation is, which has no node.
class WorkflowCode
{
public:
    WorkflowCode(const engine::Deployed &deployment, const dsl::Workflow &workflow)
        : m_workflow(workflow),
          m_operation{
              .name = workflow.name, .plugin = workflow.plugin, .implementation = workflow.implementation},
          m_site{deployment, m_node, m_operation, {}, deployment.topology.revision()}
    {
    }
    Q_DISABLE_COPY_MOVE(WorkflowCode)

    bool isScript() const { return m_workflow.implementation == u"script_runner.tasks.execute_workflow"; }
    bool exists() const { return isScript() || pythonPluginOf(m_site); }

    library::PluginEnvironment environment() const
    {
        return isScript() ? library::baseEnvironment() : environmentFor(m_site);
    }

    PluginCode in(const library::PluginEnvironment &ready) const
    {
        return isScript() ? PluginCode{m_workflow.plugin, ready.python, ready.importPaths}
                          : codeIn(ready, m_site);
    }

    Diagnostics check() const
    {
        const library::PluginEnvironment found = environment();
        if (!found.isReady())
            return {found.obstacle()};
        return isScript() ? checkScript() : FunctionCheck().check(in(found), m_site);
    }

private:
    Diagnostics checkScript() const
    {
        const dsl::PropertyDefinition *parameter = m_workflow.parameters.find("script_path");
        const QString path = parameter ? parameter->defaultValue.value_or(Value()).string() : QString();
        if (path.isEmpty() || scripts::isUrl(path))
            return {};
        const QString file = scripts::scriptFile(m_site, path);
        const QString problem = QFileInfo(file).isFile()
                                    ? scripts::encodingProblemOfFile(file)
                                    : Tr::tr("The script %1 does not exist, or cannot be read.").arg(path);
        return problem.isEmpty() ? Diagnostics()
                                 : Diagnostics{{.code = "script-unusable", .summary = problem}};
    }

    const dsl::Workflow &m_workflow;
    dsl::Node m_node;
    dsl::Operation m_operation;
    engine::Site m_site;
};

class RefusingDriver : public workflow::Driver
{
public:
    explicit RefusingDriver(QString reason) : m_reason(std::move(reason)) {}

    workflow::Decision next(const workflow::Situation &) override { return workflow::Failed{m_reason}; }

private:
    QString m_reason;
};

Diagnostic notRehearsed(const dsl::Workflow &workflow)
{
    return {.code = "workflow-unavailable",
            .summary = Tr::tr("The custom workflow '%1' cannot be rehearsed.").arg(workflow.name),
            .detail =
                Tr::tr("Its own code could change real things, which a rehearsal cannot prevent. To see each "
                       "operation before it runs, start it for real with a breakpoint."),
            .subject = workflow.name};
}

class CustomWorkflowPlugin : public engine::Plugin
{
public:
    explicit CustomWorkflowPlugin(QString programFolder) : m_programFolder(std::move(programFolder)) {}

    bool handles(const engine::Site &) const override { return false; }
    Diagnostics check(const engine::Site &) override { return {}; }
    std::unique_ptr<engine::Job> start(engine::Call &) override { return nullptr; }

    bool offers(const engine::Deployed &deployment, const dsl::Workflow &workflow) const override
    {
        return WorkflowCode(deployment, workflow).exists();
    }

    Diagnostics checkWorkflow(const engine::Deployed &deployment, const dsl::Workflow &workflow,
                              bool) override
    {
        Diagnostics findings = deployment.isRehearsal ? Diagnostics{notRehearsed(workflow)}
                                                      : WorkflowCode(deployment, workflow).check();
        for (Diagnostic &finding : findings)
            finding.range = workflow.range;
        return findings;
    }

    std::unique_ptr<workflow::Driver> drive(engine::WorkflowCall &call) override
    {
        const engine::Deployed &deployment = call.deployment();
        if (deployment.isRehearsal)
            return std::make_unique<RefusingDriver>(notRehearsed(call.definition()).message());
        const WorkflowCode code(deployment, call.definition());
        const library::PluginEnvironment environment = code.environment();
        if (!environment.isReady())
            return std::make_unique<RefusingDriver>(environment.obstacle().message());
        const auto scriptEnvironment =
            scripts::ScriptEnvironment::open(deployment, deployment.topology.revision(), m_programFolder);
        if (!scriptEnvironment)
            return std::make_unique<RefusingDriver>(scriptEnvironment.error());
        return std::make_unique<WorkflowDriver>(call, *scriptEnvironment, code.in(environment));
    }

private:
    QString m_programFolder;
};

} // namespace

} // namespace cyano::python

std::unique_ptr<cyano::engine::Plugin> cyano::plugins::makeCustomWorkflowPlugin(const QString &programFolder)
{
    return std::make_unique<python::CustomWorkflowPlugin>(programFolder);
}
