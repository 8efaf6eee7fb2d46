#include "core/targets/manager/records.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/input_typing.h"

namespace cyano::manager {

using model::Level;
using model::Status;

namespace {

Status statusNamed(const QString &name)
{
    using enum Status;
    for (const Status status : {Started, Cancelling, KillCancelling, Cancelled, Terminated, Failed}) {
        if (model::statusName(status) == name)
            return status;
    }
    return name == u"force_cancelling" ? Cancelling : Pending;
}

const QRegularExpression &retryCount()
{
    static const QRegularExpression count(R"(( \[retry \d+(/\d+)?\])\z)");
    return count;
}

model::EventType typeOf(const Value &item)
{
    const QString &name = item["event_type"].string();
    // It is the only sign of an operation's start that every manager gives.
    if (name == u"sending_task")
        return model::EventKind::TaskStarted;
    return name.isEmpty() ? model::EventType(model::EventKind::Log) : model::EventType::named(name);
}

Level levelOf(const Value &item)
{
    const QString level = item["level"].string().toLower();
    const QString &type = item["event_type"].string();
    if (level == u"error" || level == u"critical" || type.endsWith(u"_failed"))
        return Level::Error;
    if (level == u"warning" || type == u"task_rescheduled" || type == u"workflow_cancelled")
        return Level::Warning;
    return level == u"debug" ? Level::Debug : Level::Info;
}

dsl::Workflow toWorkflow(const Value &item)
{
    dsl::Workflow workflow{item["name"].string(), item["plugin"].string(), item["operation"].string()};
    for (const Entry &parameter : item["parameters"].map()) {
        const Value &declared = parameter.value;
        workflow.parameters.insert(
            {.name = parameter.name,
             .type = declared["type"].string(),
             .description = declared["description"].string(),
             .defaultValue = declared.contains("default") ? std::optional(declared["default"]) : std::nullopt,
             .declaration = declared});
    }
    return workflow;
}

dsl::Node toNode(const Value &item)
{
    const auto hierarchyOf = [](const Value &typed) {
        QStringList names;
        for (const Value &name : typed["type_hierarchy"].list())
            names.append(name.string());
        return names;
    };
    dsl::Node node{.name = item["id"].string(),
                   .type = item["type"].string(),
                   .typeHierarchy = hierarchyOf(item),
                   .host = item["host_id"].string()};
    for (const Value &link : item["relationships"].list()) {
        node.relationships.append(
            {link["type"].string(), hierarchyOf(link), link["target_id"].string(), link["properties"]});
        if (node.relationships.last().isContainment())
            node.container = node.relationships.last().target;
    }
    dsl::assignKeys(node.relationships);
    return node;
}

Value typed(const Value &given, const Value &declared)
{
    const QString &type = declared["type"].string();
    const Value &usual = declared["default"];
    if (type == u"string" || type == u"textarea")
        return dsl::asWritten(given);
    if (!given.isString() || declared.isNull() || (type.isEmpty() && usual.isString()))
        return given;
    const Value parsed = yaml::Document::parse(SourceFile::fromText({}, given.string()))->value();
    if (type == u"list" || usual.isList())
        return parsed.isList() ? parsed : Value(given.string().isEmpty() ? ValueList() : ValueList{given});
    if (type == u"dict" || usual.isMap())
        return parsed.isMap() ? parsed : given;
    if (type == u"integer" || type == u"float" || usual.isNumber())
        return parsed.isNumber() ? parsed : given;
    // To Python, the text "false" is true.
    return parsed.isBool() && (type == u"boolean" || type.isEmpty()) ? parsed : given;
}

std::optional<model::Instance> toInstance(const Value &item, const dsl::Blueprint &blueprint)
{
    const dsl::Node *node = blueprint.nodes.find(item["node_id"].string());
    if (!node)
        return {};
    model::Instance instance;
    instance.id = item["id"].string();
    instance.node = node->name;
    instance.hostId = item["host_id"].string();
    instance.index = int(item["index"].toInteger(1));
    instance.state = model::stateNamed(item["state"].string());
    instance.runtimeProperties = item["runtime_properties"].map();
    instance.systemProperties = item["system_properties"].map();
    // A manager writes this of every instance that it has started or healed, with no check.
    if (const Value &status = item["system_properties"]["status"];
        status["ok"].toBool() && status["task"].isNull())
        instance.systemProperties.remove(QStringLiteral("status"));
    for (const Value &group : item["scaling_groups"].list())
        instance.scalingGroups.append({group["name"].string(), group["id"].string()});
    for (const Value &link : item["relationships"].list()) {
        const auto found = std::ranges::find_if(node->relationships, [&](const dsl::Relationship &written) {
            return written.type == link["type"].string() && written.target == link["target_name"].string();
        });
        if (found == node->relationships.end())
            return {};
        instance.links.append({found->key, link["target_id"].string()});
    }
    return instance;
}

bool wasRefused(const model::Execution &execution)
{
    return execution.error.startsWith(u"Error preparing execution")
           || execution.error.startsWith(u"Workflow not available");
}

bool failedInPlanning(const model::Execution &update)
{
    return update.error.contains(u"Task failed: prepare_plan")
           || update.error.contains(u"Task failed: create_steps");
}

QString whyNotResumable(const model::Execution &execution, const QString &error)
{
    if (execution.isActive() || execution.status == Status::Terminated)
        return {};
    // A manager would resume it, and without the checks for which it refused it.
    if (wasRefused(execution))
        return Tr::tr("The manager refused to start it, so there is nothing to resume.");
    static const QStringList once = {"scale",
                                     "heal",
                                     "update",
                                     "csys_new_deployment_update",
                                     "create_deployment_environment",
                                     "delete_deployment_environment"};
    if (!once.contains(execution.workflow) && !error.contains(u"Cannot resume - workflow not resumable"))
        return {};
    QString why = Tr::tr("A manager cannot resume the %1 workflow.").arg(execution.workflow);
    if (execution.workflow == u"update" && !failedInPlanning(execution))
        why += u' ' + adviceAfterFailedUpdate();
    return why;
}

} // namespace

qint64 timeOf(const Value &timestamp)
{
    const QDateTime time = QDateTime::fromString(timestamp.string(), Qt::ISODateWithMs);
    return time.isValid() ? time.toMSecsSinceEpoch() : 0;
}

QString causeOf(const QString &error)
{
    static const QRegularExpression appended(R"(\nTraceback of .* \(most recent call last\):[\s\S]*)");
    static const QRegularExpression frames(
        R"((?:Traceback \(most recent call last\):\n)?(?:^ *(?:File ".*", line \d+|\(stack frames removed\)).*(?:\n|\z)(?: .*(?:\n|\z))*)+)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression exceptionName(R"(\A[\w.]+: )");
    const QStringList parts = QString(error).remove(appended).split(frames);
    // Of a bare trace only the last exception counts. A trace within a message is that of a script.
    const bool isBare = parts.size() > 1 && parts.first().trimmed().isEmpty();
    QString cause = isBare ? QString(parts.last()).remove(exceptionName) : parts.join(QString());
    return cause.replace("\n`", "`").trimmed();
}

QString failureIn(const model::Event &event)
{
    return event.message.section(" -> ", event.message.contains(u" -> ") ? 1 : 0).remove(retryCount());
}

model::Deployment toDeployment(const Value &item)
{
    model::Deployment deployment{.id = item["id"].string(),
                                 .blueprintPath = item["blueprint_id"].string(),
                                 .createdAt = timeOf(item["created_at"]),
                                 .inputs = item["inputs"].map()};
    if (item["display_name"] != item["id"])
        deployment.displayName = item["display_name"].string();
    deployment.serial = deployment.createdAt;
    deployment.key = deployment.id + u'-' + QString::number(deployment.createdAt);
    for (const Value &label : item["labels"].list()) {
        const QString &key = label["key"].string();
        deployment.labels.insert({key, Value(deployment.labels)[key].list() + ValueList{label["value"]}});
    }
    return deployment;
}

model::Execution toExecution(const Value &item)
{
    const int total = int(item["total_operations"].toInteger());
    const Status status = statusNamed(item["status"].string());
    model::Execution execution{
        .serial = timeOf(item["created_at"]),
        .id = item["id"].string(),
        .deploymentId = item["deployment_id"].string(),
        .workflow = item["workflow_id"].string(),
        .parameters = item["parameters"].map(),
        .status = status,
        // One that has been resumed still carries its old error.
        .error = status == Status::Failed ? causeOf(item["error"].string()) : QString(),
        .createdAt = timeOf(item["created_at"]),
        .endedAt = timeOf(item["ended_at"]),
        // Retries can carry the count past the total.
        .operationsDone = std::min(total, int(item["finished_operations"].toInteger())),
        .operationsTotal = total};
    execution.whyNotResumable = whyNotResumable(execution, item["error"].string());
    return execution;
}

bool isPreview(const Value &execution)
{
    return execution["parameters"]["preview"].toBool() && execution["parameters"].contains("update_id");
}

bool makesRevision(const Value &execution)
{
    if (!execution["parameters"].contains("update_id") || isPreview(execution))
        return false;
    const model::Execution update = toExecution(execution);
    return !wasRefused(update) && !failedInPlanning(update);
}

QString adviceAfterFailedUpdate()
{
    return Tr::tr(
        "Nothing was rolled back, and repeating the update finishes only its removals, though it reports success. Run the install workflow for the instances that are not started, and update with --reinstall-list for those that were still to be changed or linked.");
}

bool isRun(const Value &execution)
{
    const QString &status = execution["status"].string();
    return status != u"scheduled" && !isPreview(execution)
           && (status == u"failed"
               || !execution["workflow_id"].string().endsWith(u"_deployment_environment"));
}

void markOvertaken(QList<model::Execution> &runs)
{
    static const QStringList keepingStates = {
        "execute_operation", "check_status",      "check_drift", "start", "stop", "restart", "pull",
        "validate_agents",   "install_new_agents"};
    qint64 lastChange = 0;
    for (const model::Execution &run : std::as_const(runs)) {
        if (!keepingStates.contains(run.workflow) && !wasRefused(run))
            lastChange = std::max({lastChange, run.createdAt, run.endedAt});
    }
    for (model::Execution &run : runs) {
        if (run.canResume() && lastChange > std::max(run.createdAt, run.endedAt))
            run.whyNotResumable =
                Tr::tr("A later execution has changed the deployment, so this one cannot be resumed. Start "
                       "the %1 workflow again; it goes on from the present states.")
                    .arg(run.workflow);
    }
}

model::Event toEvent(const Value &item)
{
    model::Event event{.time = timeOf(item["reported_timestamp"]),
                       .level = levelOf(item),
                       .type = typeOf(item),
                       .executionId = item["execution_id"].string(),
                       .instanceId = item["node_instance_id"].string(),
                       .operation = item["operation"].string(),
                       .message = item["message"].string()};
    if (event.instanceId.isEmpty())
        event.instanceId = item["source_id"].string();
    if (event.type == model::EventKind::Log)
        return event;
    if (item["event_type"].string().startsWith(u"task_") && event.message.startsWith(u"Subgraph ")) {
        event.type = model::EventKind::WorkflowStage;
        event.level = Level::Debug;
    } else if (event.level == Level::Error || event.type == model::EventKind::TaskRescheduled) {
        // The count comes after the message's last newline, where it would pass for the cause.
        const QRegularExpressionMatch count = retryCount().match(event.message);
        event.message = causeOf(event.message.chopped(count.capturedLength())) + count.captured(1);
    }
    return event;
}

std::optional<QList<model::Instance>> toInstances(const ValueList &items, const dsl::Blueprint &blueprint)
{
    QList<model::Instance> instances;
    QSet<QString> ids;
    for (const Value &item : items) {
        const std::optional<model::Instance> instance = toInstance(item, blueprint);
        if (!instance)
            return {};
        instances.append(*instance);
        ids.insert(instance->id);
    }
    for (model::Instance &instance : instances)
        instance.links.removeIf([&](const dsl::InstanceLink &link) { return !ids.contains(link.targetId); });
    std::ranges::stable_sort(instances, {}, [&](const model::Instance &instance) {
        return std::pair(blueprint.nodes.indexOf(instance.node), instance.index);
    });
    return instances;
}

dsl::BlueprintPtr outlineOf(const QString &name, const ValueList &nodes, const ValueList &workflows)
{
    dsl::Blueprint blueprint{.files = {{.document = yaml::Document::parse(SourceFile::fromText(name, {}))}}};
    for (const Value &node : nodes)
        blueprint.nodes.insert(toNode(node));
    for (const Value &workflow : workflows)
        blueprint.workflows.insert(toWorkflow(workflow));
    return std::make_shared<const dsl::Blueprint>(std::move(blueprint));
}

ValueMap typedParameters(const ValueMap &given, const Value &declarations)
{
    ValueMap parameters;
    for (const Entry &entry : given)
        parameters.insert({entry.name, typed(entry.value, declarations[entry.name])});
    return parameters;
}

} // namespace cyano::manager
