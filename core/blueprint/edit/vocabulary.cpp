#include "core/blueprint/edit/vocabulary.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/components.h"
#include "core/blueprint/edit/free_forms.h"
#include "core/blueprint/yaml/emitter.h"

#include <QSet>

#include <array>

namespace cyano::edit {

namespace {

QString purposeOf(dsl::Function function)
{
    using enum dsl::Function;
    switch (function) {
    case GetInput:
        return Tr::tr("An input of the deployment.");
    case GetProperty:
        return Tr::tr("A property of a node, as it is written.");
    case GetAttribute:
        return Tr::tr("A runtime property of a node's instance, read when it is needed.");
    case GetAttributesList:
        return Tr::tr("A runtime property of each instance of a node, as a list.");
    case GetAttributesDict:
        return Tr::tr("Runtime properties of each instance of a node, by instance.");
    case GetSecret:
        return Tr::tr("A stored secret, which stays out of the blueprint and the logs.");
    case GetCapability:
        return Tr::tr("A capability of another deployment.");
    case GetEnvironmentCapability:
        return Tr::tr("A capability of the parent deployment.");
    case GetGroupCapability:
        return Tr::tr("A capability of each deployment in a group.");
    case GetLabel:
        return Tr::tr("The values of one of the deployment's labels.");
    case GetSys:
        return Tr::tr("A fact about the deployment or its tenant.");
    case GetConsumers:
        return Tr::tr("The deployments that use this one.");
    case GetInventory:
        return Tr::tr("What Dell's platform knows of the endpoint with a service tag.");
    case Jmespath:
        return Tr::tr("What a JMESPath expression selects from a value.");
    case Concat:
        return Tr::tr("Several values joined into one text.");
    case Merge:
        return Tr::tr("Several mappings joined into one.");
    case StringFind:
        return Tr::tr("Where one text first occurs in another.");
    case StringReplace:
        return Tr::tr("A text with a part replaced.");
    case StringSplit:
        return Tr::tr("A text cut into a list.");
    case StringLower:
        return Tr::tr("A text in small letters.");
    case StringUpper:
        return Tr::tr("A text in capitals.");
    }
    return {};
}

Terms secretTerms(const dsl::Blueprint &blueprint, const OutsideKnowledge &outside)
{
    const QStringList stored = outside.storedSecrets();
    QStringList names = stored;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        dsl::forEachFunctionCall(file.builtIn ? Value() : file.document->value(),
                                 [&](const dsl::FunctionCall &call) {
                                     if (call.function == dsl::Function::GetSecret
                                         && call.arguments.isTruthy() && call.arguments.isString())
                                         names.append(call.arguments.string());
                                 });
    }
    names.removeDuplicates();
    Terms terms;
    for (const QString &name : std::as_const(names))
        terms.append({name, stored.contains(name) ? Tr::tr("stored secret") : Tr::tr("secret")});
    return terms;
}

/// What the blueprint already reads from a node, which is all that is known of what its scripts set.
Terms attributesInUse(const dsl::Blueprint &blueprint, const QString &node)
{
    Terms terms;
    dsl::forEachFunctionCall(blueprint.document().value(), [&](const dsl::FunctionCall &call) {
        const ValueList &arguments = call.arguments.list();
        if (call.function == dsl::Function::GetAttribute && arguments.value(0) == node
            && arguments.value(1).isString())
            terms.append({arguments[1].string(), Tr::tr("runtime property")});
    });
    return terms;
}

Terms withoutRepeats(Terms terms)
{
    QSet<QString> seen;
    terms.removeIf([&](const Term &term) {
        const qsizetype before = seen.size();
        seen.insert(term.name);
        return seen.size() == before;
    });
    return terms;
}

} // namespace

Terms functionTerms(dsl::Dialect dialect)
{
    Terms terms;
    for (const QString &name : dsl::functionNames(dialect))
        terms.append({name,
                      Tr::tr("function"),
                      purposeOf(functionNamed(name).value_or(dsl::Function::Concat)),
                      {},
                      true});
    return terms;
}

Terms languageTerms()
{
    QList<dsl::Language> languages = dsl::languages();
    std::ranges::reverse(languages);
    std::ranges::stable_partition(
        languages, [](const dsl::Language &each) { return each.dialect == dsl::Dialect::Cloudify; });
    Terms terms;
    for (const dsl::Language &language : std::as_const(languages))
        terms.append({language.name});
    return terms;
}

