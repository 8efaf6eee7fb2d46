#include "core/blueprint/edit/assistance.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/components.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/yaml/emitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace cyano::edit {

namespace {

Terms words(const QString &spaced)
{
    Terms terms;
    for (const QString &word : spaced.split(u' ', Qt::SkipEmptyParts))
        terms.append({word});
    return terms;
}

/// The fixed vocabulary of the language. In a pattern, `-` is a list item and `N` any key.
struct Grammar
{
    const char *pattern;
    const char *words;
};

constexpr Grammar fixedKeys[] = {
    {"",
     "tosca_definitions_version description imports inputs dsl_definitions data_types node_types relationships "
     "node_templates groups policies outputs capabilities labels blueprint_labels plugins workflows metadata"},
    {"/node_templates/N", "type properties interfaces relationships capabilities"},
    {"/node_templates/N/relationships/-", "type target properties source_interfaces target_interfaces"},
    {"/node_templates/N/capabilities", "scalable"},
    {"/node_templates/N/capabilities/scalable", "properties"},
    {"/(node_templates/N/capabilities/scalable|policies/N)/properties",
     "default_instances min_instances max_instances"},
    {"/node_types/N", "derived_from properties interfaces"},
    {"/data_types/N", "derived_from description properties"},
    {"/relationships/N", "derived_from properties source_interfaces target_interfaces"},
    {"/inputs/N|/(node_types|data_types|relationships)/N/properties/N",
     "description type default required constraints"},
    {"/inputs/N/constraints/-",
     "valid_values in_range pattern min_length max_length length equal greater_than "
     "greater_or_equal less_than less_or_equal"},
    {"/(outputs|capabilities)/N", "description value"},
    {"/(labels|blueprint_labels)/N", "values"},
    {"/groups/N", "members policies"},
    {"/policies/N", "type properties targets"},
    {".*/(source_|target_)?interfaces/N/N",
     "implementation inputs executor max_retries retry_interval timeout"},
};

/// What Dell's dialects have besides.
constexpr Grammar dialectKeys[] = {
    {"", "input_groups"},
    {"/input_groups/N", "display_label collapsible index inputs"},
    {"/inputs/N", "display_label hidden item_type display allow_update only_with exclusive_with"},
    {"/inputs/N/display", "group index rows"},
    {"/inputs/N/constraints/-", "error_message type"},
};

constexpr Grammar fixedValues[] = {
    {".*/executor", "central_deployment_agent host_agent auto"},
    {"/inputs/N/(required|hidden|allow_update)|/input_groups/N/collapsible|/N/N/properties/N/required",
     "true false"},
};

class Guide
{
public:
    Guide(const dsl::Blueprint &blueprint, const Place &place, const OutsideKnowledge &outside)
        : m_blueprint(blueprint), m_place(place), m_outside(outside)
    {
        for (const Level &level : place.levels)
            m_route += u'/' + (level.isList ? QString("-") : QString(level.key).replace(u'/', u'_'));
    }

    Terms keys() const
    {
        Terms terms = fixed(fixedKeys);
        if (m_blueprint.dialect != dsl::Dialect::Cloudify)
            terms += at("/inputs/N/(only|exclusive)_with") ? propertyTerms(m_blueprint.inputs)
                                                           : fixed(dialectKeys);
        if (at(".*/(source_|target_)?interfaces(/N)?"))
            terms += interfaceMembers();
        if (const dsl::Schema *schema = schemaAt(m_place.levels.size()))
            terms += propertyTerms(*schema);
        const bool takesFunctions =
            at(".*/(properties|inputs)/N(/.*)?|/(outputs|capabilities|labels)/N/N(/.*)?|/dsl_definitions/.*");
        if (takesFunctions && !at("/inputs/N") && m_place.siblings.isEmpty())
            terms = m_place.inFlow ? functionTerms(m_blueprint.dialect) + terms
                                   : terms + functionTerms(m_blueprint.dialect);
        for (Term &term : terms)
            term.isKey = true;
        return terms;
    }

    Terms values() const
    {
        if (const Terms arguments = functionArguments(); !arguments.isEmpty())
            return arguments;
        if (at("/node_templates/N/type|/node_types/N/derived_from"))
            return typeTerms(m_blueprint.nodeTypes);
        if (at("/node_templates/N/relationships/-/type|/relationships/N/derived_from"))
            return relationshipTypes();
        if (at("/node_templates/N/relationships/-/target"))
            return nodeTerms(m_blueprint);
        if (at("/groups/N/members/-"))
            return nodeTerms(m_blueprint) + groups();
        if (at("/policies/N/targets/-"))
            return groups();
        if (at("/data_types/N/derived_from|(/inputs|/(node_types|data_types|relationships)/N/properties)/N/(item_)?type"))
            return valueTypeTerms(m_blueprint);
        if (isImplementation())
            return taskTerms(m_blueprint);
        if (at("/tosca_definitions_version"))
            return languageTerms();
        if (at("/imports/-"))
            return importTerms(m_blueprint.dialect, m_outside);
        if (at("/policies/N/type"))
            return {{m_blueprint.spelled("cloudify.policies.scaling")}};
        if (at("/input_groups/N/inputs/-|/inputs/N/(only|exclusive)_with(/-)?"))
            return propertyTerms(m_blueprint.inputs);
        if (at("/inputs/N/display/group"))
            return inputGroups();

        Terms terms = fixed(fixedValues);
        const dsl::Schema *schema = schemaAt(m_place.levels.size() - 1);
        if (const auto *property = schema ? schema->find(m_place.levels.last().key) : nullptr) {
            for (const Value &choice : choicesFor(*property))
                terms.append({yaml::toFlowYaml(choice)});
        }
        return terms;
    }

