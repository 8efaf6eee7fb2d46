#include "core/scripts/ctx_session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/scripts/ctx_words.h"

#include <QDirIterator>
#include <QScopedValueRollback>

#include <cmath>

namespace cyano::scripts {

using engine::Outcome;
using Side = workflow::Task::Side;

namespace {

struct CommandLine
{
    ValueList words;
    bool asJson = false;
};

int depthOf(const Value &value)
{
    int deepest = 0;
    for (const Value &item : value.list())
        deepest = std::max(deepest, depthOf(item));
    for (const Entry &entry : value.map())
        deepest = std::max(deepest, depthOf(entry.value));
    return value.isScalar() ? 0 : deepest + 1;
}

Result<Value> jsonArgument(const QString &text)
{
    // Even at the end of the longest path, it must stay within what the store can read back.
    constexpr int maxDepth = 300;
    const Result<Value> value = fromJson(text.toUtf8());
    if (value && depthOf(*value) > maxDepth)
        return fail(Tr::tr("This is not valid JSON: %1.")
                        .arg(Tr::tr("it is nested more than %1 deep").arg(maxDepth)));
    return value;
}

Result<CommandLine> parse(const QStringList &words)
{
    CommandLine line;
    QString jsonPrefix = "@";
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString &word = words[index];
        if (word == u"-j" || word == u"--json-output") {
            line.asJson = true;
        } else if (line.words.isEmpty() && (word == u"-t" || word == u"--timeout")) {
            ++index;
        } else if (line.words.isEmpty() && word == u"--json-arg-prefix") {
            jsonPrefix = words.value(++index);
        } else if (word.startsWith(jsonPrefix)) {
            const Result<Value> value = jsonArgument(word.mid(jsonPrefix.size()));
            if (!value)
                return value.failure();
            line.words.append(*value);
        } else {
            line.words.append(word);
        }
    }
    return line;
}

std::optional<double> secondsIn(const Value &value)
{
    bool isNumber = false;
    const double seconds = value.toPythonString().toDouble(&isNumber);
    return isNumber && std::isfinite(seconds) && seconds >= 0 ? std::optional(seconds) : std::nullopt;
}

Outcome outcomeOf(Outcome::Kind kind, const ValueList &arguments)
{
    const Value named = nameArguments(arguments, {"message", "retry_after"});
    const QString unexplained = kind == Outcome::Kind::NotYet ? Tr::tr("The script asked to be run again.")
                                                              : Tr::tr("The script gave up.");
    return {kind,
            named["message"].isTruthy() ? named["message"].toPythonString() : unexplained,
            {},
            secondsIn(named["retry_after"])};
}

Result<> copyOver(const QString &from, const QString &to)
{
    QFile source(from);
    QFile target(to);
    if (!source.open(QIODevice::ReadOnly) || !target.open(QIODevice::WriteOnly)
        || target.write(source.readAll()) < 0 || !target.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(to, target.errorString()));
    return {};
}

Result<> copyFolder(const QString &from, const QString &to)
{
    for (QDirIterator files(from, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo target(to + files.next().mid(from.size()));
        QDir().mkpath(target.path());
        if (const Result<> copied = copyOver(files.filePath(), target.filePath()); !copied)
            return copied;
    }
    return {};
}

} // namespace

CtxSession::CtxSession(engine::Call &call, Workshop &workshop, ScriptLog &log)
    : m_call(call),
      m_workshop(workshop),
      m_log(log),
      m_workFolder(workshop.workFolder()),
      m_reachable{call.task().instanceId}
{
    if (call.task().side != Side::Node)
        m_reachable.insert(call.task().link.targetId);
}

CtxAnswer CtxSession::answer(const QStringList &words)
{
    const Result<CommandLine> line = parse(words);
    const Result<Value> value = line ? dispatch(line->words) : line.failure();
    if (!value)
        return {CtxAnswer::Error, value.error().toUtf8()};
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
    const workflow::Task &task = m_call.task();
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
        m_verdict = outcomeOf(Outcome::Kind::NotYet, rest.mid(1));
        return Value();
    }
    if (verb.startsWith(u"download_") || verb.startsWith(u"get_resource") || verb == u"_resource_file")
        return resource(verb, rest);
    if (verb == u"agent" && verbOf(rest) == u"init_script" && m_workshop.initScript)
        return m_workshop.initScript(m_call);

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
    if (verb == u"_fail") {
        const QStringList kinds = {"succeeded", "failed", "not_yet", "aborted"};
        m_verdict =
            outcomeOf(Outcome::Kind(std::max<qsizetype>(1, kinds.indexOf(verbOf(rest)))), rest.mid(1));
        return Value();
    }
    if (verb.isEmpty())
        return fail(
            Tr::tr("Say what you want, as in 'ctx node properties port' or 'ctx logger info Hello'."));
    return selectAttribute(facts(), words);
}

