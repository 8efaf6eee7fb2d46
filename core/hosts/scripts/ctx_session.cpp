#include "core/hosts/scripts/ctx_session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/hosts/scripts/ctx_options.h"
#include "core/hosts/scripts/ctx_words.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <cmath>

namespace cyano::scripts {

using Side = model::Task::Side;

namespace {

std::optional<Retry::Pause> pauseIn(const Value &value)
{
    bool isNumber = false;
    const double seconds = value.toPythonString().toDouble(&isNumber);
    return isNumber && std::isfinite(seconds) && seconds >= 0 ? std::optional(Retry::Pause(seconds))
                                                              : std::nullopt;
}

engine::OperationError verdictOf(Retry::Advice advice, const ValueList &arguments)
{
    const Value named = nameArguments(arguments, {"message", "retry_after"});
    const QString unexplained = advice == Retry::Requested
                                    ? Tr::tr("The script asked to be run again.")
                                    : Tr::tr("The script aborted the operation, and gave no reason.");
    return {named["message"].isTruthy() ? named["message"].toPythonString() : unexplained,
            {advice, pauseIn(named["retry_after"])}};
}

} // namespace

Async<CtxAnswer> answerRestCall(rest::Routes &routes, QStringList words)
{
    const rest::Response response = co_await routes.answer(words);
    CtxAnswer answer;
    answer.text = response.toWire();
    co_return answer;
}

CtxSession::CtxSession(engine::Call &call, ScriptEnvironment &scriptEnvironment, ScriptLog &log,
                       rest::Client client)
    : m_call(call),
      m_scriptEnvironment(scriptEnvironment),
      m_log(log),
      m_routes(call, client),
      m_workFolder(scriptEnvironment.workFolder()),
      m_reachable{call.task().instanceId}
{
    if (call.task().side != Side::Node)
        m_reachable.insert(call.task().link.targetId);
    m_routes.context().log = [&log](model::Level level, const QString &text) { log.addMessage(level, text); };
    m_routes.context().fileFor = [&scriptEnvironment](const QString &file) {
        return scriptEnvironment.resource(file);
    };
}

CtxReply CtxSession::reply(const QStringList &words)
{
    if (rest::isCall(words))
        return answerRestCall(m_routes, words);
    return answer(words);
}

CtxAnswer CtxSession::answer(const QStringList &words)
{
    const Result<CtxCommandLine> line = parseCtxCommandLine(words);
    if (line && line->wantsHelp)
        return {CtxAnswer::Output, ctxHelp().toUtf8()};
    const Result<Value> value = line ? dispatch(line->words) : line.failure();
    if (!value)
        return {CtxAnswer::Error, value.error().toUtf8()};
    if (m_delivery)
        m_delivery->asJson = line->asJson;
    if (m_special)
        return *std::exchange(m_special, std::nullopt);
    if (line->asJson)
        return {CtxAnswer::Output, toJson(*value)};
    return {CtxAnswer::Output, value->isTruthy() ? value->toPythonString().toUtf8() : QByteArray()};
}

std::variant<CtxAnswer, Delivery> CtxSession::answerForHost(const QStringList &words)
{
    const QScopedValueRollback forHost(m_isForHost, true);
    const CtxAnswer reply = answer(words);
    if (m_delivery)
        return *std::exchange(m_delivery, std::nullopt);
    return reply;
}

Result<Value> CtxSession::dispatch(const ValueList &words)
{
    const model::Task &task = m_call.task();
    const QString verb = verbOf(words);
    const ValueList rest = words.mid(1);
    if (verb == u"node" || verb == u"instance") {
        if (task.side != Side::Node)
            return fail(
                Tr::tr("A relationship's operation has no '%1'. Use 'source %1' or 'target %1'.").arg(verb));
        return party(task.instanceId, words);
    }
    if (verb == u"source" || verb == u"target") {
        if (task.side == Side::Node)
            return fail(Tr::tr("Only a relationship's operation has a '%1'.").arg(verb));
        return party(verb == u"source" ? task.instanceId : task.link.targetId, rest);
    }
    if (verb == u"logger")
        return logger(rest);
    if (verb == u"send_event")
        return logger(ValueList{"info"} + rest);
    if (verb == u"returns" || verb == u"abort_operation" || verb == u"retry_operation")
        return conclude(verb, rest);
    if (verb == u"operation" && verbOf(rest) == u"retry") {
        m_verdict = verdictOf(Retry::Requested, rest.mid(1));
        return Value();
    }
    if (verb == u"reboot") {
        if (!m_isForHost)
            return fail(
                Tr::tr("Only a script that runs on a host can reboot it. This one runs on this machine."));
        if (rest.size() > 1)
            return fail(Tr::tr("Write 'ctx reboot', or give it a whole command as one argument."));
        m_reboot = rest.value(0).string();
        return Value();
    }
    if (verb.startsWith(u"download_resource") || verb == u"download_directory"
        || verb.startsWith(u"get_resource") || verb == u"_resource_file")
        return resource(verb, rest);
    if (verb == u"agent" && verbOf(rest) == u"init_script" && m_scriptEnvironment.initScript)
        return m_scriptEnvironment.initScript(m_call);

    if (verb == u"_party" && m_reachable.contains(rest.value(0).string()))
        return party(rest.first().string(), rest.mid(1));
    if (verb == u"_facts")
        return facts().with("source", task.instanceId).with("target", task.link.targetId);
    if (verb == u"_inputs")
        return m_call.inputs();
    if (verb == u"_launch")
        return m_launch;
    if (verb == u"_rendering")
        return m_renderings.value(rest.value(0).toInteger());
    if (verb == u"_at") {
        m_log.notePlace(rest.value(0).string());
        return Value();
    }
    if (verb == u"_fail") {
        const QString kind = verbOf(rest);
        m_verdict = verdictOf(kind == u"not_yet"   ? Retry::Requested
                              : kind == u"aborted" ? Retry::Useless
                                                   : Retry::MayHelp,
                              rest.mid(1));
        return Value();
    }
    if (verb.isEmpty())
        return fail(
            Tr::tr("Say what you want, as in 'ctx node properties port' or 'ctx logger info Hello'."));
    return fact(words);
}

Result<Value> CtxSession::logger(const ValueList &words)
{
    using enum model::Level;
    static const QHash<QString, model::Level> levels = {
        {"debug", Debug}, {"info", Info},       {"warn", Warning},   {"warning", Warning},
        {"error", Error}, {"exception", Error}, {"critical", Error}, {"fatal", Error}};
    static const QRegularExpression placeholder("%[sdr]");
    if (!levels.contains(verbOf(words)) || words.size() < 2)
        return fail(
            Tr::tr("Write 'ctx logger LEVEL MESSAGE', where LEVEL is debug, info, warning or error."));
    QString message = words[1].toPythonString();
    qsizetype filled = 0;
    for (const Value &argument : words.mid(2)) {
        const QString text = argument.toPythonString();
        const qsizetype at = message.indexOf(placeholder, filled);
        if (at < 0)
            message += u' ' + text;
        else
            message.replace(at, 2, text);
        filled = at < 0 ? message.size() : at + text.size();
    }
    m_log.addMessage(levels.value(verbOf(words)), message);
    return Value();
}

Result<Value> CtxSession::conclude(const QString &verb, const ValueList &arguments)
{
    if (std::exchange(m_concluded, true)) {
        m_verdict = engine::OperationError(Tr::tr("ctx may only abort or return once."));
        return fail(m_verdict->message);
    }
    if (verb == u"returns") {
        m_returned = arguments.value(0);
    } else {
        m_verdict = verdictOf(verb == u"retry_operation" ? Retry::Requested : Retry::Useless, arguments);
        m_special = {CtxAnswer::Stop, m_verdict->message.toUtf8()};
    }
    return Value();
}

} // namespace cyano::scripts
