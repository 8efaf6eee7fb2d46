#include "core/plugins/python/workflow_driver.h"

#include "core/base/tr.h"
#include "core/deployment/engine/original_paths.h"
#include "core/hosts/scripts/script_job.h"
#include "core/plugins/python/omissions.h"
#include "core/system/platform/user.h"
#include "core/system/secrets/private_keys.h"

namespace cyano::python {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::seconds timeToCancel = 30s;
constexpr std::chrono::seconds timeToExplain = 3s;
constexpr const char *silenceVariable = "CYANO_WORKFLOW_SILENCE";

std::chrono::seconds longestSilence()
{
    const std::chrono::seconds given(qEnvironmentVariableIntValue(silenceVariable));
    return given > 0s ? std::min<std::chrono::seconds>(given, std::chrono::days(20)) : 1h;
}

/// As a manager gives it to `cloudify.dispatch`.
Value contextOf(const engine::WorkflowCall &call, bool isResumed)
{
    const model::Execution &execution = call.execution();
    const engine::Deployed &deployment = call.deployment();
    const dsl::Plugin *declared = deployment.blueprint().plugins.find(call.definition().plugin);
    const dsl::Plugin plugin = declared ? *declared : dsl::Plugin();
    const Value user = rest::nullIfEmpty(platform::userName());
    return ValueMap{{"type", "workflow"},
                    {"task_id", execution.id},
                    {"task_name", call.definition().implementation},
                    {"execution_id", execution.id},
                    {"workflow_id", execution.workflow},
                    {"execution_creator_username", user},
                    // The socket is the credential, but the library wants a token to send.
                    {"execution_token", "unused"},
                    {"tenant", ValueMap{{"name", rest::tenantName}}},
                    {"resume", isResumed},
                    {"task_retry_interval", execution.options.retryInterval},
                    {"blueprint_id", rest::blueprintIdOf(deployment.record)},
                    {"deployment_id", deployment.record.id},
                    {"deployment_display_name", deployment.record.id},
                    {"deployment_creator", user},
                    {"deployment_resource_tags", deployment.blueprint().resourceTags.map()},
                    {"runtime_only_evaluation", false},
                    {"plugin", ValueMap{{"name", plugin.name},
                                        {"package_name", rest::nullIfEmpty(plugin.packageName)},
                                        {"package_version", rest::nullIfEmpty(plugin.packageVersion)}}}};
}

/// The library polls its execution, and the adapter the news, even while the workflow's own thread is stuck.
bool isOnlyPolling(const QStringList &words)
{
    const Result<rest::Request> request = words.value(1) == u"GET" ? rest::parseCall(words) : fail({});
    return request
           && ((request->path.value(0) == u"executions" && request->parameter("_include") == u"status")
               || request->path.value(0) == u"workflow");
}

rest::Reply acknowledge(Result<> done)
{
    co_await done;
    co_return rest::noContent();
}

} // namespace

WorkflowDriver::WorkflowDriver(engine::WorkflowCall &call,
                               std::shared_ptr<scripts::ScriptEnvironment> scriptEnvironment, PluginCode code)
    : m_call(call), m_code(std::move(code)), m_workers(std::move(scriptEnvironment)), m_process(m_workers)
{
    m_process.onExit = [this](const Result<> &exit) { conclude(exit); };
    m_timeToObey.setSingleShot(true);
    m_timeToObey.callOnTimeout([this] {
        if (m_order == Order::Cancel) {
            m_call.log(model::Level::Warning,
                       Tr::tr("The workflow's code did not end within %1 s of the cancel, so it is stopped.")
                           .arg(timeToCancel.count()));
        }
        m_process.stop();
    });
    m_silence.setSingleShot(true);
    m_silence.setInterval(longestSilence());
    m_silence.callOnTimeout([this] { noteSilence(); });
}

WorkflowDriver::~WorkflowDriver()
{
    m_workers.scriptEnvironment().server().close(m_address);
}