Terms importTerms(dsl::Dialect dialect, const OutsideKnowledge &outside)
{
    Terms terms = Terms{{dsl::dialectInfo(dialect).baseTypes}} + outside.imports();
    if (dialect == dsl::Dialect::Cloudify)
        return terms;
    for (const QString &name : dsl::platformPlugins())
        terms.append({"plugin:" + dsl::dialectInfo(dialect).pluginPattern.arg(name), Tr::tr("plugin")});
    for (Term &term : terms)
        term.name = dsl::importIn(dialect, term.name);
    return withoutRepeats(terms);
}

std::optional<dsl::Function> functionNamed(const QString &name)
{
    const auto call = dsl::asFunctionCall(dsl::withDialectCalls(Value().with(name, {})));
    return call ? std::optional(call->function) : std::nullopt;
}

Terms nodeTerms(const dsl::Blueprint &blueprint)
{
    Terms terms;
    for (const dsl::Node &node : blueprint.nodes)
        terms.append({node.name, node.type.section(u'.', -1), {}, node.nameRange});
    return terms;
}

Terms propertyTerms(const dsl::Schema &schema)
{
    Terms terms;
    for (const dsl::PropertyDefinition &property : schema) {
        QStringList notes{property.description.trimmed(), describeConstraints(property)};
        if (property.defaultValue && property.defaultValue->isScalar())
            notes.append(Tr::tr("Default: %1").arg(yaml::toFlowYaml(*property.defaultValue)));
        else if (!property.defaultValue && property.required)
            notes.append(Tr::tr("Required."));
        notes.removeAll(QString());
        terms.append(
            {property.name, property.type.section(u'.', -1), notes.join(u'\n'), property.origin.range});
    }
    return terms;
}

Terms memberTerms(const dsl::Blueprint &blueprint, const dsl::Schema *schema, Value value,
                  const QStringList &path)
{
    for (const QString &key : path) {
        const dsl::PropertyDefinition *property = schema ? schema->find(key) : nullptr;
        schema = property ? fieldsOf(blueprint, *property) : nullptr;
        value = Value(value[key]);
    }
    Terms terms = schema ? propertyTerms(*schema) : Terms();
    for (const Entry &entry : dsl::asFunctionCall(value) ? ValueMap() : value.map()) {
        if (!schema || !schema->contains(entry.name))
            terms.append({entry.name, {}, {}, entry.keyRange});
    }
    return terms;
}

Terms valueTypeTerms(const dsl::Blueprint &blueprint)
{
    Terms terms;
    for (const QString &name : dsl::primitiveTypes())
        terms.append({name});
    return terms + typeTerms(blueprint.dataTypes);
}

Terms taskTerms(const dsl::Blueprint &blueprint)
{
    Terms terms;
    const auto add = [&](const dsl::Operations &operations) {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented() && operation.plugin != dsl::names::scriptPlugin)
                terms.append({blueprint.dialect == dsl::Dialect::Cloudify
                                  ? QString(operation.plugin + u'.' + operation.implementation)
                                  : operation.mapping.string(),
                              operation.plugin,
                              {},
                              operation.origin.range});
        }
    };
    for (const dsl::Node &node : blueprint.nodes)
        add(node.operations);
    for (const dsl::NodeType &type : blueprint.nodeTypes)
        add(type.operations);
    for (const dsl::RelationshipType &type : blueprint.relationshipTypes) {
        add(type.sourceOperations);
        add(type.targetOperations);
    }
    // The fabric plugin has tasks, but no types that would name them.
    if (const dsl::Plugin *fabric = blueprint.plugins.find("fabric")) {
        for (const char *task : {"run_script", "run_commands"})
            terms.append(
                {"fabric.fabric_plugin.tasks." + QString::fromLatin1(task), fabric->name, {}, fabric->range});
    }
    return withoutRepeats(terms);
}

