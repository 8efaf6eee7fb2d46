#include "core/hosts/scripts/script_finder.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/system/transport/http_download.h"

namespace cyano::scripts {

ScriptFinder::ScriptFinder(const engine::Site &site, ScriptEnvironment &scriptEnvironment)
    : m_site(site), m_scriptEnvironment(scriptEnvironment)
{
}

ScriptFinder::~ScriptFinder() = default;

void ScriptFinder::stop()
{
    m_download = {};
    m_probe.reset();
}

void ScriptFinder::find(const QString &name, const Value &inputs)
{
    m_name = name;
    m_process = inputs["process"];
    const QString &path = inputs["script_path"].string();
    if (inputs["script_source"].isTruthy() == !path.isEmpty())
        return found(fail(Tr::tr("Exactly one of the inputs script_path and script_source must be given.")),
                     false);
    if (path.isEmpty())
        return findInline(inputs["script_source"].toPythonString());
    if (isUrl(path))
        return download(path, inputs["ssl_cert_content"].string());
    found(m_scriptEnvironment.runnable(scriptFile(m_site, path)), runsAsPython(path, m_process));
}

void ScriptFinder::download(const QString &url, const QString &certificate)
{
    m_download = transport::download(QUrl(url),
                                     transport::DownloadLimits{.trustedCertificates = certificate.toUtf8()});
    const QString name = QUrl(url).fileName().isEmpty() ? "script" : QUrl(url).fileName();
    m_download.start([this, name](const Result<QByteArray> &script) {
        if (script)
            found(m_scriptEnvironment.scriptWith(name, *script), runsAsPython(name, m_process));
        else
            onFailed({Tr::tr("%1 cannot be fetched: %2").arg(m_name, script.error()), Retry::MayHelp});
    });
}

void ScriptFinder::findInline(const QString &source)
{
    const Result<QString> file = m_scriptEnvironment.scriptWith("script", source.toUtf8());
    if (!file || m_process["eval_python"].isBool())
        return found(file, m_process["eval_python"].toBool());
    if (const QString interpreter = interpreterOf(*file); !interpreter.isEmpty())
        return found(file, interpreter.contains(u"python"));
    const Result<QStringList> probe = m_scriptEnvironment.python("parses");
    if (!probe || m_scriptEnvironment.verdicts().contains(*file))
        return found(file, m_scriptEnvironment.verdicts().value(*file));

    m_probe = std::make_unique<platform::ChildProcess>();
    m_probe->onExit = [this, file](platform::ChildProcess::Exit exit) {
        found(file, *m_scriptEnvironment.verdicts().insert(*file, exit.status == 0));
    };
    if (const Result<> started =
            m_probe->start({*probe + QStringList(*file), platform::currentEnvironment()});
        !started)
        found(started.failure(), false);
}

void ScriptFinder::found(const Result<QString> &file, bool asPython)
{
    if (file)
        onFound(*file, asPython);
    else
        onFailed(Tr::tr("%1 cannot be run: %2").arg(m_name, file.error()));
}

} // namespace cyano::scripts
