// The part of CtxSession that answers for a node and its instance.

#include "core/hosts/scripts/ctx_session.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/ctx_properties.h"
#include "core/hosts/scripts/ctx_words.h"

namespace cyano::scripts {

using model::Instance;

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
    CtxProperties properties(m_call.properties(), instance.id,
                             m_isForHost ? engine::Author::Elsewhere : engine::Author::ThisMachine);
    if (verb == u"runtime_properties")
        return properties.answer(words.mid(1));
    if (verb == u"_store")
        return properties.store(words.value(1).map(), words.value(2).list(), words.value(3).toBool());
    if (verb == u"_news")
        return properties.news();
    if (verb == u"_run_again") {
        m_call.properties().askToRunAgain(instance.id);
        return Value();
    }
    if (verb == u"node")
        return node(instance, words.mid(1));
    if (verb == u"drift") {
        const Value drift = Value(instance.systemProperties)["configuration_drift"];
        return drift["ok"].toBool() ? drift["result"] : Value();
    }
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

} // namespace cyano::scripts