Terms argumentTerms(const dsl::Blueprint &blueprint, dsl::Function function, const QStringList &earlier,
                    const Relatives &relatives, const OutsideKnowledge &outside)
{
    if (function == dsl::Function::GetSecret)
        return earlier.isEmpty() ? secretTerms(blueprint, outside) : Terms();
    if (function == dsl::Function::GetInput) {
        const dsl::PropertyDefinition *input = blueprint.inputs.find(earlier.value(0));
        const Value defaults =
            input ? Value().with(input->name, input->defaultValue.value_or(Value())) : Value();
        return memberTerms(blueprint, &blueprint.inputs, defaults, earlier);
    }
    if (function == dsl::Function::GetLabel && earlier.isEmpty())
        return memberTerms(blueprint, nullptr, blueprint.labels, {});
    if (function == dsl::Function::GetCapability)
        return capabilityArgumentTerms(blueprint, earlier);
    if (!dsl::takesNode(function))
        return {};

    const std::array<std::pair<QString, QString>, 3> pronouns{
        {{"SELF", relatives.self}, {"SOURCE", relatives.source}, {"TARGET", relatives.target}}};
    const dsl::Node *node = blueprint.nodes.find(earlier.value(0));
    Terms terms;
    for (const auto &[pronoun, name] : pronouns) {
        const dsl::Node *meant = blueprint.nodes.find(name);
        if (meant && earlier.isEmpty())
            terms.append({pronoun, name, {}, meant->nameRange});
        if (earlier.value(0) == pronoun)
            node = meant;
    }
    if (!node)
        return earlier.isEmpty() ? terms + nodeTerms(blueprint) : Terms();

    if (function != dsl::Function::GetProperty)
        terms += componentAttributeTerms(blueprint, *node, earlier.mid(1));
    if (function != dsl::Function::GetProperty && earlier.size() == 1) {
        terms += outside.runtimeProperties(node->typeHierarchy);
        terms += attributesInUse(blueprint, node->name);
    }
    const dsl::NodeType *type = blueprint.nodeTypes.find(node->type);
    return withoutRepeats(
        terms + memberTerms(blueprint, type ? &type->properties : nullptr, node->properties, earlier.mid(1)));
}

const dsl::Schema *fieldsOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &property)
{
    const dsl::DataType *type = blueprint.dataTypes.find(property.type);
    return type ? &type->properties : freeFormOf(blueprint, property);
}

ValueList choicesFor(const dsl::PropertyDefinition &property)
{
    for (const Value &constraint : property.declaration["constraints"].list()) {
        if (constraint["valid_values"].isList())
            return constraint["valid_values"].list();
    }
    if (property.name == u"install_method")
        return {"remote", "init_script", "plugin", "provided", "none"};
    const bool isBoolean = property.type.isEmpty() ? property.defaultValue.value_or(Value()).isBool()
                                                   : property.type == u"boolean";
    return isBoolean ? ValueList{true, false} : ValueList();
}

QString describeConstraints(const dsl::PropertyDefinition &property)
{
    const QHash<QString, QString> wordings = {
        {"equal", Tr::tr("equal to %1")},
        {"greater_than", Tr::tr("more than %1")},
        {"greater_or_equal", Tr::tr("at least %1")},
        {"less_than", Tr::tr("less than %1")},
        {"less_or_equal", Tr::tr("at most %1")},
        {"in_range", Tr::tr("within %1")},
        {"valid_values", Tr::tr("one of %1")},
        {"length", Tr::tr("of length %1")},
        {"min_length", Tr::tr("of length %1 or more")},
        {"max_length", Tr::tr("of length %1 or less")},
        {"pattern", Tr::tr("like %1")},
    };
    QStringList parts;
    for (const Value &constraint : property.declaration["constraints"].list()) {
        for (const Entry &entry : constraint.map()) {
            if (wordings.contains(entry.name))
                parts.append(wordings.value(entry.name).arg(yaml::toFlowYaml(entry.value)));
        }
    }
    return parts.isEmpty() ? QString() : Tr::tr("Must be %1.").arg(parts.join(u", "));
}

Terms matching(const Terms &terms, const QString &typed)
{
    std::array<Terms, 3> ranks;
    for (const Term &term : terms) {
        const qsizetype at = term.name.lastIndexOf(typed, -1, Qt::CaseInsensitive);
        if (term.name.startsWith(typed, Qt::CaseInsensitive))
            ranks[0].append(term);
        else if (at > 0)
            ranks[term.name[at - 1].isLetterOrNumber() ? 2 : 1].append(term);
    }
    return ranks[0] + ranks[1] + ranks[2];
}

} // namespace cyano::edit
