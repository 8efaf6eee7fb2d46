#include "core/plugins/python/operation_job.h"

#include "core/hosts/scripts/script_job.h"
#include "core/plugins/python/retries.h"
#include "core/system/secrets/private_keys.h"

namespace cyano::python {

namespace {

/// As Cloudify gives them: each value under the key `value`.
Result<Value> pluginProperties(engine::Call &call)
{
    const dsl::Plugin *plugin = call.site().revision.blueprint->plugins.find(call.site().operation.plugin);
    ValueMap properties;
    for (const Entry &property : plugin->properties.map()) {
        const Result<Value> value = call.evaluator().evaluate(property.value, engine::Scope::of(call.task()));
        if (!value)
            return value;
        properties.insert({property.name, ValueMap{{"value", *value}}});
    }
    return Value(properties);
}

/// What operation.py needs beyond the facts that every script gets.
Result<Value> launchOf(engine::Call &call, const QString &workFolder)
{
    const model::Task &task = call.task();
    const workflow::Topology &topology = call.deployment().topology;
    const Result<Value> properties = pluginProperties(call);
    if (!properties)
        return properties;
    const Result<Value> tags = call.evaluator().evaluate(call.site().revision.blueprint->resourceTags);
    if (!tags)
        return tags;

    const auto describe = [&](const QString &id) {
        return Value(ValueMap{{"node_id", id}, {"node_name", topology.find(id)->node}});
    };
    Value context = describe(task.actorId()).with("deployment_resource_tags", tags->map());
    if (task.side != model::Task::Side::Node) {
        const bool isSource = task.side == model::Task::Side::Source;
        context = context.with(
            "related", describe(isSource ? task.link.targetId : task.instanceId).with("is_target", isSource));
    }
    return Value(ValueMap{{"context", context},
                          {"max_retries", retriesOnRequest(call)},
                          {"plugin_properties", *properties},
                          {"work_folder", workFolder},
                          {"blueprint_folder", QDir::cleanPath(call.site().resourceFile("."))}});
}

/// A workflow's operations have their results stored, and so do checks.
engine::Outcome withKeysConcealed(const Value &result, engine::Call &call)
{
    for (const QString &key : secrets::privateKeysIn(result)) {
        if (const Result<> concealed = call.conceal("private_key", key); !concealed)
            return engine::failOperation(concealed.error());
    }
    return result;
}

} // namespace

OperationJob::OperationJob(engine::Call &call, Workers &workers, PluginCode code)
    : m_call(call),
      m_server(workers.scriptEnvironment().server()),
      m_log(call),
      m_session(call, workers.scriptEnvironment(), m_log, rest::Client::Plugin),
      m_address(m_server.open([this](const QStringList &words) { return m_session.reply(words); })),
      m_process(workers)
{
    const Result<Value> launch = launchOf(call, workers.scriptEnvironment().workFolder());
    if (!launch) {
        call.finish(engine::failOperation(launch.error()));
        return;
    }
    m_session.setLaunch(*launch);
    m_process.onExit = [this](const Result<> &ending) { conclude(ending); };
    m_process.start({.code = std::move(code),
                     .entry = "operation",
                     .function = call.site().operation.implementation,
                     .address = m_address,
                     .mark = engine::processMark(call.execution().id, call.task())});
}

OperationJob::~OperationJob()
{
    m_server.close(m_address);
}

QString OperationJob::remains() const
{
    return scripts::describeSurvivors(m_process.survivors());
}

void OperationJob::conclude(const Result<> &ending)
{
    m_server.close(m_address);
    m_log.finish();
    const Value &report = m_session.returned();
    if (report.contains("result"))
        return m_call.finish(withKeysConcealed(report["result"], m_call));
    m_session.routes().runAgainAfterConflict();
    if (!report.contains("error")) {
        const QString cause =
            ending ? describeExit(m_call.site().operation.implementation, {}) : ending.error();
        return m_call.finish(engine::failOperation(cause, Retry::MayHelp));
    }

    // Masked before they are cut, so that no part of a secret is left.
    const auto bounded = [this](const Value &text) {
        return secrets::withoutPrivateKeys(m_call.mask(text.string()))
            .left(scripts::ScriptLog::longestMessage)
            .trimmed();
    };
    const Value &raised = report["error"];
    engine::OperationError error = withRetryAdvice(bounded(raised["message"]), raised, m_call);
    m_log.notePlace(raised["details"].string());
    error = m_log.located(error);
    error.message = QString(error.message + u'\n' + bounded(raised["details"])).trimmed();
    m_call.finish(Failure<engine::OperationError>{error});
}

} // namespace cyano::python
