#include "core/scripts/script_facts.h"

#include "core/base/tr.h"

namespace cyano::scripts {

namespace {

bool asksForSecret(const Value &value)
{
    bool found = false;
    dsl::forEachFunctionCall(
        value, [&](const dsl::FunctionCall &call) { found |= call.function == dsl::Function::GetSecret; });
    return found;
}

} // namespace

bool isUrl(const QString &scriptPath)
{
    return scriptPath.startsWith(u"http://") || scriptPath.startsWith(u"https://");
}

QString scriptFile(const engine::Deployed &deployment, const QString &scriptPath)
{
    const QString scheme = "file://";
    if (scriptPath.startsWith(scheme))
        return scriptPath.mid(scheme.size());
    return scriptPath.startsWith(u'/') ? scriptPath : deployment.resourceFile(scriptPath);
}

bool runsAsPython(const QString &scriptPath, const Value &process)
{
    return process["eval_python"].toBool(scriptPath.endsWith(u".py", Qt::CaseInsensitive));
}

QString interpreterOf(const QString &file)
{
    static const QRegularExpression firstLine(R"(\A\x{FEFF}?#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?(\S+))");
    QFile script(file);
    return script.open(QIODevice::ReadOnly)
               ? firstLine.match(QString::fromUtf8(script.readLine(256))).captured(1)
               : QString();
}

bool isShell(const QString &interpreter)
{
    return QStringList{"", "sh", "bash", "dash", "ksh"}.contains(QFileInfo(interpreter).fileName());
}

bool hasSecretArguments(const Value &writtenInputs)
{
    const Value &process = writtenInputs["process"];
    return asksForSecret(process["args"]) || asksForSecret(process["command_prefix"]);
}

QString secretArgumentsAdvice()
{
    return Tr::tr(
        "A secret in its process.args or command_prefix would show in the list of processes. Pass it "
        "as an input, which the script gets in its environment.");
}

} // namespace cyano::scripts
