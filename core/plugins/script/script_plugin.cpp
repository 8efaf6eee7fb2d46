#include "core/plugins/script/script_plugin.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/user_data.h"
#include "core/hosts/scripts/python_check.h"
#include "core/hosts/scripts/script_arguments.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/hosts/scripts/script_job.h"
#include "core/hosts/scripts/script_text.h"

#include <QStandardPaths>

namespace cyano::plugins {

using engine::Site;

namespace {

class ScriptPlugin : public engine::Plugin
{
public:
    explicit ScriptPlugin(QString programFolder) : m_programFolder(std::move(programFolder)) {}

    bool handles(const Site &site) const override
    {
        return !site.agentHost() && site.operation.implementation == dsl::names::runScript;
    }

    Diagnostics check(const Site &site) override
    {
        Diagnostics findings = checkScript(site);
        for (Diagnostic &finding : findings)
            finding.range = site.operation.mapping.range();
        return findings;
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        if (!m_scriptEnvironment) {
            auto scriptEnvironment = scripts::ScriptEnvironment::open(call.site(), m_programFolder);
            if (!scriptEnvironment) {
                call.finish(engine::failOperation(scriptEnvironment.error()));
                return nullptr;
            }
            m_scriptEnvironment = std::move(*scriptEnvironment);
            m_scriptEnvironment->initScript = agents::initScriptFor;
        }
        m_scriptEnvironment->addRevision(call.site().revision);
        auto job = std::make_unique<scripts::ScriptJob>(call, *m_scriptEnvironment);
        job->runScript();
        return job;
    }

private:
    /// Whether this is the first time that the file comes up.
    bool isNew(const QString &file)
    {
        const qsizetype before = m_checked.size();
        m_checked.insert(file);
        return m_checked.size() > before;
    }

    Diagnostics checkScript(const Site &site)
    {
        const Value &path = site.inputs["script_path"];
        const Value &source = site.inputs["script_source"];
        if (path.isNull() && source.isNull()) {
            return {{.code = "script-unusable",
                     .summary = Tr::tr("The operation %1 of '%2' has no script_path.")
                                    .arg(site.operation.name, site.node.name)}};
        }
        if (path.isString() && !scripts::isUrl(path.string()))
            return checkFile(site, path.string());
        if (scripts::runsAsPython(path.string(), site.inputs["process"]))
            return m_python.checkInterpreter();
        return m_python.checkRendering(source.string());
    }

    Diagnostics checkFile(const Site &site, const QString &path)
    {
        const Value &process = site.inputs["process"];
        const bool isProgram = !scripts::runsAsPython(path, process);
        const bool hasPrefix = process["command_prefix"].isTruthy();
        const QString file = scripts::scriptFile(site, path);
        if (isProgram && scripts::hasSecretArguments(site.inputs)
            && (hasPrefix || !scripts::isShell(scripts::interpreterOf(file)))) {
            return {scripts::secretArgumentsFinding(path, site.operation.mapping.range())};
        }
        if (!isNew(file))
            return {};

        QFile script(file);
        if (!QFileInfo(file).isFile() || !script.open(QIODevice::ReadOnly)) {
            // An earlier operation may yet make a file outside the blueprint.
            const bool isOutside = file != site.resourceFile(path);
            return {{.severity = isOutside ? Severity::Warning : Severity::Error,
                     .code = "script-unusable",
                     .summary = Tr::tr("The script %1 does not exist, or cannot be read.").arg(path)}};
        }
        if (const QString problem = scripts::encodingProblemOfFile(file); !problem.isEmpty())
            return {{.code = "script-unusable", .summary = problem}};
        Diagnostics findings = m_python.checkRendering(QString::fromUtf8(script.read(maxFileBytes)));
        if (!isProgram)
            return findings + m_python.checkFile(path, file, QFileInfo(file).path());
        const QString interpreter = scripts::interpreterOf(file);
        if (!hasPrefix && !interpreter.isEmpty() && QStandardPaths::findExecutable(interpreter).isEmpty()) {
            findings.append(
                {.severity = Severity::Warning,
                 .code = "interpreter-missing",
                 .summary = Tr::tr("%1 needs %2, which this machine does not have.").arg(path, interpreter),
                 .detail = Tr::tr("It will fail, unless an earlier operation installs that.")});
        }
        return findings;
    }

    QString m_programFolder;
    std::shared_ptr<scripts::ScriptEnvironment> m_scriptEnvironment;
    scripts::PythonCheck m_python;
    QSet<QString> m_checked;
};

} // namespace

std::unique_ptr<engine::Plugin> makeScriptPlugin(const QString &programFolder)
{
    return std::make_unique<ScriptPlugin>(programFolder);
}

} // namespace cyano::plugins
