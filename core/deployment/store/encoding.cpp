#include "core/deployment/store/encoding.h"

#include "core/deployment/model/names.h"

namespace cyano::store {

using namespace model;

namespace {

const QStringList interventionKinds = {"pause", "continue",     "step",          "retry",
                                       "skip",  "set_property", "set_debugging", "reload"};
const QStringList changeKinds = {"added", "removed", "state", "property_set", "property_removed", "revision"};
const QStringList linkStates = {"unsure", "established", "unlinked"};
const QStringList sides = {"node", "source", "target"};
const QStringList holds = {"none", "held", "released"};
const QStringList purposes = {"run",           "await_host", "check_status", "check_drift",
                              "forget_status", "update",     "finish_update"};

Value linkToValue(const dsl::InstanceLink &link)
{
    return ValueList{link.relationship.text(), link.targetId};
}

dsl::InstanceLink linkFromValue(const Value &value)
{
    return {dsl::RelationshipKey(value.list().value(0).string()), value.list().value(1).string()};
}

Value filtersToValue(const QList<OperationFilter> &filters)
{
    ValueList list;
    for (const OperationFilter &filter : filters) {
        list.append(ValueMap{{"node", filter.node},
                             {"relationship", filter.relationship.text()},
                             {"operation", filter.operation},
                             {"side", filter.side ? Value(sides[int(*filter.side)]) : Value()}});
    }
    return list;
}

QList<OperationFilter> filtersFromValue(const Value &list)
{
    QList<OperationFilter> filters;
    for (const Value &filter : list.list()) {
        filters.append({filter["node"].string(), dsl::RelationshipKey(filter["relationship"].string()),
                        filter["operation"].string()});
        if (filter["side"].isString())
            filters.last().side = named<Task::Side>(sides, filter["side"].string());
    }
    return filters;
}

Value debuggingToValue(const Debugging &debugging)
{
    return ValueMap{{"breakpoints", filtersToValue(debugging.breakpoints)},
                    {"pause_on_failure", debugging.pauseOnFailure},
                    {"pause_at_start", debugging.pauseAtStart},
                    {"failures", filtersToValue(debugging.failures)},
                    {"pace", debugging.pace}};
}

Debugging debuggingFromValue(const Value &value)
{
    return {filtersFromValue(value["breakpoints"]), value["pause_on_failure"].toBool(),
            value["pause_at_start"].toBool(), filtersFromValue(value["failures"]),
            int(value["pace"].toInteger())};
}

} // namespace

QStringList toStrings(const Value &list)
{
    QStringList strings;
    for (const Value &item : list.list())
        strings.append(item.string());
    return strings;
}

QString changeKindName(Change::Kind kind)
{
    return changeKinds[int(kind)];
}

Change::Kind changeKindNamed(const QString &name)
{
    return named<Change::Kind>(changeKinds, name);
}

QString linkStateName(LinkState state)
{
    return linkStates[int(state)];
}

LinkState linkStateNamed(const QString &name)
{
    return named<LinkState>(linkStates, name);
}

Value shapeOf(const dsl::NodeInstance &instance)
{
    ValueList links;
    for (const dsl::InstanceLink &link : instance.links)
        links.append(linkToValue(link));
    ValueMap groups;
    for (const dsl::GroupMembership &membership : instance.scalingGroups)
        groups.insert({membership.group, membership.id});
    return ValueMap{
        {"host", instance.hostId}, {"index", instance.index}, {"links", links}, {"groups", groups}};
}

bool readShape(const Value &shape, dsl::NodeInstance &instance)
{
    instance.hostId = shape["host"].string();
    instance.index = int(shape["index"].toInteger());
    for (const Value &link : shape["links"].list())
        instance.links.append(linkFromValue(link));
    for (const Entry &group : shape["groups"].map())
        instance.scalingGroups.append({group.name, group.value.string()});
    return shape["host"].isString() && shape["index"].isInteger() && shape["links"].isList()
           && shape["groups"].isMap();
}

Value definitionOf(const TaskRecord &task)
{
    ValueList waits;
    for (const Wait &wait : task.waitsFor)
        waits.append(wait.relationship.isEmpty() ? Value(wait.task)
                                                 : Value(ValueList{wait.task, wait.relationship}));
    ValueMap fields = {{"waits", waits}};
    if (task.side != Task::Side::Node) {
        fields.insert({"side", sides[int(task.side)]});
        fields.insert({"link", linkToValue(task.link)});
    }
    if (!task.inputs.isEmpty())
        fields.insert({"inputs", task.inputs});
    if (task.stateBefore)
        fields.insert({"before", stateName(*task.stateBefore)});
    if (task.stateAfter)
        fields.insert({"after", stateName(*task.stateAfter)});
    if (task.purpose != Task::Purpose::Run)
        fields.insert({"purpose", purposes[int(task.purpose)]});
    if (task.ignoreFailure)
        fields.insert({"ignore_failure", true});
    if (task.hold != Task::Hold::None)
        fields.insert({"hold", holds[int(task.hold)]});
    if (!task.key.isEmpty())
        fields.insert({"key", task.key});
    if (task.leavesRetriesToDriver)
        fields.insert({"driver_retries", true});
    if (task.isFromPlugin)
        fields.insert({"result", task.result});
    return fields;
}

bool readDefinition(const Value &definition, TaskRecord &task)
{
    for (const Value &wait : definition["waits"].list())
        task.waitsFor.append({int(wait.list().value(0, wait).toInteger()), wait.list().value(1).string()});
    task.side = named<Task::Side>(sides, definition["side"].string());
    task.link = linkFromValue(definition["link"]);
    task.inputs = definition["inputs"].map();
    if (definition.contains("before"))
        task.stateBefore = stateNamed(definition["before"].string());
    if (definition.contains("after"))
        task.stateAfter = stateNamed(definition["after"].string());
    task.purpose = named<Task::Purpose>(purposes, definition["purpose"].string());
    task.ignoreFailure = definition["ignore_failure"].toBool();
    task.hold = named<Task::Hold>(holds, definition["hold"].string());
    task.key = definition["key"].string();
    task.leavesRetriesToDriver = definition["driver_retries"].toBool();
    task.isFromPlugin = definition.contains("result");
    task.result = definition["result"];
    const auto isSpelt = [&](const char *key, const QString &name) {
        const Value &written = definition[QString::fromLatin1(key)];
        return written.isNull() || written.string() == name;
    };
    return definition["waits"].isList() && isSpelt("side", sides[int(task.side)])
           && isSpelt("hold", holds[int(task.hold)]) && isSpelt("purpose", purposes[int(task.purpose)])
           && isSpelt("before", stateName(task.stateBefore.value_or(State())))
           && isSpelt("after", stateName(task.stateAfter.value_or(State())));
}

Value optionsToValue(const RunOptions &options)
{
    return ValueMap{{"retries", options.retries ? Value(*options.retries) : Value()},
                    {"retry_interval", options.retryInterval},
                    {"pool_size", options.poolSize},
                    {"accepts_moved_cloud", options.acceptsMovedCloud},
                    {"forced", options.isForced},
                    {"queued", options.wasQueued},
                    {"debugging", debuggingToValue(options.debugging)}};
}

RunOptions optionsFromValue(const Value &value)
{
    RunOptions options;
    if (value["retries"].isInteger())
        options.retries = int(value["retries"].toInteger());
    options.retryInterval = value["retry_interval"].toDouble(options.retryInterval);
    options.poolSize = int(value["pool_size"].toInteger(options.poolSize));
    options.debugging = debuggingFromValue(value["debugging"]);
    options.acceptsMovedCloud = value["accepts_moved_cloud"].toBool();
    options.wasQueued = value["queued"].toBool();
    options.isForced = value["forced"].toBool();
    return options;
}

Value interventionToValue(const Intervention &intervention)
{
    const Value fields = ValueMap{{"kind", interventionKinds[int(intervention.kind)]},
                                  {"task", intervention.task},
                                  {"instance", intervention.instanceId},
                                  {"name", intervention.name},
                                  {"debugging", debuggingToValue(intervention.debugging)}};
    return intervention.value ? fields.with("value", *intervention.value) : fields;
}

Intervention interventionFromValue(const Value &value)
{
    return {named<Intervention::Kind>(interventionKinds, value["kind"].string()),
            int(value["task"].toInteger()),
            value["instance"].string(),
            value["name"].string(),
            value.contains("value") ? std::optional(value["value"]) : std::nullopt,
            debuggingFromValue(value["debugging"])};
}

} // namespace cyano::store
