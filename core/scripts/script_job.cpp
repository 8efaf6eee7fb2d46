#include "core/scripts/script_job.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/scripts/script_facts.h"
#include "core/transport/http_download.h"

#include <QStandardPaths>

namespace cyano::scripts {

using Kind = engine::Outcome::Kind;

namespace {

/// What Linux allows one variable.
constexpr qsizetype longestVariable = 128 * 1024 - 1;

QString quoted(QString word)
{
    return u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

/// As Python's `json.dumps` writes it, with all but ASCII escaped.
QByteArray asciiJson(const Value &value)
{
    QByteArray json;
    for (const QChar character : QString::fromUtf8(toJson(value))) {
        if (character.unicode() < 0x80)
            json += character.toLatin1();
        else
            json += "\\u" + QByteArray::number(character.unicode(), 16).rightJustified(4, '0');
    }
    return json;
}

QByteArray asVariable(const Value &value)
{
    return value.isBool() || !value.isScalar() ? asciiJson(value) : value.toPythonString().toUtf8();
}

} // namespace

ScriptJob::ScriptJob(engine::Call &call, Workshop &workshop)
    : m_call(call),
      m_workshop(workshop),
      m_log(call),
      m_session(call, workshop, m_log),
      m_address(workshop.server().open([this](const QStringList &words) { return m_session.answer(words); }))
{
    m_process.onOutput = [this](QByteArrayView bytes) { m_log.addOutput(bytes); };
    m_process.onExit = [this](transport::ChildProcess::Exit exit) { conclude(exit); };
}

ScriptJob::~ScriptJob()
{
    m_workshop.server().close(m_address);
}

void ScriptJob::abort(const QString &reason)
{
    m_call.finish({Kind::Aborted, Tr::tr("%1 cannot be run: %2").arg(m_name, reason)});
}

void ScriptJob::stop()
{
    if (m_process.isRunning())
        return m_process.stop();
    m_download.reset();
    m_probe.reset();
    m_call.finish({Kind::Aborted});
}

void ScriptJob::runFunction(const QString &folder)
{
    m_name = m_call.site().operation.implementation;
    runPython(ValueMap{{"function", m_name}, {"folder", folder}});
}

void ScriptJob::runScript()
{
    const Value &inputs = m_call.inputs();
    const QString &path = inputs["script_path"].string();
    m_settings = inputs["process"];
    m_name = m_call.site().inputs["script_path"].isString() ? path : Tr::tr("The script");
    if (inputs["script_source"].isTruthy() == !path.isEmpty())
        return abort(Tr::tr("Exactly one of the inputs script_path and script_source must be given."));
    if (path.isEmpty())
        return runInline(inputs["script_source"].toPythonString());
    if (isUrl(path))
        return download(path);
    runFile(m_workshop.runnable(scriptFile(m_call.deployment(), path)), runsAsPython(path, m_settings));
}

void ScriptJob::download(const QString &url)
{
    m_download = std::make_unique<transport::HttpDownload>(
        QUrl(url), transport::DownloadLimits{.trustedCertificates =
                                                 m_call.inputs()["ssl_cert_content"].string().toUtf8()});
    const QString name = QUrl(url).fileName().isEmpty() ? "script" : QUrl(url).fileName();
    QObject::connect(
        m_download.get(), &transport::HttpDownload::finished,
        [this, name](const Result<transport::Downloaded> &script) {
            if (script)
                runFile(m_workshop.scriptWith(name, script->body), runsAsPython(name, m_settings));
            else
                m_call.finish({Kind::Failed, Tr::tr("%1 cannot be fetched: %2").arg(m_name, script.error())});
        });
}

void ScriptJob::runInline(const QString &source)
{
    const Result<QString> file = m_workshop.scriptWith("script", source.toUtf8());
    if (!file || m_settings["eval_python"].isBool())
        return runFile(file, m_settings["eval_python"].toBool());
    if (const QString interpreter = interpreterOf(*file); !interpreter.isEmpty())
        return runFile(file, interpreter.contains(u"python"));
    const Result<QStringList> probe = m_workshop.python("parses");
    if (!probe || m_workshop.verdicts().contains(*file))
        return runFile(file, m_workshop.verdicts().value(*file));

    m_probe = std::make_unique<transport::ChildProcess>();
    m_probe->onExit = [this, file](transport::ChildProcess::Exit exit) {
        runFile(file, *m_workshop.verdicts().insert(*file, exit.status == 0));
    };
    if (const Result<> started =
            m_probe->start({*probe + QStringList(*file), transport::currentEnvironment()});
        !started)
        abort(started.error());
}

void ScriptJob::runFile(const Result<QString> &file, bool asPython)
{
    if (!file)
        abort(file.error());
    else if (asPython)
        runPython(ValueMap{{"script", *file}});
    else
        runProgram(*file);
}

QString ScriptJob::workingFolder() const
{
    return QDir(m_workshop.workFolder()).absoluteFilePath(m_settings["cwd"].string());
}

void ScriptJob::runPython(const Value &launch)
{
    const Result<QStringList> command = m_workshop.python("run");
    if (!command)
        return abort(command.error());
    m_session.setLaunch(launch.with("cwd", workingFolder()));
    spawn(*command, {});
}

void ScriptJob::runProgram(const QString &file)
{
    m_session.setLaunch(ValueMap{{"cwd", workingFolder()}});
    ValueMap variables = m_call.inputs().map();
    for (const char *own : {"script_path", "script_source", "process", "ssl_cert_content", "ctx"})
        variables.remove(QString::fromLatin1(own));

    QString prefix = m_settings["command_prefix"].string();
    if (prefix.isEmpty() && file.endsWith(u".ps1", Qt::CaseInsensitive))
        prefix = "pwsh";
    QStringList words;
    const Value &given = m_settings["args"];
    for (const Value &argument : given.isString() ? ValueList{given} : given.list())
        words.append(argument.toPythonString());
    if (prefix.isEmpty() && words.isEmpty())
        return spawn({file}, variables);

    // Cloudify hands all this to a shell, and blueprints count on its splitting and expanding.
    const QString arguments = words.join(u' ');
    const QString line = prefix + u' ' + quoted(file) + u' ' + arguments;
    if (!hasSecretArguments(m_call.site().inputs) && m_call.mask(line) == line)
        return spawn({"/bin/sh", "-c", line}, variables);

    // Anyone can read a command line, so the shell that takes the arguments apart also reads the script.
    const QString interpreter = interpreterOf(file);
    const QString shell = QStandardPaths::findExecutable(interpreter.isEmpty() ? "/bin/sh" : interpreter);
    if (!prefix.isEmpty() || !isShell(interpreter) || shell.isEmpty())
        return abort(secretArgumentsAdvice());
    variables.insert({"CYANO_ARGUMENTS", arguments});
    spawn({shell, "-c", R"(eval "set -- $CYANO_ARGUMENTS"; unset CYANO_ARGUMENTS; . "$0")", file}, variables);
}

void ScriptJob::spawn(const QStringList &words, const ValueMap &variables)
{
    Workshop::Environment environment = m_workshop.environment();
    for (const ValueMap &source : {variables, m_settings["env"].map()}) {
        for (const Entry &variable : source) {
            const QByteArray value = asVariable(variable.value);
            if (value.contains('\0') || variable.name.size() + value.size() >= longestVariable)
                return abort(
                    Tr::tr("Its input '%1' is over 128 KB or holds a NUL, so it cannot be put in the "
                           "environment. A Python script can take it.")
                        .arg(variable.name));
            environment.insert(variable.name.toUtf8(), value);
        }
    }
    environment.insert("PATH", QFile::encodeName(m_workshop.ctxFolder()) + ':'
                                   + environment.value("PATH", "/usr/bin:/bin"));
    environment.insert("CTX_SOCKET_URL", m_address);
    const QByteArray mark = engine::processMark(m_call.execution().id, m_call.task());
    environment.remove(mark.left(mark.indexOf('=')));

    transport::Command command{words,
                               {mark},
                               workingFolder(),
                               m_settings["log_stdout"].toBool(true),
                               m_settings["log_stderr"].toBool(true)};
    for (auto variable = environment.cbegin(); variable != environment.cend(); ++variable)
        command.environment.append(variable.key() + '=' + *variable);
    const Result<> started = m_process.start(command);
    if (started)
        return;
    if (!QFileInfo(command.folder).isDir())
        return abort(Tr::tr("Its working folder %1 does not exist.").arg(command.folder));
    const QString interpreter = interpreterOf(words.first());
    abort(interpreter.isEmpty() ? started.error() + u'.'
                                : Tr::tr("%1 (its interpreter is %2).").arg(started.error(), interpreter));
}

void ScriptJob::conclude(transport::ChildProcess::Exit exit)
{
    m_workshop.server().close(m_address);
    m_log.finish();
    if (m_session.verdict())
        return m_call.finish(*m_session.verdict());
    if (exit.status == 0)
        return m_call.finish({.result = m_session.returned()});
    const QString cause = exit.signal != 0
                              ? Tr::tr("%1 was ended by signal %2.").arg(m_name, QString::number(exit.signal))
                              : Tr::tr("%1 exited with status %2.").arg(m_name, QString::number(exit.status));
    m_call.finish({Kind::Failed, QString(cause + u'\n' + m_log.tail()).trimmed()});
}

} // namespace cyano::scripts
