#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/passes.h"

namespace cyano::dsl {

namespace {

/// Checks what the inputs and their groups say of one another. The public documents do not say what Dell's
/// platform refuses, so a fault that only spoils the form is a warning.
class InputReferences
{
public:
    explicit InputReferences(Context &context) : m_context(context), m_blueprint(context.blueprint) {}

    void readGroup(const Entry &entry)
    {
        const Fields fields(m_context, entry, {"display_label", "collapsible", "index", "inputs"});
        InputGroup group{.name = entry.name,
                         .label = fields.string("display_label").string(),
                         .isCollapsible = fields.boolean("collapsible").toBool(),
                         .range = entry.keyRange};
        if (const Value index = fields.get("index", Value::Kind::Integer); index.isInteger())
            group.index = index.toInteger();
        for (const Value &name : nameList(m_context, fields.entry("inputs"))) {
            if (!findInput(name.string(), name.range(), Severity::Warning))
                continue;
            if (const QString earlier = m_groupOf.value(name.string()); !earlier.isEmpty()) {
                m_context.reporter.warning(
                    "input-group-conflict", name.range(),
                    Tr::tr("The group '%1' already lists the input '%2'.").arg(earlier, name.string()));
                continue;
            }
            m_groupOf.insert(name.string(), group.name);
            group.inputs.append(name.string());
        }
        m_blueprint.inputGroups.insert(group);
    }

    void checkInput(const PropertyDefinition &input)
    {
        checkGroupOf(input);
        for (const QString &key : {u"only_with"_qs, u"exclusive_with"_qs}) {
            if (const Entry *condition = input.declaration.map().find(key))
                checkCondition(input, *condition);
        }
    }

private:
    const PropertyDefinition *findInput(const QString &name, const SourceRange &range, Severity severity)
    {
        const PropertyDefinition *input = m_blueprint.inputs.find(name);
        if (!input && !m_context.templatesMayBeMissing) {
            offerName(m_context.reporter.report(severity, "unknown-input", range,
                                                Tr::tr("There is no input '%1'.").arg(name)),
                      name, m_context.reporter.nearest(name, [&] { return m_blueprint.inputs.names(); }));
        }
        return input;
    }

    void checkGroupOf(const PropertyDefinition &input)
    {
        const Value &group = input.declaration["display"]["group"];
        const QString &name = group.string();
        const QString listing = m_groupOf.value(input.name);
        if (name.isEmpty() || name == listing)
            return;
        Reporter &reporter = m_context.reporter;
        if (!m_blueprint.inputGroups.contains(name)) {
            if (m_context.templatesMayBeMissing || !m_context.isFirst("input group " + name))
                return;
            offerName(reporter.warning("unknown-input-group", group.range(),
                                       Tr::tr("There is no input group '%1'.").arg(name),
                                       Tr::tr("Declare it under 'input_groups'.")),
                      name, reporter.nearest(name, [&] { return m_blueprint.inputGroups.names(); }));
        } else if (!listing.isEmpty()) {
            reporter.warning("input-group-conflict", group.range(),
                             Tr::tr("The input '%1' names the group '%2', but the group '%3' lists it.")
                                 .arg(input.name, name, listing));
        }
    }

    void checkCondition(const PropertyDefinition &input, const Entry &condition)
    {
        const Value &written = condition.value;
        for (const Entry &each : written.map())
            checkValues(findOther(input, each.name, each.keyRange), each.value);
        if (written.isMap() || written.isNull())
            return;
        for (const Value &name : written.isList()
                                     ? nameList(m_context, condition)
                                     : ValueList{expect(m_context, condition, Value::Kind::String)}) {
            const PropertyDefinition *other =
                name.isString() ? findOther(input, name.string(), name.range()) : nullptr;
            if (other && !other->type.isEmpty() && other->type != u"boolean") {
                m_context.reporter.warning(
                    "input-condition", name.range(),
                    Tr::tr("'%1' names the input '%2', which is not a boolean.")
                        .arg(condition.name, other->name),
                    Tr::tr("To depend on some of its values, write '%1: { %2: [VALUE, ...] }'.")
                        .arg(condition.name, other->name));
            }
        }
    }

    const PropertyDefinition *findOther(const PropertyDefinition &input, const QString &name,
                                        const SourceRange &range)
    {
        if (name != input.name)
            return findInput(name, range, Severity::Error);
        m_context.reporter.warning("input-condition", range,
                                   Tr::tr("Whether the input '%1' is shown depends on itself.").arg(name));
        return nullptr;
    }

    void checkValues(const PropertyDefinition *other, const Value &values)
    {
        if (!other)
            return;
        const auto canBe = [&](const Value &value) {
            return fitsPrimitive(value, other->type)
                   && std::ranges::all_of(other->declaration["constraints"].list(), [&](const Value &rule) {
                          return !rule["valid_values"].isList()
                                 || rule["valid_values"].list().contains(value);
                      });
        };
        for (const Value &value : values.isList() ? values.list() : ValueList{values}) {
            if (!canBe(value)) {
                m_context.reporter.warning(
                    "input-condition", value.range(),
                    Tr::tr("The input '%1' can never be %2.").arg(other->name, describe(value)));
            }
        }
    }

    Context &m_context;
    Blueprint &m_blueprint;
    QHash<QString, QString> m_groupOf;
};

} // namespace

void readInputGroups(Context &context, const Entry &section)
{
    if (context.blueprint.dialect == Dialect::Cloudify)
        return;
    InputReferences references(context);
    for (const Entry &entry : namedEntries(context, section))
        references.readGroup(entry);
    for (const PropertyDefinition &input : std::as_const(context.blueprint.inputs))
        references.checkInput(input);
}

} // namespace cyano::dsl
