#include "core/deployment/workflow/request.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/workflow/parameters.h"

namespace cyano::workflow {

using namespace model;

bool Request::flag(const QString &name, bool otherwise) const
{
    const Value value = readAsYaml(parameters[name]);
    return value.isNull() ? otherwise : value.isTruthy();
}

QStringList Request::names(const QString &name) const
{
    const Value &given = parameters[name];
    const Value value = given.string().trimmed().startsWith(u'[') ? readAsYaml(given) : given;
    if (!value.isList())
        return value.isTruthy() ? QStringList(value.toPythonString()) : QStringList();
    QStringList all;
    for (const Value &item : value.list())
        all.append(item.toPythonString());
    return all;
}

Result<ValueMap> Request::mapping(const QString &name) const
{
    const Value value = readAsYaml(parameters[name]);
    if (!value.isMap() && parameters[name].isTruthy())
        return fail(Tr::tr("The parameter '%1' must be a mapping, such as {key: value}.").arg(name));
    return value.map();
}

InstanceIds Request::chosen() const
{
    const QStringList nodes = names("node_ids");
    const QStringList listed = names("node_instance_ids");
    const InstanceIds instances(listed.begin(), listed.end());
    const QStringList types = names("type_names");
    InstanceIds ids;
    for (const Instance &instance : topology.instances()) {
        const auto isOfType = [&](const QString &type) {
            return topology.nodeOf(instance).derivesFrom(type);
        };
        if ((nodes.isEmpty() || nodes.contains(instance.node))
            && (instances.isEmpty() || instances.contains(instance.id))
            && (types.isEmpty() || std::ranges::any_of(types, isOfType)))
            ids.insert(instance.id);
    }
    return ids;
}

Result<> Request::checkFilters() const
{
    QStringList ids;
    for (const Instance &instance : topology.instances())
        ids.append(instance.id);
    const QList<std::pair<QString, QStringList>> filters = {
        {"node_ids", topology.blueprint()->nodes.names()},
        {"node_instance_ids", ids},
        {"type_names", topology.blueprint()->nodeTypes.names()}};
    for (const auto &[parameter, known] : filters) {
        for (const QString &name : names(parameter)) {
            if (!known.contains(name)) {
                return fail(withSuggestion(
                    Tr::tr("'%1' in %2 matches nothing in this deployment.").arg(name, parameter), name,
                    known));
            }
        }
    }
    return {};
}

Decide inSequence(const QList<std::pair<QString, std::function<Result<Tasks>(const Request &)>>> &stages)
{
    return [stages](const Request &request) -> NextStage {
        if (!request.progress.failed.isEmpty())
            return fail({});
        const qsizetype next = request.progress.memo.toInteger();
        if (next == stages.size())
            return complete();
        const Result<Tasks> tasks = stages[next].second(request);
        if (!tasks)
            return tasks.failure();
        return stage({StageName::named(stages[next].first), *tasks, qint64(next + 1)});
    };
}

Value idsToValue(const InstanceIds &ids)
{
    QStringList sorted = ids.values();
    sorted.sort();
    return Value::fromStrings(sorted);
}

InstanceIds idsFromValue(const Value &value)
{
    InstanceIds ids;
    for (const Value &id : value.list())
        ids.insert(id.string());
    return ids;
}

} // namespace cyano::workflow
