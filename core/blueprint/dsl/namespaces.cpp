#include "core/blueprint/dsl/namespaces.h"

#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/rewrites.h"

namespace cyano::dsl {

namespace {

using rewrites::Rewrite;

/// Describes where in a definition the names are. Whatever has an unexpected shape is left for later passes.
class Prefixer
{
public:
    Prefixer(QString prefix, Dialect dialect) : m_prefix(std::move(prefix)), m_dialect(dialect) {}

    QString prefixed(const QString &name) const
    {
        return isReservedName(m_dialect, name) ? name : m_prefix + name;
    }

    /// Empty for a section that defines no names.
    Rewrite forDefinitionIn(const QString &section) const
    {
        using rewrites::each;
        using rewrites::fields;
        const Rewrite name = [this](const Value &v) { return prefixName(v); };
        const Rewrite data = [this](const Value &v) { return prefixFunctions(v); };
        const Rewrite type = [this](const Value &v) {
            return isPrimitiveType(v.string()) ? v : prefixName(v);
        };
        const Rewrite mapping = [this](const Value &v) { return prefixMapping(v); };
        const Rewrite schema = each(fields({{"type", type}, {"default", data}, {"constraints", data}}));
        const auto operation = [&](const Rewrite &inputs) {
            return textOr(mapping, fields({{"implementation", mapping}, {"inputs", inputs}}));
        };
        const Rewrite declared = each(each(operation(schema)));
        const Rewrite given = each(each(operation(data)));

        const Rewrite condition = [name, keys = named(data)](const Value &v) {
            return v.isMap() ? keys(v) : v.isList() ? transformChildren(v, name) : name(v);
        };
        if (section == u"input_groups")
            return fields({{"inputs", each(name)}});
        if (section == u"inputs" && m_dialect != Dialect::Cloudify) {
            return fields({{"type", type},
                           {"item_type", type},
                           {"default", data},
                           {"constraints", data},
                           {"display", fields({{"group", name}})},
                           {"only_with", condition},
                           {"exclusive_with", condition}});
        }
        if (section == u"inputs")
            return fields({{"type", type}, {"default", data}, {"constraints", data}});
        if (section == u"data_types" || section == u"node_types" || section == u"relationships") {
            return fields({{"derived_from", name},
                           {"properties", schema},
                           {"runtime_properties", schema},
                           {"interfaces", declared},
                           {"source_interfaces", declared},
                           {"target_interfaces", declared}});
        }
        if (section == u"node_templates") {
            const Rewrite relationship = fields({{"type", name},
                                                 {"target", name},
                                                 {"properties", data},
                                                 {"source_interfaces", given},
                                                 {"target_interfaces", given}});
            return fields({{"type", name},
                           {"properties", data},
                           {"capabilities", data},
                           {"interfaces", given},
                           {"relationships", each(relationship)}});
        }
        if (section == u"workflows")
            return textOr(mapping, fields({{"mapping", mapping}, {"parameters", schema}}));
        if (section == u"policy_types" || section == u"policy_triggers")
            return fields({{"properties", schema}, {"parameters", schema}});
        if (section == u"groups") {
            const Rewrite triggers = named(fields({{"type", name}, {"parameters", data}}));
            return fields({{"members", each(name)},
                           {"policies",
                            named(fields({{"type", name}, {"properties", data}, {"triggers", triggers}}))}});
        }
        if (section == u"policies")
            return fields({{"properties", data}, {"targets", each(name)}});
        if (section == u"plugins")
            return fields({{"properties", named(data)}});
        if (QStringList{"outputs", "capabilities", "labels", "blueprint_labels", "resource_tags"}.contains(
                section))
            return data;
        return {};
    }

private:
    static Rewrite textOr(const Rewrite &text, const Rewrite &otherwise)
    {
        return [text, otherwise](const Value &value) {
            return value.isString() ? text(value) : otherwise(value);
        };
    }

    /// Like each(), and the keys are names too.
    Rewrite named(const Rewrite &rewrite) const
    {
        return [this, rewrite](const Value &value) {
            ValueMap entries;
            for (const Entry &entry : value.map())
                entries.insert(
                    {prefixed(entry.name), rewrite(entry.value), entry.keyRange, entry.keyIsString});
            return value.isMap() ? Value(entries, value.range()) : value;
        };
    }

    Value prefixName(const Value &name) const
    {
        return name.isString() ? Value(prefixed(name.string()), name.range()) : name;
    }

    /// A plugin's task or a script's path. An address or an inline script would be ruined by a prefix.
    Value prefixMapping(const Value &mapping) const
    {
        const QString &text = mapping.string();
        return text.isEmpty() || text.contains(u"://") || text.trimmed().contains(u'\n')
                   ? mapping
                   : prefixName(mapping);
    }

    Value prefixFunctions(const Value &original) const
    {
        Value value =
            transformChildren(original, [this](const Value &child) { return prefixFunctions(child); });
        const auto call = asFunctionCall(value);
        if (!call || !(call->function == Function::GetInput || takesNode(call->function)))
            return value;
        const Value &arguments = call->arguments;
        const Value first = arguments.list().value(0, arguments);
        if (!first.isString() || (takesNode(call->function) && isNodeKeyword(first.string())))
            return value;
        Value renamed(m_prefix + first.string(), first.range());
        if (arguments.isList()) {
            ValueList items = arguments.list();
            items[0] = renamed;
            renamed = Value(items, arguments.range());
        }
        return value.with(functionName(call->function), renamed);
    }

    QString m_prefix;
    Dialect m_dialect;
};

} // namespace

Value applyNamespace(const Blueprint &blueprint, const Value &sections, const QString &prefix)
{
    if (prefix.isEmpty())
        return sections;
    const Prefixer prefixer(prefix, blueprint.dialect);
    Value result = sections;
    for (const Entry &section : sections.map()) {
        const Rewrite rewrite = prefixer.forDefinitionIn(section.name);
        if (!rewrite || !section.value.isMap())
            continue;
        ValueMap definitions;
        for (Entry definition : section.value.map()) {
            if (const BlueprintFile *file = blueprint.fileOf(definition.keyRange);
                !file || !file->isBaseTypes) {
                definition.name = prefixer.prefixed(definition.name);
                definition.value = rewrite(definition.value);
            }
            definitions.insert(definition);
        }
        result = result.with(section.name, Value(definitions, section.value.range()));
    }
    return result;
}

} // namespace cyano::dsl
