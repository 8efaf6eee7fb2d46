#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/rewrites.h"

namespace cyano::dsl {

namespace {

const QStringList typeSections = {"data_types", "node_types", "relationships", "policy_types",
                                  "policy_triggers"};

/// Puts the names from other dialects into the blueprint's own: silently in a plugin's file, and with a
/// warning in the author's. A type that the author defines keeps whatever name it was given.
class Respeller
{
public:
    explicit Respeller(Context &context) : m_context(context), m_dialect(context.blueprint.dialect) {}

    Value respell(Value sections)
    {
        for (const QString &section : typeSections) {
            if (sections[section].isMap())
                sections = sections.with(section, withDefinitionsRenamed(sections[section]));
        }
        using namespace rewrites;
        const Rewrite name = [this](const Value &value) { return typeName(value); };
        const Rewrite schema = each(fields({{"type", name}, {"item_type", name}}));
        const Rewrite given = [this](const Value &value) { return interfaces(value); };
        const Rewrite inputs = each(each(fields({{"inputs", schema}})));
        const Rewrite declared = [&](const Value &value) { return inputs(interfaces(value)); };
        const Rewrite types = each(fields({{"derived_from", name},
                                           {"properties", schema},
                                           {"runtime_properties", schema},
                                           {"interfaces", declared},
                                           {"source_interfaces", declared},
                                           {"target_interfaces", declared}}));
        const Rewrite links =
            each(fields({{"type", name}, {"source_interfaces", given}, {"target_interfaces", given}}));
        const Rewrite policies = each(fields({{"type", name}, {"triggers", each(fields({{"type", name}}))}}));
        return fields({{"inputs", schema},
                       {"data_types", types},
                       {"node_types", types},
                       {"relationships", types},
                       {"node_templates",
                        each(fields({{"type", name}, {"interfaces", given}, {"relationships", links}}))},
                       {"workflows", each(fields({{"parameters", schema}}))},
                       {"groups", each(fields({{"policies", policies}}))},
                       {"policies", policies}})(sections);
    }

private:
    Value withDefinitionsRenamed(const Value &section)
    {
        ValueMap renamed;
        for (Entry definition : section.map()) {
            if (m_context.isOwn(definition.keyRange))
                m_ownTypes.insert(definition.name);
            else
                definition.name = spelledIn(m_dialect, definition.name);
            renamed.insert(definition);
        }
        return {renamed, section.range()};
    }

    Value typeName(const Value &name)
    {
        if (!name.isString() || m_ownTypes.contains(name.string()))
            return name;
        const QString own = ownSpelling(name.string(), name.range());
        return own == name.string() ? name : Value(own, name.range());
    }

    Value interfaces(const Value &written)
    {
        ValueMap result;
        bool isChanged = false;
        for (Entry each : written.map()) {
            if (const QString own = ownSpelling(each.name, each.keyRange); own != each.name) {
                each.name = own;
                isChanged = true;
            }
            // One interface under two spellings has the operations of both.
            if (const Entry *earlier = result.find(each.name)) {
                ValueMap operations = earlier->value.map();
                for (const Entry &operation : each.value.map())
                    operations.insert(operation);
                each.value = Value(operations, each.value.range());
            }
            result.insert(each);
        }
        return isChanged ? Value(result, written.range()) : written;
    }

    QString ownSpelling(const QString &name, const SourceRange &range)
    {
        QString own = spelledIn(m_dialect, name);
        if (own != name && m_context.isOwn(range)) {
            Diagnostic &warning =
                m_context.reporter.warning("other-dialect", range,
                                           Tr::tr("'%1' is a name from another dialect than %2.")
                                               .arg(name, m_context.blueprint.language));
            offerName(warning, name, own);
            warning.detail = Tr::tr("Cyanotype reads it as '%1'. Dell's platform may not.").arg(own);
        }
        return own;
    }

    Context &m_context;
    Dialect m_dialect;
    QSet<QString> m_ownTypes;
};

} // namespace

void applyDialect(Context &context)
{
    if (context.blueprint.dialect != Dialect::Cloudify)
        context.sections = withDialectCalls(Respeller(context).respell(context.sections));
}

} // namespace cyano::dsl
