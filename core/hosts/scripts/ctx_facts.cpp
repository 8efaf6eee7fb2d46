// The part of CtxSession that tells of the operation, its execution and its deployment.

#include "core/hosts/scripts/ctx_session.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/ctx_words.h"
#include "core/system/platform/user.h"

#include <QDir>

namespace cyano::scripts {

using Side = model::Task::Side;

namespace {

Value userName()
{
    const QString name = platform::userName();
    return name.isEmpty() ? Value() : Value(name);
}

Value nulls(const QStringList &names)
{
    ValueMap map;
    for (const QString &name : names)
        map.insert({name, Value()});
    return map;
}

/// What Cloudify answers when it runs with no manager.
const ValueMap &managerFacts()
{
    static const ValueMap facts =
        nulls({"execution_token", "rest_host", "rest_port", "rest_token", "rest_ssl_cert", "task_queue",
               "task_target"})
            .with("bypass_maintenance", false)
            .with("execution_env", ValueMap())
            .with("provider_context", ValueMap())
            .with("tenant_name", "default_tenant")
            .with("tenant", ValueMap{{"name", "default_tenant"}})
            .with("bootstrap_context",
                  ValueMap{{"resources_prefix", ""},
                           {"policy_engine", nulls({"start_timeout"})},
                           {"cloudify_agent",
                            nulls({"min_workers", "max_workers", "user", "remote_execution_port",
                                   "agent_key_path", "broker_ip", "broker_user", "broker_pass",
                                   "broker_vhost", "broker_ssl_enabled", "cluster", "networks"})}})
            .map();
    return facts;
}

} // namespace

Value CtxSession::facts() const
{
    const model::TaskRecord &task = m_call.task();
    const model::Deployment &deployment = m_call.deployment().record;
    const dsl::Operation &operation = m_call.site().operation;
    const dsl::Plugin *declared = m_call.site().revision.blueprint->plugins.find(operation.plugin);
    const dsl::Plugin plugin = declared ? *declared : dsl::Plugin();
    const Value end =
        task.side == Side::Node ? Value() : Value(task.side == Side::Source ? "source" : "target");
    ValueMap facts = {
        {"type", task.side == Side::Node ? "node-instance" : "relationship-instance"},
        {"operation", ValueMap{{"name", m_routes.context().spelled(task.operation)},
                               {"retry_number", task.retryNumber},
                               {"max_retries", task.maxRetries},
                               {"relationship", end}}},
        {"deployment", ValueMap{{"id", deployment.id},
                                {"display_name", deployment.id},
                                {"tenant_name", "default_tenant"},
                                {"creator", userName()},
                                {"runtime_only_evaluation", false},
                                {"resource_tags", Value()}}},
        {"blueprint", ValueMap{{"id", QFileInfo(deployment.blueprintPath).dir().dirName()}}},
        {"plugin", ValueMap{{"name", operation.plugin},
                            {"package_name", plugin.packageName},
                            {"package_version", plugin.packageVersion},
                            {"source", plugin.source.isEmpty() ? Value() : Value(plugin.source)},
                            {"prefix", Value()},
                            {"workdir", m_workFolder}}},
        {"workflow_id", m_call.execution().workflow},
        {"execution_id", m_call.execution().id},
        {"execution_creator_username", userName()},
        {"task_id", QString(m_call.execution().id + u'-' + QString::number(task.id))},
        {"task_name", operation.implementation},
        {"task_type", "operation"},
        {"resume", m_call.isResumed()},
        {"timeout", operation.timeout ? Value(qint64(*operation.timeout)) : Value()},
        {"timeout_recoverable", operation.timeoutRecoverable.value_or(false)},
    };
    for (const Entry &fact : managerFacts())
        facts.insert(fact);
    return facts;
}

Result<Value> CtxSession::fact(const ValueList &words)
{
    const QString verb = verbOf(words);
    const ValueList rest = words.mid(1);
    if (verb == u"workflow_parameters")
        return readProperties(m_call.execution().parameters, rest);
    if (verb == u"local_deployment_workdir")
        return Value(m_workFolder);
    if (verb == u"capabilities")
        return capabilities(rest);
    if (verb == u"plugin" && verbOf(rest) == u"properties") {
        const dsl::Plugin *plugin =
            m_call.site().revision.blueprint->plugins.find(m_call.site().operation.plugin);
        const Result<Value> properties = m_call.evaluator().evaluate(plugin ? plugin->properties : Value());
        return properties ? readProperties(properties->map(), rest.mid(1)) : properties;
    }
    if (QStringList{"tenant", "execution_env", "provider_context"}.contains(verb))
        return readProperties(facts()[verb], rest);
    if (QStringList{"get_managers", "get_brokers", "get_config", "get_execution", "get_operation",
                    "update_operation", "upload_deployment_file", "delete_deployment_file"}
            .contains(verb))
        return fail(Tr::tr("This ctx call needs a Cloudify Manager."));
    // There is only one copy of the work folder.
    if (verb.endsWith(u"load_deployment_workdir") || verb == u"sync_deployment_workdir")
        return Value();
    return selectAttribute(facts(), words);
}

Result<Value> CtxSession::capabilities(const ValueList &words)
{
    if (verbOf(words) != u"get_all")
        return selectAttribute({}, words.isEmpty() ? ValueList{"capabilities"} : words);
    const workflow::Topology &topology = m_call.deployment().topology;
    ValueMap all;
    for (const dsl::InstanceLink &link : topology.find(m_call.task().instanceId)->links) {
        const Result<Value> properties = m_call.runtimeProperties(*topology.find(link.targetId));
        if (!properties)
            return properties;
        all.insert({link.targetId, *properties});
    }
    return Value(all);
}

} // namespace cyano::scripts
