#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/schemas.h"
#include "core/blueprint/dsl/unknown_names.h"

namespace cyano::dsl {

namespace {

/// Policy types and triggers differ only in what their schema's key is called.
OrderedMap<Type> readPolicyTypes(Context &context, const Entry &section, const char *schemaKey)
{
    OrderedMap<Type> types;
    for (const Entry &entry : namedEntries(context, section)) {
        const Fields fields(context, entry, {"source", schemaKey}, allowBuiltInDescription(context));
        fields.require("source");
        fields.string("source");
        types.insert(
            {.name = entry.name,
             .properties = readSchema(context, fields.entry(schemaKey), Declares::Properties, entry.name),
             .range = entry.keyRange});
    }
    return types;
}

class GroupReader
{
public:
    GroupReader(Context &context, const Fields &sections)
        : m_context(context),
          m_definitions(sections.entries("groups")),
          m_policyTypes(readPolicyTypes(context, sections.entry("policy_types"), "properties")),
          m_triggerTypes(readPolicyTypes(context, sections.entry("policy_triggers"), "parameters"))
    {
    }

    void readAll()
    {
        for (const Entry &entry : m_definitions) {
            if (m_context.blueprint.nodes.contains(entry.name))
                m_context.reporter.error("invalid-group", entry.keyRange,
                                         Tr::tr("A node is already named '%1'.").arg(entry.name));
            const Fields fields(m_context, entry, {"members", "policies"});
            Group group{.name = entry.name, .members = readMembers(fields), .range = entry.range()};
            for (const Entry &policy : fields.entries("policies"))
                group.policies.insert(readPolicy(policy));
            m_context.blueprint.groups.insert(std::move(group));
        }
    }

private:
    QStringList readMembers(const Fields &fields)
    {
        fields.require("members");
        const Entry &list = fields.entry("members");
        if (list.value.isList() && list.value.list().isEmpty())
            m_context.reporter.error("invalid-group", list.keyRange,
                                     Tr::tr("A group needs at least one member."));
        const OrderedMap<Node> &nodes = m_context.blueprint.nodes;
        QStringList members;
        for (const Value &member : nameList(m_context, list)) {
            if (nodes.contains(member.string()) || m_definitions.contains(member.string()))
                members.append(member.string());
            else
                reportUnknownNode(m_context, member, [&] { return nodes.names() + m_definitions.names(); });
        }
        members.removeDuplicates();
        return members;
    }

    GroupPolicy readPolicy(const Entry &entry)
    {
        const Fields fields(m_context, entry, {"type", "properties", "triggers"});
        GroupPolicy policy{entry.name, fields.string("type").string(),
                           readValues(entry, fields, "properties", m_policyTypes, TypeKind::Policy)};
        for (const Entry &trigger : fields.entries("triggers")) {
            const Fields own(m_context, trigger, {"type", "parameters"});
            policy.triggers.insert(
                {trigger.name, own.string("type").string(),
                 readValues(trigger, own, "parameters", m_triggerTypes, TypeKind::Trigger)});
        }
        return policy;
    }

    Value readValues(const Entry &owner, const Fields &fields, const char *key, const OrderedMap<Type> &types,
                     TypeKind kind)
    {
        fields.require("type");
        const Value name = fields.string("type");
        const Value given = fields.get(key, Value::Kind::Map);
        if (const Type *type = types.find(name.string())) {
            return Conformer(m_context.blueprint.dataTypes, m_context.reporter, {owner.name, owner.keyRange},
                             Conformer::Missing::Report)
                .properties(given, type->properties);
        }
        if (name.isString())
            reportUnknownType(m_context, name, kind, [&] { return types.names(); });
        return given;
    }

    Context &m_context;
    ValueMap m_definitions;
    OrderedMap<Type> m_policyTypes;
    OrderedMap<Type> m_triggerTypes;
};

} // namespace

void readGroups(Context &context, const Fields &sections)
{
    GroupReader(context, sections).readAll();
}

} // namespace cyano::dsl