Result<> WorkflowDriver::start(const QList<model::TaskRecord> &tasks)
{
    const Result<Value> records = m_call.records();
    if (!records)
        return records.failure();
    m_served.emplace(m_call, tasks, *records);
    addOwnRoutes();
    m_served->graphs.onStored = [this] { return m_isResumable ? m_call.refuseResuming({}) : Result<>(); };
    // The library evaluates a script as text, in which Python takes a BOM for a mistake.
    const QString script =
        QDir::cleanPath(engine::resourceFile(m_call.deployment().topology.revision(),
                                             Value(m_call.execution().parameters)["script_path"].string()));
    m_served->routes.context().fileFor = [this, script](const QString &path) {
        scripts::ScriptEnvironment &files = m_workers.scriptEnvironment();
        return QDir::cleanPath(path) == script ? files.runnable(path) : files.resource(path);
    };
    m_address = m_workers.scriptEnvironment().server().open(
        [this](const QStringList &words) { return answer(words); });
    m_isRunning = true;
    m_silence.start();
    m_process.start({.code = m_code,
                     .entry = "workflow",
                     .function = m_call.definition().implementation,
                     .address = m_address,
                     .mark = engine::workflowProcessMark(m_call.execution().id)});
    return {};
}

void WorkflowDriver::addOwnRoutes()
{
    rest::Routes &routes = m_served->routes;
    const auto post = [&](const QString &name, const std::function<Result<>(const Value &)> &take) {
        routes.add("POST workflow/" + name,
                   [take](const rest::Request &request) { return acknowledge(take(request.body)); });
    };
    routes.add("GET workflow/launch", std::bind_front(&WorkflowDriver::getLaunch, this));
    routes.add("GET workflow/news", std::bind_front(&WorkflowDriver::getNews, this));
    post("beginning", [this](const Value &body) { return noteBeginning(body["is_resumable"].toBool()); });
    post("graph", [this](const Value &body) { return m_served->tasks.announce(body); });
    post("tasks", [this](const Value &body) {
        // Its outcome may be known already.
        m_news.wake();
        return m_served->tasks.send(body);
    });
    post("ignored", [this](const Value &body) {
        m_served->tasks.ignoreFailureOf(body["key"].string());
        return Result<>();
    });
    post("ending", [this](const Value &body) {
        m_ending = body;
        return Result<>();
    });
}

scripts::CtxReply WorkflowDriver::answer(const QStringList &words)
{
    if (!rest::isCall(words))
        return scripts::CtxAnswer{
            scripts::CtxAnswer::Error,
            Tr::tr("A workflow cannot use an operation's ctx. Use the workflow's own ctx.").toUtf8()};
    if (!isOnlyPolling(words))
        m_silence.start();
    return scripts::answerRestCall(m_served->routes, words);
}

rest::Reply WorkflowDriver::getLaunch(rest::Request)
{
    const auto evaluate = [this] { return m_call.parameters(); };
    const Value parameters = co_await m_served->routes.context().withSecrets(evaluate);
    const QString blueprintFolder = engine::resourceFile(m_call.deployment().topology.revision(), ".");
    co_return rest::json(ValueMap{{"context", contextOf(m_call, !m_served->graphs.isEmpty())},
                                  {"parameters", parameters},
                                  {"work_folder", m_workers.scriptEnvironment().workFolder()},
                                  {"blueprint_folder", QDir::cleanPath(blueprintFolder)}});
}

rest::Reply WorkflowDriver::getNews(rest::Request request)
{
    static const QStringList orders = {"none", "cancel", "kill", "explain"};
    if (std::exchange(m_isAskedForNews, true))
        co_return fail(Tr::tr("%1 is already being answered.").arg(request.name()));
    while (!m_served->tasks.hasOutcomes() && m_orderTold == m_order)
        co_await m_news.next();
    m_isAskedForNews = false;
    m_orderTold = m_order;
    co_return rest::json(
        ValueMap{{"order", orders[int(m_order)]}, {"outcomes", m_served->tasks.takeOutcomes()}});
}