    bool isImplementation() const { return at(".*/(source_|target_)?interfaces/N/N(/implementation)?"); }
    bool at(const char *pattern) const
    {
        const QString expression = QString::fromLatin1(pattern).replace(u'N', "[^/]+");
        return m_route.contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
    }

private:
    template <size_t size>
    Terms fixed(const Grammar (&table)[size]) const
    {
        const auto rule =
            std::ranges::find_if(table, [this](const Grammar &each) { return at(each.pattern); });
        return rule == std::end(table) ? Terms() : words(QLatin1StringView(rule->words));
    }

    /// The value of a key beside the one at a depth.
    QString beside(qsizetype depth, const QString &key) const
    {
        return (depth < m_place.levels.size() ? m_place.levels[depth].siblings : m_place.siblings).value(key);
    }

    bool inRelationship() const
    {
        return m_route.startsWith(u"/node_templates/") && m_place.keyAt(2) == u"relationships";
    }

    /// The type of the node or relationship that the place is in, or the one that a type derives from.
    QString typeName() const
    {
        if (inRelationship())
            return beside(4, "type");
        if (m_place.keyAt(0) != u"node_templates")
            return beside(2, "derived_from");
        const dsl::Node *node = m_blueprint.nodes.find(m_place.keyAt(1));
        return beside(2, "type").isEmpty() && node ? node->type : beside(2, "type");
    }

    const dsl::Operations *operationsUnder(const QString &section) const
    {
        if (const dsl::NodeType *type = m_blueprint.nodeTypes.find(typeName());
            type && section == u"interfaces")
            return &type->operations;
        const dsl::RelationshipType *type = m_blueprint.relationshipTypes.find(typeName());
        if (!type || !section.endsWith(u"_interfaces"))
            return nullptr;
        return section.startsWith(u"source") ? &type->sourceOperations : &type->targetOperations;
    }

    Terms interfaceMembers() const
    {
        const qsizetype depth = inRelationship() ? 4 : 2;
        const QString interfaceName = m_place.keyAt(depth + 1);
        const dsl::Operations *operations = operationsUnder(m_place.keyAt(depth));
        Terms terms;
        for (const dsl::Operation &operation : operations ? *operations : dsl::Operations()) {
            if (operation.interfaceName() == interfaceName)
                terms.append({operation.shortName(), operation.plugin, operation.implementation,
                              operation.origin.range});
            else if (interfaceName.isEmpty()
                     && std::ranges::count(terms, operation.interfaceName(), &Term::name) == 0)
                terms.append({operation.interfaceName()});
        }
        return terms;
    }

    /// What declares the keys below the first `size` levels.
    const dsl::Schema *schemaAt(qsizetype size) const
    {
        qsizetype depth = inRelationship() ? 4 : 2;
        if (m_place.keyAt(0) != u"node_templates" || size <= depth)
            return nullptr;
        const dsl::Schema *schema = nullptr;
        if (m_place.keyAt(depth) == u"properties") {
            const dsl::Type *type = m_blueprint.nodeTypes.find(typeName());
            type = inRelationship() ? m_blueprint.relationshipTypes.find(typeName()) : type;
            schema = type ? &type->properties : nullptr;
        } else if (const dsl::Operations *operations = operationsUnder(m_place.keyAt(depth))) {
            const dsl::Operation *operation =
                operations->find(m_place.keyAt(depth + 1) + u'.' + m_place.keyAt(depth + 2));
            depth += 3;
            schema = operation && size > depth && m_place.keyAt(depth) == u"inputs" ? &operation->inputSchema
                                                                                    : nullptr;
        }
        const dsl::Blueprint *types = &m_blueprint;
        const dsl::Child *child = dsl::childOf(m_blueprint, m_place.keyAt(1));
        if (const qsizetype inputsDepth = childInputsPath({}).size();
            child && child->blueprint && size >= inputsDepth
            && at("/N/N/properties/resource_config/deployment/inputs(/.*)?")) {
            types = child->blueprint.get();
            schema = &types->inputs;
            depth = inputsDepth - 1;
        }
        while (schema && ++depth < size) {
            const dsl::PropertyDefinition *property = schema->find(m_place.keyAt(depth));
            schema = property ? fieldsOf(*types, *property) : nullptr;
        }
        return schema;
    }

