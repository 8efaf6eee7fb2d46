#include "core/workflow/request.h"

#include "core/base/tr.h"
#include "core/yaml/document.h"

namespace cyano::workflow {

namespace {

Value readAsYaml(const Value &value)
{
    return value.isString() ? yaml::Document::parse(SourceFile::fromText({}, value.string()))->value()
                            : value;
}

} // namespace

bool Request::flag(const QString &name, bool otherwise) const
{
    const Value value = readAsYaml(parameters[name]);
    return value.isNull() ? otherwise : value.isTruthy();
}

QStringList Request::names(const QString &name) const
{
    const Value &given = parameters[name];
    const Value value = given.string().startsWith(u'[') ? readAsYaml(given) : given;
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

QStringList Request::unmatchedFilters() const
{
    QStringList notes;
    const auto check = [&](const QString &parameter, const auto &exists) {
        for (const QString &name : names(parameter)) {
            if (!exists(name))
                notes.append(Tr::tr("'%1' in %2 matches nothing in this deployment.").arg(name, parameter));
        }
    };
    check("node_ids", [&](const QString &name) { return topology.blueprint()->nodes.contains(name); });
    check("node_instance_ids", [&](const QString &id) { return topology.find(id) != nullptr; });
    check("type_names", [&](const QString &name) { return topology.blueprint()->nodeTypes.contains(name); });
    return notes;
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
