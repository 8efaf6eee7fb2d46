#include "core/hosts/scripts/script_job.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/bash_startup.h"
#include "core/hosts/scripts/script_arguments.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/system/transport/remote_shell.h"

namespace cyano::scripts {

ScriptJob::ScriptJob(engine::Call &call, ScriptEnvironment &scriptEnvironment)
    : m_call(call),
      m_scriptEnvironment(scriptEnvironment),
      m_finder(call.site(), scriptEnvironment),
      m_log(call),
      m_session(call, scriptEnvironment, m_log),
      m_address(scriptEnvironment.server().open(
          [this](const QStringList &words) { return m_session.reply(words); }))
{
    m_process.onOutput = [this](QByteArrayView bytes) { m_log.addOutput(bytes); };
    m_process.onExit = [this](platform::ChildProcess::Exit exit) { conclude(exit); };
}

ScriptJob::~ScriptJob()
{
    m_scriptEnvironment.server().close(m_address);
}

void ScriptJob::abort(const QString &reason)
{
    m_call.finish(engine::failOperation(Tr::tr("%1 cannot be run: %2").arg(m_name, reason)));
}

void ScriptJob::stop()
{
    if (m_process.isRunning())
        return m_process.stop();
    m_finder.stop();
    m_call.finish(engine::failOperation({}));
}

QString ScriptJob::remains() const
{
    return describeSurvivors(m_process.survivors());
}

QString describeSurvivors(const QStringList &survivors)
{
    if (survivors.isEmpty())
        return {};
    return Tr::tr(
               "These processes belong to another user, and are still running on this machine: %1. End them "
               "with sudo.")
        .arg(survivors.join(u", "));
}

void ScriptJob::runFunction(const QString &folder)
{
    m_name = m_call.site().operation.implementation;
    runPython(ValueMap{{"function", m_name}, {"folder", folder}});
}

void ScriptJob::runScript()
{
    const Value &inputs = m_call.inputs();
    m_settings = inputs["process"];
    m_name = m_call.site().inputs["script_path"].isString() ? inputs["script_path"].string()
                                                            : Tr::tr("The script");
    m_finder.onFound = [this](const QString &file, bool asPython) {
        if (asPython)
            runPython(ValueMap{{"script", file}});
        else
            runProgram(file);
    };
    m_finder.onFailed = [this](const engine::OperationError &error) {
        m_call.finish(Failure<engine::OperationError>{error});
    };
    m_finder.find(m_name, inputs);
}

QString ScriptJob::workingFolder() const
{
    return QDir(m_scriptEnvironment.workFolder()).absoluteFilePath(m_settings["cwd"].string());
}

void ScriptJob::runPython(const Value &launch)
{
    const Result<QStringList> command = m_scriptEnvironment.python("run");
    if (!command)
        return abort(command.error());
    m_session.setLaunch(launch.with("cwd", workingFolder()));
    spawn(*command, {});
}

void ScriptJob::runProgram(const QString &file)
{
    m_session.setLaunch(ValueMap{{"cwd", workingFolder()}});
    ValueMap variables = inputVariables(m_call.inputs());

    QString prefix = m_settings["command_prefix"].string();
    if (prefix.isEmpty() && file.endsWith(u".ps1", Qt::CaseInsensitive))
        prefix = "pwsh";
    const Result<ScriptArguments> arguments = ScriptArguments::of(m_call, m_settings);
    if (!arguments)
        return abort(arguments.error());
    if (!m_scriptEnvironment.environment().contains(bashStartupVariable.toLatin1())
        && !variables.contains(bashStartupVariable) && takesBashStartup(file, m_settings)) {
        // Without it the script runs as well, and only its error is poorer.
        const Result<QString> startup = m_scriptEnvironment.scriptWith("startup.sh", bashStartup());
        if (startup)
            variables.insert({bashStartupVariable, bashStartupValue(*startup)});
    }
    if (prefix.isEmpty() && !arguments->hasSecret() && arguments->line().isEmpty())
        return spawn({file}, variables);

    // Cloudify hands all this to a shell, and blueprints count on its splitting and expanding.
    const QString line = prefix + u' ' + transport::shellQuoted(file) + u' ' + arguments->line();
    if (!arguments->hasSecret())
        return spawn({"/bin/sh", "-c", line}, variables);

    if (!prefix.isEmpty() || !isShell(interpreterOf(file)))
        return abort(secretArgumentsAdvice());
    variables.insert(
        {"CYANO_COMMAND", QString("unset CYANO_COMMAND\n" + arguments->hiddenCommand(file, file))});
    spawn({"/bin/sh", "-c", R"(eval "$CYANO_COMMAND")"}, variables);
}

void ScriptJob::spawn(const QStringList &words, const ValueMap &variables)
{
    ScriptEnvironment::Environment environment = m_scriptEnvironment.environment();
    for (const ValueMap &source : {variables, m_settings["env"].map()}) {
        for (const Entry &variable : source) {
            const QByteArray value = asVariable(variable.value);
            if (const QString problem = variableProblem(variable.name, value); !problem.isEmpty())
                return abort(problem);
            environment.insert(variable.name.toUtf8(), value);
        }
    }
    environment.insert("PATH", QFile::encodeName(m_scriptEnvironment.ctxFolder()) + ':'
                                   + environment.value("PATH", "/usr/bin:/bin"));
    environment.insert("CTX_SOCKET_URL", m_address);
    const QByteArray mark = engine::processMark(m_call.execution().id, m_call.task());
    environment.remove(mark.left(mark.indexOf('=')));

    platform::Command command{words,
                              {mark},
                              workingFolder(),
                              m_settings["log_stdout"].toBool(true),
                              m_settings["log_stderr"].toBool(true),
                              mark};
    for (auto variable = environment.cbegin(); variable != environment.cend(); ++variable)
        command.environment.append(variable.key() + '=' + *variable);
    const Result<> started = m_process.start(command);
    if (started)
        return;
    if (!QFileInfo(command.folder).isDir())
        return abort(Tr::tr("Its working folder %1 does not exist.").arg(command.folder));
    // A file that is marked as a program is refused only by its mount.
    if (const QFileInfo file(words.first()); file.permission(QFile::ExeOwner) && !file.isExecutable()) {
        return abort(
            Tr::tr("%1 is mounted with noexec. Set TMPDIR and CYANO_HOME to folders that allow programs.")
                .arg(file.path()));
    }
    const QString interpreter = interpreterOf(words.first());
    abort(interpreter.isEmpty() ? started.error() + u'.'
                                : Tr::tr("%1 (its interpreter is %2).").arg(started.error(), interpreter));
}

void ScriptJob::conclude(platform::ChildProcess::Exit exit)
{
    m_scriptEnvironment.server().close(m_address);
    m_log.finish();
    if (m_session.verdict() || exit.status != 0)
        m_session.routes().runAgainAfterConflict();
    if (m_session.verdict())
        return m_call.finish(Failure<engine::OperationError>{m_log.located(*m_session.verdict())});
    if (exit.status == 0)
        return m_call.finish(m_session.returned());
    const QString cause = exit.signal != 0
                              ? Tr::tr("%1 was ended by signal %2.").arg(m_name, QString::number(exit.signal))
                              : Tr::tr("%1 exited with status %2.").arg(m_name, QString::number(exit.status));
    m_call.finish(Failure<engine::OperationError>{m_log.failure(cause)});
}

} // namespace cyano::scripts