    Terms functionArguments() const
    {
        const qsizetype size = m_place.levels.size();
        const Level inner = m_place.levels.value(size - 1);
        const QString name = m_place.keyAt(inner.isList ? size - 2 : size - 1);
        const auto call = dsl::asFunctionCall(Value().with(name, {}));
        if (!call)
            return {};
        Relatives relatives;
        if (inRelationship())
            relatives = {{}, m_place.keyAt(1), beside(4, "target")};
        else if (m_place.keyAt(0) == u"node_templates")
            relatives.self = m_place.keyAt(1);
        return argumentTerms(m_blueprint, call->function, inner.isList ? inner.earlierItems : QStringList(),
                             relatives, m_outside);
    }

    Terms relationshipTypes() const
    {
        const dsl::Node *target = m_blueprint.nodes.find(beside(4, "target"));
        Terms terms;
        for (const RelationshipChoice &choice :
             rankRelationshipTypes(m_blueprint, beside(2, "type"), target ? target->type : QString())) {
            const dsl::RelationshipType &type = *m_blueprint.relationshipTypes.find(choice.type);
            terms.append({type.name, {}, type.description, type.range});
        }
        return terms;
    }

    Terms inputGroups() const
    {
        Terms terms;
        for (const dsl::InputGroup &group : m_blueprint.inputGroups)
            terms.append({group.name, Tr::tr("group"), group.label, group.range});
        return terms;
    }

    Terms groups() const
    {
        Terms terms;
        for (const dsl::Group &group : m_blueprint.groups)
            terms.append({group.name, Tr::tr("group"), {}, group.range});
        return terms;
    }

    const dsl::Blueprint &m_blueprint;
    const Place &m_place;
    const OutsideKnowledge &m_outside;
    QString m_route;
};

const dsl::BlueprintFile *compiledFile(const dsl::Blueprint &blueprint, const SourceFile &file)
{
    const auto found = std::ranges::find(blueprint.files, file.path(), [](const dsl::BlueprintFile &each) {
        return each.document->file()->path();
    });
    return found == blueprint.files.end() ? nullptr : &*found;
}

Terms aliasTerms(const yaml::Document &document)
{
    constexpr qsizetype longestPreview = 400;
    Terms terms;
    for (const yaml::Node &node : document.nodes()) {
        if (node.anchor.isEmpty())
            continue;
        terms.append({u'*' + node.anchor,
                      Tr::tr("anchor"),
                      yaml::toYaml(node.value).left(longestPreview).trimmed(),
                      {document.file(), node.begin, node.begin + int(node.anchor.size()) + 1}});
    }
    return terms;
}

} // namespace

Terms termsAt(const dsl::Blueprint &blueprint, const SourceFile &file, const Place &place,
              const OutsideKnowledge &outside)
{
    if (place.word.startsWith(u'*') || (place.mayBeValue && place.keyAt(place.levels.size() - 1) == u"<<")) {
        const dsl::BlueprintFile *compiled = compiledFile(blueprint, file);
        return compiled ? aliasTerms(*compiled->document) : Terms();
    }
    const Guide guide(blueprint, place, outside);
    Terms terms = place.mayBeValue ? guide.values() : Terms();
    if (place.mayBeKey && terms.isEmpty()) {
        terms = guide.keys();
        terms.removeIf([&](const Term &term) { return place.siblings.contains(term.name); });
    }
    return terms;
}

std::optional<Term> termAt(const dsl::Blueprint &blueprint, const SourceFile &file, const Place &place,
                           const OutsideKnowledge &outside)
{
    if (place.word.isEmpty())
        return {};
    const Guide guide(blueprint, place, outside);
    if (guide.at("/imports/-")) {
        for (const dsl::BlueprintFile &imported : blueprint.files) {
            if (!imported.address.isEmpty() && imported.address == place.word.section("--", -1))
                return Term{place.word,
                            Tr::tr("import"),
                            imported.builtIn ? Tr::tr("Built in.") : imported.document->file()->path(),
                            {imported.document->file()}};
        }
    }
    const Terms terms = termsAt(blueprint, file, place, outside);
    if (const auto found = std::ranges::find(terms, place.word, &Term::name); found != terms.end())
        return *found;
    const bool isTask = blueprint.plugins.contains(place.word.section(u'.', 0, 0));
    if (place.mayBeValue && guide.isImplementation() && !isTask && !place.word.contains(u"://")) {
        const QString path = blueprint.resourcePath(place.word);
        return Term{place.word, Tr::tr("script"), path, {SourceFile::fromText(path, {})}};
    }
    return {};
}

} // namespace cyano::edit