Result<> WorkflowDriver::noteBeginning(bool isResumable)
{
    m_isResumable = isResumable;
    const QString &name = m_call.execution().workflow;
    if (!isResumable) {
        return m_call.refuseResuming(
            Tr::tr("The %1 workflow cannot be resumed, because its code is not marked "
                   "@workflow(resumable=True). Start it again instead.")
                .arg(name));
    }
    return m_call.refuseResuming(
        m_served->graphs.isEmpty()
            ? Tr::tr("The %1 workflow cannot be resumed, because it has stored no graph, and "
                     "so would repeat its operations. Start it again instead.")
                  .arg(name)
            : QString());
}

workflow::Decision WorkflowDriver::next(const workflow::Situation &situation)
{
    const Result<> noted = m_served ? m_served->tasks.noteEnded(situation.ended) : start(situation.tasks);
    if (!noted)
        return workflow::Failed{noted.error()};
    if (!situation.ended.isEmpty() && m_isRunning) {
        m_news.wake();
        m_silence.start();
    }
    if (std::optional<workflow::MoreTasks> decision = m_served->tasks.takeDecision())
        return std::move(*decision);
    return m_exit ? verdict(situation) : workflow::Undecided();
}

void WorkflowDriver::windDown(bool kill)
{
    if (kill)
        give(Order::Kill, 0s);
    else
        give(Order::Cancel, timeToCancel);
}

void WorkflowDriver::give(Order order, std::chrono::milliseconds time)
{
    if (!m_isRunning || order <= m_order)
        return;
    m_order = order;
    m_news.wake();
    m_timeToObey.start(time);
}

void WorkflowDriver::noteSilence()
{
    if (m_order == Order::None && m_served->tasks.underWay().isEmpty())
        give(Order::Explain, timeToExplain);
}

void WorkflowDriver::conclude(const Result<> &exit)
{
    m_workers.scriptEnvironment().server().close(m_address);
    m_isRunning = false;
    m_exit = exit;
    m_timeToObey.stop();
    m_silence.stop();
    if (const QString survivors = scripts::describeSurvivors(m_process.survivors()); !survivors.isEmpty())
        m_call.log(model::Level::Warning, survivors);
    m_call.wake();
}

workflow::Decision WorkflowDriver::verdict(const workflow::Situation &situation) const
{
    // Masked before it is cut, so that no part of a secret is left.
    const auto failed = [this](const QString &cause, const QString &details) {
        const QString text = engine::withOriginalPaths(secrets::withoutPrivateKeys(cause + u'\n' + details),
                                                       m_call.deployment().record);
        return workflow::Failed{m_call.mask(text).left(scripts::ScriptLog::longestMessage).trimmed() + u'\n'};
    };
    if (m_order == Order::Explain) {
        return failed(
            Tr::tr("The workflow's code did nothing for %1 s while no operation was running, so it was "
                   "stopped. If it means to wait that long, set %2 to more seconds.")
                .arg(QString::number(longestSilence().count()), QLatin1StringView(silenceVariable)),
            m_ending["stack"].string());
    }
    if (m_ending.isNull())
        return failed(*m_exit ? describeExit(m_call.definition().implementation, {}) : m_exit->error(), {});
    if (const Value &error = m_ending["error"]; error.isMap()) {
        const bool tasksSayItAll =
            m_ending["is_from_task"].toBool()
            && std::ranges::count(situation.tasks, model::TaskStatus::Failed, &model::TaskRecord::status) > 0;
        return tasksSayItAll ? workflow::Failed()
                             : failed(error["message"].string(), error["details"].string());
    }
    if (m_ending["is_cancelled"].toBool())
        return workflow::Failed{Tr::tr("The workflow's code has cancelled it.")};
    if (!situation.isIdle)
        return workflow::Undecided();
    const QStringList omissions = describeOmissions(m_call.deployment().blueprint(), m_ending["omissions"]);
    if (!omissions.isEmpty() && situation.tasks.isEmpty())
        return failed(Tr::tr("No operation was run. %1").arg(omissions.join(u' ')), {});
    for (const QString &omission : omissions)
        m_call.log(model::Level::Warning, omission);
    return workflow::Succeeded();
}

} // namespace cyano::python
