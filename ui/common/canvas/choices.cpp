#include "ui/common/canvas/choices.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/type_catalog.h"

namespace cyano::ui {

namespace {

Choice choiceOf(const dsl::Blueprint &blueprint, const edit::RelationshipChoice &ranked)
{
    const bool fits = ranked.fit == edit::RelationshipChoice::Fit::Made;
    const dsl::RelationshipType *type = blueprint.relationshipTypes.find(ranked.type);
    return {ranked.type,
            ranked.type.section(u'.', -1),
            fits ? Tr::tr("best fit") : QString(),
            {ranked.isContainment ? QStringLiteral("container") : QStringLiteral("link"),
             fits ? Role::Accent : Role::SecondaryText},
            type && !type->description.isEmpty() ? type->description : ranked.type,
            ranked.refusal};
}

// Plugins offer one relationship under old and new names, which only their prefixes tell apart.
QList<Choice> withPrefixes(QList<Choice> choices)
{
    QHash<QString, int> uses;
    for (const Choice &choice : std::as_const(choices))
        ++uses[choice.title];
    QSet<QString> seen;
    for (Choice &choice : choices) {
        if (uses.value(choice.title) > 1 && (choice.note.isEmpty() || seen.contains(choice.title)))
            choice.note = choice.id.section(u'.', 0, -2);
        seen.insert(choice.title);
    }
    return choices;
}

} // namespace

QList<Choice> nodeChoices(const dsl::Blueprint &blueprint, const Refusal &refusal)
{
    // Asking about every node of a huge blueprint would stall; the command itself still refuses.
    const bool asks = refusal && blueprint.nodes.size() <= 400;
    QList<Choice> choices;
    for (const dsl::Node &node : blueprint.nodes) {
        const Result<> allowed = asks ? refusal(node.name) : Result<>();
        choices.append(
            {node.name, node.name, layout::shortTypeName(node.type), theme::glyphForType(node.typeHierarchy),
             node.container.isEmpty() ? node.type : Tr::tr("%1, in %2").arg(node.type, node.container),
             allowed ? QString() : allowed.error()});
    }
    std::ranges::stable_partition(choices, [](const Choice &choice) { return choice.refusal.isEmpty(); });
    return choices;
}

QList<Choice> typeChoices(const QList<TypeEntry> &types)
{
    QList<Choice> choices;
    for (const TypeEntry &entry : types) {
        if (entry.kind == TypeEntry::Kind::Older)
            continue;
        choices.append(
            {entry.type, entry.title,
             entry.import.isEmpty() ? entry.origin() : Tr::tr("%1, not imported").arg(entry.source),
             entry.glyph, entry.description.isEmpty() ? entry.type : entry.description});
    }
    return choices;
}

QList<Choice> relationshipChoices(const dsl::Blueprint &blueprint, const QString &source,
                                  const QString &target)
{
    QList<Choice> choices;
    for (const edit::RelationshipChoice &ranked : edit::rankRelationships(blueprint, source, target))
        choices.append(choiceOf(blueprint, ranked));
    return withPrefixes(choices);
}

QList<Choice> retypeChoices(const dsl::Blueprint &blueprint, const dsl::Node &source, int index)
{
    const dsl::Relationship &relationship = source.relationships.at(index);
    const dsl::Node *target = blueprint.nodes.find(relationship.target);
    QList<Choice> choices;
    for (edit::RelationshipChoice ranked :
         edit::rankRelationshipTypes(blueprint, source.type, target ? target->type : QString())) {
        if (ranked.type == relationship.type)
            continue;
        if (ranked.isContainment) {
            if (const auto edits = edit::retypeRelationship(blueprint, source.name, index, ranked.type);
                !edits)
                ranked.refusal = edits.error();
        }
        choices.append(choiceOf(blueprint, ranked));
    }
    std::ranges::stable_partition(choices, [](const Choice &choice) { return choice.refusal.isEmpty(); });
    return withPrefixes(choices);
}

} // namespace cyano::ui
