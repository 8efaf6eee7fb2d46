#include "core/hosts/fleet/host_script.h"

#include "core/base/tr.h"
#include "core/deployment/engine/original_paths.h"
#include "core/hosts/scripts/bash_startup.h"
#include "core/hosts/scripts/script_arguments.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/hosts/scripts/script_finder.h"

#include <QDir>

namespace cyano::agents {

using engine::Outcome;

QByteArray jobIdOf(const engine::Call &call)
{
    QByteArray run = call.execution().id.toLatin1().replace('-', "").right(16);
    // After a reload, a job that an earlier runner left is of the old script, and must be ended, not
    // followed. An agent tags a job's processes by the last of these hexadecimal digits, so revisions are
    // spread far apart.
    if (const auto reloads = quint64(call.startingRevision() - 1); reloads > 0)
        run = QByteArray::number(run.toULongLong(nullptr, 16) + reloads * 0x9e3779b1, 16)
                  .rightJustified(16, '0');
    return run + '-' + QByteArray::number(call.task().id) + '-' + QByteArray::number(call.task().retryNumber);
}

HostScript::HostScript(engine::Call &call, scripts::ScriptEnvironment &scriptEnvironment,
                       const Dialect &dialect, Assignment assignment, const QString &host)
    : m_call(call),
      m_scriptEnvironment(scriptEnvironment),
      m_dialect(dialect),
      m_assignment(std::move(assignment)),
      m_id(jobIdOf(call)),
      m_log(call),
      m_ctx(call, scriptEnvironment, m_log, dialect),
      m_marks(m_id),
      m_messages{name(), host,
                 m_assignment.lease ? QString("process.base_dir") : QString("agent_config.extra.basedir"),
                 m_assignment.lease ? QString("process.env") : QString("agent_config.env")}
{
    scriptEnvironment.addRevision(call.site().revision);
}

Async<void, engine::OperationError> HostScript::prepare()
{
    const QString path = m_assignment.inputs["script_path"].string();
    m_isPython =
        !m_assignment.pluginFolder.isEmpty() || scripts::runsAsPython(path, m_assignment.inputs["process"]);
    if (!m_assignment.pluginFolder.isEmpty() || scripts::isOutsideBlueprint(path))
        co_return {};

    Wakeup done;
    std::optional<engine::OperationError> failure;
    scripts::ScriptFinder finder(m_call.site(), m_scriptEnvironment);
    finder.onFound = [&](const QString &file, bool asPython) {
        m_file = file;
        m_isPython = asPython;
        done.wake();
    };
    finder.onFailed = [&](const engine::OperationError &error) {
        failure = error;
        done.wake();
    };
    finder.find(m_assignment.name, m_assignment.inputs);
    co_await done.next();
    if (failure)
        co_return Failure<engine::OperationError>{*failure};
    m_neighbours = m_isPython ? QStringList() : m_scriptEnvironment.neighboursOf(m_file);
    m_folder = QFileInfo(m_file).path();
    for (const QString &neighbour : std::as_const(m_neighbours)) {
        while (!neighbour.startsWith(m_folder + u'/'))
            m_folder = QFileInfo(m_folder).path();
    }
    co_return {};
}

QString HostScript::fileOnHost() const
{
    const HostFolders &folders = m_ctx.folders;
    if (m_file.isEmpty())
        return scripts::scriptFile(m_call.site(), m_assignment.inputs["script_path"].string());
    const QString name = m_file.mid(m_folder.size() + 1);
    return folders.resolve(folders.job, "files/" + (m_isPython ? name : m_dialect.script(name, {}).first));
}

QString HostScript::temporaryFolder() const
{
    for (const Value &variables :
         {m_assignment.inputs["process"]["env"], Value(m_assignment.hostVariables)}) {
        if (const QString &folder = variables["TMPDIR"].string();
            folder.startsWith(u'/') && !folder.contains(u'\n'))
            return QDir::cleanPath(folder);
    }
    // Unlike /tmp, it outlasts a reboot and is not kept in memory.
    return QStringLiteral("/var/tmp");
}

void HostScript::learnFolders(const QString &agentFolder)
{
    HostFolders &folders = m_ctx.folders;
    folders.agent = agentFolder;
    folders.job = folders.resolve(agentFolder, "jobs/" + QString::fromLatin1(m_id));
    folders.work = folders.resolve(agentFolder, "work");
    folders.current = folders.resolve(m_assignment.lease ? agentFolder.section(u'/', 0, -2) : folders.work,
                                      m_assignment.inputs["process"]["cwd"].string());
    folders.temporary = temporaryFolder();
    if (const QString &here = m_file.isEmpty() ? m_assignment.pluginFolder : m_folder;
        engine::withOriginalPaths(here, m_call.deployment().record) != here) {
        if (!m_file.isEmpty())
            m_log.addAlias(fileOnHost(), m_file);
        m_log.addAlias(folders.resolve(folders.job, "files"), here);
    }
    m_ctx.session().setWorkFolder(folders.work);
    m_ctx.session().setLaunch(m_assignment.pluginFolder.isEmpty()
                                  ? ValueMap{{"script", fileOnHost()}}
                                  : ValueMap{{"function", m_call.site().operation.implementation},
                                             {"folder", folders.resolve(folders.job, "files")}});
}

Result<ScriptStart> HostScript::describeStart()
{
    const Value &process = m_assignment.inputs["process"];
    const HostFolders &folders = m_ctx.folders;
    ScriptStart start{.agentFolder = folders.agent,
                      .jobFolder = folders.job,
                      .workingFolder = folders.current,
                      .file = m_isPython ? folders.resolve(folders.job, "runtime/on_host.py") : fileOnHost(),
                      .isPython = m_isPython,
                      .keepsOutput = process["log_stdout"].toBool(true),
                      .keepsErrors = process["log_stderr"].toBool(true)};
    const bool isPosix = &m_dialect == &posixDialect();
    for (const ValueMap &source : {m_assignment.hostVariables,
                                   m_isPython ? ValueMap() : m_assignment.variables, process["env"].map()}) {
        for (const Entry &variable : source) {
            const QByteArray bytes = scripts::asVariable(variable.value);
            if (const QString problem = scripts::variableProblem(variable.name, bytes); !problem.isEmpty())
                return fail(problem);
            const QString text = QString::fromUtf8(bytes);
            if (isPosix && !isShellName(variable.name) && m_call.mask(text) != text) {
                return fail(
                    Tr::tr("Its input '%1' holds a secret, which a shell could pass on only in a command "
                           "line. Name it with letters, digits and underscores.")
                        .arg(variable.name));
            }
            start.variables.append({variable.name, text});
        }
    }
    if (m_isPython)
        return start;

    start.prefix = process["command_prefix"].string();
    const Result<scripts::ScriptArguments> arguments = scripts::ScriptArguments::of(m_call, process);
    if (!arguments)
        return arguments.failure();
    const bool isPowerShell = start.file.endsWith(u".ps1", Qt::CaseInsensitive);
    if (isPosix && isPowerShell && start.prefix.isEmpty())
        start.prefix = "pwsh";
    if (!arguments->hasSecret()) {
        start.arguments = arguments->line();
        return start;
    }
    const QString interpreter = scripts::interpreterOf(m_file);
    if (!start.prefix.isEmpty()
        || (isPosix ? m_file.isEmpty() || !scripts::isShell(interpreter) : !isPowerShell))
        return fail(scripts::secretArgumentsAdvice());
    start.hiddenCommand = arguments->hiddenCommand(m_file, start.file);
    start.separateArguments = arguments->codeOrData();
    return start;
}

Result<QByteArray> HostScript::begin()
{
    Result<ScriptStart> start = describeStart();
    if (!start)
        return start.failure();
    const QString &job = m_ctx.folders.job;
    QByteArrayList steps;
    if (m_assignment.lease)
        steps += m_dialect.claim(m_call.deployment().record.key, *m_assignment.lease);
    for (const QString &part : m_isPython ? QDir(":/runtime").entryList() : QStringList()) {
        // These run only on this machine.
        if (part != u"plugin" && part != u"precheck.py" && part != u"render.py")
            steps += m_ctx.send(QString(":/runtime/" + part), job + "/runtime/" + part);
    }
    if (!m_assignment.pluginFolder.isEmpty())
        steps += m_ctx.send(m_assignment.pluginFolder, job + "/files");
    if (!m_isPython && !m_file.isEmpty() && &m_dialect == &posixDialect()
        && scripts::takesBashStartup(m_file, m_assignment.inputs["process"])) {
        const QString startup = job + "/startup.sh";
        steps += m_ctx.send(scripts::bashStartup(), startup);
        // First, so that the user's own replaces it.
        start->variables.prepend({scripts::bashStartupVariable, scripts::bashStartupValue(startup)});
    }
    for (const QString &neighbour : std::as_const(m_neighbours)) {
        const QString path = m_ctx.folders.resolve(job, "files" + neighbour.mid(m_folder.size()));
        steps << m_ctx.send(neighbour, path) << m_dialect.allowRunning(path);
    }
    if (QFile file(m_file); !m_file.isEmpty() && file.open(QIODevice::ReadOnly)) {
        const QByteArray content = file.readAll();
        steps.append(
            m_ctx.send(m_isPython ? content : m_dialect.script(QFileInfo(m_file).fileName(), content).second,
                       fileOnHost()));
        steps.append(m_dialect.allowRunning(fileOnHost()));
    }
    m_hasBegun = true;
    return steps.join() + m_dialect.begin(*start);
}

Async<QByteArray> HostScript::replyTo(QByteArray kind, QByteArray body)
{
    if (kind == "piece")
        co_return m_ctx.piece(body);
    if (kind == "output")
        co_return co_await hear(std::move(body));
    co_return hearGreeting(kind, QString::fromUtf8(body.split('\0').first()));
}

QByteArray HostScript::hearGreeting(const QByteArray &kind, const QString &agentFolder)
{
    if (kind == "hello" && !m_hasBegun) {
        if (m_isStopping)
            return end(engine::failOperation({}));
        learnFolders(agentFolder);
        const Result<QByteArray> steps = begin();
        return steps ? *steps
                     : end(engine::failOperation(Tr::tr("%1 cannot be run: %2").arg(name(), steps.error())));
    }
    // A second hello comes from a new folder.
    if (kind == "missing" || kind == "hello") {
        hearMissing();
        return {};
    }
    takeOver(agentFolder);
    if (kind == "rebooted") {
        m_call.log(model::Level::Info, Tr::tr("'%1' has rebooted.").arg(m_messages.host));
        return end(outcomeOf(0));
    }
    // Scripts that were written for Cloudify ask for a retry, and then reboot their host themselves.
    const std::optional<engine::OperationError> &verdict = m_ctx.session().verdict();
    return endInFailure(verdict ? *verdict : m_messages.cutShort(), {});
}

void HostScript::takeOver(const QString &agentFolder)
{
    if (std::exchange(m_hasBegun, true))
        return;
    m_call.log(model::Level::Info, Tr::tr("It was already started on its host, and is followed from here."));
    learnFolders(agentFolder);
    m_ctx.recallConclusion();
}

Async<QByteArray> HostScript::hear(QByteArray body)
{
    const Report report = co_await Report::parse(body);
    takeOver(report.agentFolder);
    QByteArray steps;
    const QList<MarkFinder::Piece> pieces = m_marks.split(report.output);
    for (const MarkFinder::Piece &piece : pieces) {
        m_log.addOutput(piece.text);
        const QString call = QString::fromLatin1(piece.argument);
        if (piece.mark == "call" && report.calls.contains(call)) {
            steps += co_await m_ctx.answer(call, report.calls.value(call));
        } else if (piece.mark == "cannot") {
            m_obstacle = m_messages.obstacle(piece.argument, report.agentFolder);
        } else if (piece.mark == "unshared") {
            m_log.addMessage(model::Level::Warning,
                             m_messages.unshared(piece.argument, m_ctx.folders.temporary));
        } else if (piece.mark == "exit") {
            steps += hearExit(piece.argument.toInt());
        } else if (piece.mark == "stopped") {
            steps += endInFailure(m_isMissing ? m_messages.broken("deleted", {}) : m_messages.cutShort(),
                                  piece.argument);
        } else if (piece.mark == "unbooted") {
            m_log.finish();
            const bool usedSudo =
                &m_dialect == &posixDialect() && m_ctx.session().reboot().value_or(QString()).isEmpty();
            const QString cause = m_messages.unbooted(piece.argument, usedSudo);
            steps += end(engine::failOperation(QString(cause + u'\n' + m_log.tail()).trimmed()));
        }
        if (m_outcome)
            break;
    }
    co_return steps;
}

QByteArray HostScript::hearExit(int status)
{
    // A POSIX host goes on to say whether all that the script started has ended too.
    if (m_isRebooting || ((m_isStopping || m_isMissing) && &m_dialect == &posixDialect()))
        return {};
    const Outcome outcome = outcomeOf(status);
    const std::optional<QString> &reboot = m_ctx.session().reboot();
    if (!reboot || m_isStopping || (!outcome && outcome.error().retry.advice != Retry::Requested))
        return end(outcome);
    m_call.log(model::Level::Info, Tr::tr("Rebooting '%1'.").arg(m_messages.host));
    m_isRebooting = true;
    return m_dialect.reboot(*reboot);
}

void HostScript::hearBroken(const QByteArray &body)
{
    const QString text = QString::fromUtf8(body);
    endInFailure(m_messages.broken(text.section(u'|', 1, 1).simplified(), text.section(u'|', 2)),
                 body.left(body.indexOf('|')));
}

QByteArray HostScript::endInFailure(engine::OperationError error, const QByteArray &survivors)
{
    m_survivors = m_messages.survivors(survivors);
    if (!m_survivors.isEmpty())
        error = engine::OperationError(error.message + u' ' + m_survivors);
    return end(Failure<engine::OperationError>{std::move(error)});
}

Outcome HostScript::outcomeOf(int status)
{
    m_log.finish();
    if (m_obstacle && status != 0)
        return Failure<engine::OperationError>{*m_obstacle};
    if (m_ctx.session().verdict() || status != 0)
        m_ctx.session().routes().runAgainAfterConflict();
    if (m_ctx.session().verdict())
        return Failure<engine::OperationError>{m_log.located(*m_ctx.session().verdict())};
    if (status == 0)
        return m_ctx.session().returned();
    const QString cause = Tr::tr("%1 exited with status %2.").arg(name(), QString::number(status));
    return Failure<engine::OperationError>{m_log.failure(cause)};
}

QByteArray HostScript::end(Outcome outcome)
{
    m_log.finish();
    m_ctx.forgetConclusion();
    m_outcome = std::move(outcome);
    return m_dialect.finish();
}

} // namespace cyano::agents
