#include "core/blueprint/edit/references.h"

#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/yaml/editing.h"

#include <QSet>

namespace cyano::edit {

namespace {

using Nodes = QList<const yaml::Node *>;

/// Every value written for a key, or for any key if it is empty, in these mappings or in what they merge.
/// Overridden ones count too, since deleting a line would bring them back.
Nodes valuesOf(const Nodes &mappings, QStringView key = {})
{
    Nodes values;
    for (const yaml::Node *written : mappings) {
        const yaml::Node *mapping = yaml::resolved(written);
        for (size_t i = 0; mapping && mapping->isMapping() && i < mapping->children.size(); i += 2) {
            const yaml::Node *value = mapping->children[i + 1];
            if (mapping->children[i]->isMergeKey()) {
                const yaml::Node *merged = yaml::resolved(value);
                const auto &sources = merged->children;
                values += valuesOf(
                    merged->isSequence() ? Nodes(sources.begin(), sources.end()) : Nodes{merged}, key);
            } else if (key.isEmpty() || mapping->children[i]->value.string() == key) {
                values.append(value);
            }
        }
    }
    return values;
}

Nodes keysOf(const Nodes &mappings)
{
    Nodes keys;
    for (const yaml::Node *written : mappings) {
        const yaml::Node *mapping = yaml::resolved(written);
        for (size_t i = 0; mapping->isMapping() && i < mapping->children.size(); i += 2) {
            if (!mapping->children[i]->isMergeKey())
                keys.append(mapping->children[i]);
        }
    }
    return keys;
}

Nodes itemsOf(const Nodes &lists)
{
    Nodes items;
    for (const yaml::Node *written : lists) {
        if (const yaml::Node *list = yaml::resolved(written); list->isSequence())
            items += Nodes(list->children.begin(), list->children.end());
    }
    return items;
}

} // namespace

QList<Reference> findReferences(const yaml::Document &document)
{
    QList<Reference> references;
    QSet<const yaml::Node *> seen;
    const auto add = [&](Reference::Kind kind, const Nodes &nodes) {
        for (const yaml::Node *node : nodes) {
            if (node->value.isScalar() && !node->value.isNull() && !seen.contains(node)) {
                seen.insert(node);
                references.append({kind, yaml::keyName(node->value), node});
            }
        }
    };
    const auto entriesOf = [&](QStringView section) {
        return valuesOf(valuesOf({document.root()}, section));
    };
    const Nodes relationships = itemsOf(valuesOf(entriesOf(u"node_templates"), u"relationships"));
    add(Reference::Kind::Target, valuesOf(relationships, u"target"));
    add(Reference::Kind::Member, itemsOf(valuesOf(entriesOf(u"groups"), u"members")));
    add(Reference::Kind::PolicyTarget, itemsOf(valuesOf(entriesOf(u"policies"), u"targets")));
    add(Reference::Kind::NodeType, valuesOf(entriesOf(u"node_templates"), u"type")
                                       + valuesOf(entriesOf(u"node_types"), u"derived_from"));
    add(Reference::Kind::RelationshipType,
        valuesOf(relationships, u"type") + valuesOf(entriesOf(u"relationships"), u"derived_from"));
    const Nodes types = entriesOf(u"node_types") + entriesOf(u"relationships") + entriesOf(u"data_types");
    const Nodes interfaces = valuesOf(types, u"interfaces") + valuesOf(types, u"source_interfaces")
                             + valuesOf(types, u"target_interfaces");
    const Nodes declarations = entriesOf(u"inputs") + valuesOf(valuesOf(types, u"properties"))
                               + valuesOf(valuesOf(types, u"runtime_properties"))
                               + valuesOf(valuesOf(valuesOf(valuesOf(interfaces)), u"inputs"))
                               + valuesOf(valuesOf(entriesOf(u"workflows"), u"parameters"));
    add(Reference::Kind::DataType, valuesOf(declarations, u"type") + valuesOf(declarations, u"item_type")
                                       + valuesOf(entriesOf(u"data_types"), u"derived_from"));
    const Nodes inputs = entriesOf(u"inputs");
    const Nodes conditions = valuesOf(inputs, u"only_with") + valuesOf(inputs, u"exclusive_with");
    add(Reference::Kind::Input, conditions + itemsOf(conditions) + keysOf(conditions)
                                    + itemsOf(valuesOf(entriesOf(u"input_groups"), u"inputs")));
    add(Reference::Kind::InputGroup, valuesOf(valuesOf(inputs, u"display"), u"group"));

    for (const yaml::Node &node : document.nodes()) {
        const auto call = node.isMapping() ? dsl::asFunctionCall(node.value) : std::nullopt;
        if (!call)
            continue;
        const Nodes arguments = valuesOf({&node}, dsl::functionName(call->function));
        if (dsl::takesNode(call->function))
            add(Reference::Kind::NodeFunction, itemsOf(arguments).mid(0, 1));
        else if (call->function == dsl::Function::GetInput)
            add(Reference::Kind::Input, call->arguments.isList() ? itemsOf(arguments).mid(0, 1) : arguments);
    }
    return references;
}

TextEdits renameReferences(const yaml::Document &document, const QHash<QString, QString> &renamed,
                           const QList<Reference::Kind> &kinds)
{
    QList<Reference> references = findReferences(document);
    references.removeIf([&](const Reference &reference) {
        return !kinds.contains(reference.kind) || !renamed.contains(reference.name);
    });
    QSet<const yaml::Node *> nodes;
    for (const Reference &reference : std::as_const(references))
        nodes.insert(reference.node);

    TextEdits edits;
    for (const Reference &reference : std::as_const(references)) {
        // An alias of another reference follows it by itself.
        if (!nodes.contains(reference.node->target))
            edits.append(yaml::respell(document, *reference.node, renamed.value(reference.name)));
    }
    return edits;
}

} // namespace cyano::edit
