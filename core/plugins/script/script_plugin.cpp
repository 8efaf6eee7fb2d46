#include "core/plugins/script/script_plugin.h"

#include "core/base/tr.h"
#include "core/scripts/script_facts.h"
#include "core/scripts/script_job.h"

#include <QStandardPaths>

namespace cyano::plugins {

using engine::Site;

namespace {

bool isScript(const Site &site)
{
    return site.operation.implementation == dsl::names::runScript;
}

/// The folder under `plugins` that has the operation's module, or an empty string.
QString sourceFolder(const Site &site)
{
    const dsl::Plugin *plugin = site.deployment.blueprint().plugins.find(site.operation.plugin);
    if (!plugin)
        return {};
    const QString module = u'/' + site.operation.implementation.section(u'.', 0, -2).replace(u'.', u'/');
    for (const QString &name : {plugin->source, plugin->name, plugin->packageName}) {
        const QString folder = site.deployment.resourceFile("plugins/" + name);
        if (!name.isEmpty() && (QFileInfo::exists(folder + module + ".py") || QFileInfo::exists(folder + module + "/__init__.py")))
            return folder;
    }
    return {};
}

class ScriptPlugin : public engine::Plugin
{
public:
    explicit ScriptPlugin(QString programFolder) : m_programFolder(std::move(programFolder)) {}

    bool handles(const Site &site) const override
    {
        return !site.agentHost() && (isScript(site) || !sourceFolder(site).isEmpty());
    }

    Diagnostics check(const Site &site) override
    {
        Diagnostics findings;
        const Value &path = site.inputs["script_path"];
        const Value &source = site.inputs["script_source"];
        const Value &process = site.inputs["process"];
        if (!isScript(site) || scripts::runsAsPython(path.string(), process))
            findings += checkPython();
        if (isScript(site) && path.isNull() && source.isNull()) {
            findings.append({.code = "script-unusable",
                             .summary = Tr::tr("The operation %1 of '%2' has no script_path.").arg(site.operation.name, site.node.name)});
        } else if (isScript(site) && path.isString() && !scripts::isUrl(path.string())) {
            findings += checkFile(site, path.string());
        } else {
            findings += checkRendering(source.string());
        }
        for (Diagnostic &finding : findings)
            finding.range = site.operation.mapping.range();
        return findings;
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        if (!m_workshop) {
            auto workshop = scripts::Workshop::open(call.deployment().record, m_programFolder);
            if (!workshop) {
                call.finish({engine::Outcome::Kind::Aborted, workshop.error()});
                return nullptr;
            }
            m_workshop = std::move(*workshop);
        }
        auto job = std::make_unique<scripts::ScriptJob>(call, *m_workshop);
        if (isScript(call.site()))
            job->runScript();
        else
            job->runFunction(sourceFolder(call.site()));
        return job;
    }

private:
    Diagnostics checkPython()
    {
        if (!m_python)
            m_python = scripts::findPython();
        if (!m_python->isEmpty())
            return {};
        return {{.code = "python-missing",
                 .summary = Tr::tr("This blueprint needs Python 3, but python3 is not on the PATH."),
                 .detail = Tr::tr("Install it, or set CYANO_PYTHON to its path.")}};
    }

    Diagnostics checkRendering(const QString &script)
    {
        static const QRegularExpression rendering("resource[-_]and[-_]render");
        if (!script.contains(rendering))
            return {};
        if (Diagnostics missing = checkPython(); !missing.isEmpty())
            return missing;
        if (!m_hasJinja) {
            QProcess probe;
            probe.start(*m_python, {"-c", "import jinja2"});
            m_hasJinja = probe.waitForFinished(-1) && probe.exitCode() == 0;
        }
        if (*m_hasJinja)
            return {};
        return {{.code = "jinja2-missing",
                 .summary = Tr::tr("A script renders a template, but %1 has no Jinja2.").arg(*m_python),
                 .detail = Tr::tr("Install it: 'apt install python3-jinja2' or 'pip install jinja2'.")}};
    }

    Diagnostics checkFile(const Site &site, const QString &path)
    {
        const Value &process = site.inputs["process"];
        const bool isProgram = !scripts::runsAsPython(path, process);
        const bool hasPrefix = process["command_prefix"].isTruthy();
        const QString file = scripts::scriptFile(site.deployment, path);
        if (isProgram && scripts::hasSecretArguments(site.inputs) && (hasPrefix || !scripts::isShell(scripts::interpreterOf(file)))) {
            return {{.code = "script-unusable",
                     .summary = Tr::tr("%1 cannot be run.").arg(path),
                     .detail = scripts::secretArgumentsAdvice()}};
        }
        if (m_checked.contains(file))
            return {};
        m_checked.insert(file);

        QFile script(file);
        if (!QFileInfo(file).isFile() || !script.open(QIODevice::ReadOnly)) {
            // An earlier operation may yet make a file outside the blueprint.
            const bool isOutside = file != site.deployment.resourceFile(path);
            return {{.severity = isOutside ? Severity::Warning : Severity::Error,
                     .code = "script-unusable",
                     .summary = Tr::tr("The script %1 does not exist, or cannot be read.").arg(path)}};
        }
        Diagnostics findings = checkRendering(QString::fromUtf8(script.read(maxFileBytes)));
        const QString interpreter = scripts::interpreterOf(file);
        if (isProgram && !hasPrefix && !interpreter.isEmpty() && QStandardPaths::findExecutable(interpreter).isEmpty()) {
            findings.append({.severity = Severity::Warning,
                             .code = "interpreter-missing",
                             .summary = Tr::tr("%1 needs %2, which this machine does not have.").arg(path, interpreter),
                             .detail = Tr::tr("It will fail, unless an earlier operation installs that.")});
        }
        return findings;
    }

    QString m_programFolder;
    std::unique_ptr<scripts::Workshop> m_workshop;
    std::optional<QString> m_python;
    std::optional<bool> m_hasJinja;
    QSet<QString> m_checked;
};

} // namespace

std::unique_ptr<engine::Plugin> makeScriptPlugin(const QString &programFolder)
{
    return std::make_unique<ScriptPlugin>(programFolder);
}

} // namespace cyano::plugins
