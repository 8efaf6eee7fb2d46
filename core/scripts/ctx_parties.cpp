// The part of CtxSession that answers for a node and its instance.

#include "core/scripts/ctx_session.h"

#include "core/base/tr.h"
#include "core/scripts/ctx_words.h"
#include "core/scripts/property_path.h"

namespace cyano::scripts {

using workflow::Instance;

Result<Value> CtxSession::party(const QString &instanceId, const ValueList &words)
{
    const Instance &found = *m_call.deployment().topology.find(instanceId);
    if (verbOf(words) == u"node")
        return node(found, words.mid(1));
    if (verbOf(words) == u"instance")
        return instance(found, words.mid(1));
    return fail(Tr::tr("Expected 'node' or 'instance' here."));
}

Result<Value> CtxSession::node(const Instance &instance, const ValueList &words)
{
    if (verbOf(words) == u"properties") {
        const Result<Value> properties = m_call.nodeProperties(instance);
        return properties ? readProperties(*properties, words.mid(1)) : properties;
    }
    const workflow::Topology &topology = m_call.deployment().topology;
    const dsl::Node &definition = topology.nodeOf(instance);
    return selectAttribute(ValueMap{{"id", definition.name},
                                    {"name", definition.name},
                                    {"type", definition.type},
                                    {"type_hierarchy", Value::fromStrings(definition.typeHierarchy)},
                                    {"number_of_instances", topology.countOf(definition.name)}},
                           words);
}

Result<Value> CtxSession::instance(const Instance &instance, const ValueList &words)
{
    const QString verb = verbOf(words);
    if (verb == u"runtime_properties")
        return runtimeProperties(instance, words.mid(1));
    if (verb == u"_set" && words.size() > 1)
        return setProperty(instance.id, words[1].string(),
                           words.size() > 2 ? std::optional(words[2]) : std::nullopt);
    if (verb == u"relationships")
        return relationships(instance);
    // Every write is stored at once, and every read is fresh.
    if (verb == u"update" || verb == u"refresh")
        return Value();
    if (verb == u"host_ip") {
        const Instance *host = m_call.deployment().topology.find(instance.hostId);
        const Result<Value> ip = host ? m_call.attribute(*host, "ip") : Value();
        if (ip && !ip->isTruthy())
            return fail(
                Tr::tr("'%1' is on no host that has an ip property or runtime property.").arg(instance.id));
        return ip;
    }
    ValueList groups;
    for (const dsl::GroupMembership &membership : instance.scalingGroups)
        groups.append(ValueMap{{"name", membership.group}, {"id", membership.id}});
    return selectAttribute(
        ValueMap{{"id", instance.id}, {"index", instance.index}, {"scaling_groups", groups}}, words);
}

Value CtxSession::relationships(const Instance &instance)
{
    ValueList list;
    for (const dsl::InstanceLink &link : instance.links) {
        const dsl::Relationship &relationship = m_call.deployment().topology.relationshipOf(instance, link);
        list.append(ValueMap{{"type", relationship.type},
                             {"type_hierarchy", Value::fromStrings(relationship.typeHierarchy)},
                             {"target_id", link.targetId}});
        m_reachable.insert(link.targetId);
    }
    return list;
}

Result<Value> CtxSession::setProperty(const QString &instanceId, const QString &name,
                                      const std::optional<Value> &value)
{
    const Result<> stored = m_call.setRuntimeProperty(instanceId, name, value);
    if (!stored)
        return stored.failure();
    return Value();
}

Result<Value> CtxSession::runtimeProperties(const Instance &instance, const ValueList &words)
{
    const QString id = instance.id;
    const Result<Value> current = m_call.runtimeProperties(instance);
    const QString first = words.value(0).toPythonString();
    if (!current || words.size() < 2 || first == u"get")
        return current ? readProperties(*current, words) : current;

    if (first == u"pop") {
        const QString name = words[1].toPythonString();
        if (!current->contains(name))
            return words.size() > 2 ? words[2] : readProperties({}, {name});
        const Result<Value> removed = setProperty(id, name, std::nullopt);
        return removed ? (*current)[name] : removed;
    }
    if (first == u"update" && words[1].isMap()) {
        for (const Entry &entry : words[1].map()) {
            if (const Result<Value> set = setProperty(id, entry.name, entry.value); !set)
                return set;
        }
        return Value();
    }
    if (words.size() > 2)
        return fail(Tr::tr("A runtime property takes one value. Put quotes around a value with spaces."));
    const ValueList path = parsePath(first, *current);
    const Result<Value> changed = withValueAt(*current, path, words[1]);
    return changed ? setProperty(id, path.first().string(), (*changed)[path.first().string()]) : changed;
}

} // namespace cyano::scripts