Value CtxSession::facts() const
{
    const store::TaskRecord &task = m_call.task();
    const store::Deployment &deployment = m_call.deployment().record;
    const dsl::Operation &operation = m_call.site().operation;
    const dsl::Plugin *plugin = m_call.deployment().blueprint().plugins.find(operation.plugin);
    return ValueMap{
        {"type", task.side == Side::Node ? "node-instance" : "relationship-instance"},
        {"operation", ValueMap{{"name", task.operation},
                               {"retry_number", task.retryNumber},
                               {"max_retries", task.maxRetries}}},
        {"deployment", ValueMap{{"id", deployment.id}}},
        {"blueprint", ValueMap{{"id", QFileInfo(deployment.blueprintPath).dir().dirName()}}},
        {"plugin", ValueMap{{"name", operation.plugin},
                            {"package_name", plugin ? plugin->packageName : QString()},
                            {"package_version", plugin ? plugin->packageVersion : QString()},
                            {"workdir", m_workFolder}}},
        {"workflow_id", m_call.execution().workflow},
        {"execution_id", m_call.execution().id},
        {"task_id", QString(m_call.execution().id + u'-' + QString::number(task.id))},
        {"task_name", operation.implementation},
        {"tenant_name", "default_tenant"},
    };
}

Result<Value> CtxSession::logger(const ValueList &words)
{
    using enum store::Level;
    static const QHash<QString, store::Level> levels = {
        {"debug", Debug}, {"info", Info},       {"warn", Warning},  {"warning", Warning},
        {"error", Error}, {"exception", Error}, {"critical", Error}};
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
        m_verdict = {Outcome::Kind::Aborted, Tr::tr("ctx may only abort or return once.")};
        return fail(m_verdict->message);
    }
    if (verb == u"returns") {
        m_returned = arguments.value(0);
    } else {
        m_verdict =
            outcomeOf(verb == u"retry_operation" ? Outcome::Kind::NotYet : Outcome::Kind::Aborted, arguments);
        m_special = {CtxAnswer::Stop, m_verdict->message.toUtf8()};
    }
    return Value();
}

Result<Value> CtxSession::resource(const QString &verb, const ValueList &arguments)
{
    const bool downloads = verb.startsWith(u"download_");
    const Value named = nameArguments(
        arguments, {"resource_path", downloads ? QString("target_path") : QString("template_variables")});
    const QString name = named["resource_path"].toPythonString();
    const QString file = m_call.deployment().resourceFile(name);
    if (verb == u"download_directory" ? !QFileInfo(file).isDir() : !QFileInfo(file).isFile())
        return fail(Tr::tr("The deployment's copy of its blueprint has no resource '%1'.").arg(name));
    if (m_isForHost)
        return deliver(verb, named, file);
    if (verb == u"_resource_file")
        return Value(file);

    if (verb == u"download_resource_and_render" || verb == u"get_resource_and_render") {
        const Result<QStringList> command = m_workshop.python("render");
        if (!command)
            return command.failure();
        const QStringList words = *command + QStringList{QString::number(m_renderings.size()), {}};
        m_renderings.append(Value(ValueList{verb, named}));
        m_special = {CtxAnswer::Execute, words.join(QChar::Null).toUtf8()};
        return Value();
    }
    if (verb == u"get_resource") {
        QFile source(file);
        m_special = {CtxAnswer::Output, source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray()};
        return Value();
    }
    if (verb != u"download_resource" && verb != u"download_directory")
        return selectAttribute({}, {verb});
    const Result<QString> target = named["target_path"].isTruthy()
                                       ? Result<QString>(named["target_path"].toPythonString())
                                       : m_workshop.downloadPath(file);
    if (!target)
        return target.failure();
    // The runner's own folder is not the script's.
    const QString path = QDir(m_launch["cwd"].string()).absoluteFilePath(*target);
    const Result<> copied = verb == u"download_directory" ? copyFolder(file, path) : copyOver(file, path);
    if (!copied)
        return copied.failure();
    return Value(path);
}

Result<Value> CtxSession::deliver(const QString &verb, const Value &named, const QString &file)
{
    const QStringList known = {"_resource_file",    "get_resource",       "get_resource_and_render",
                               "download_resource", "download_directory", "download_resource_and_render"};
    if (!known.contains(verb))
        return selectAttribute({}, {verb});
    Delivery delivery{file,
                      named["target_path"].isTruthy() ? named["target_path"].toPythonString() : QString(),
                      verb.startsWith(u"get_")};
    if (verb.endsWith(u"_and_render")) {
        const Result<QStringList> command = m_workshop.python("render");
        if (!command)
            return command.failure();
        delivery.renderer = *command + QStringList(QString::number(m_renderings.size()));
        m_renderings.append(Value(ValueList{"download_resource_and_render",
                                            ValueMap{{"resource_path", named["resource_path"]},
                                                     {"template_variables", named["template_variables"]}}}));
    }
    m_delivery = std::move(delivery);
    return Value();
}

} // namespace cyano::scripts
