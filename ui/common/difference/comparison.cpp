#include "ui/common/difference/comparison.h"

#include "core/base/tr.h"
#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/export.h"
#include "ui/common/canvas/looks.h"

namespace cyano::ui {

namespace {

using Aspect = diff::ValueChange::Aspect;

bool changes(const diff::NodeChange &node, Aspect aspect)
{
    return std::ranges::find(node.values, aspect, &diff::ValueChange::aspect) != node.values.end();
}

ChangeMark markOfKind(diff::Kind kind)
{
    return kind == diff::Kind::Added     ? ChangeMark::Added
           : kind == diff::Kind::Removed ? ChangeMark::Removed
                                         : ChangeMark::Changed;
}

ChangeMark markOfNode(const diff::NodeChange &node)
{
    if (node.kind != diff::Kind::Changed)
        return markOfKind(node.kind);
    if (changes(node, Aspect::Type) || changes(node, Aspect::Container))
        return ChangeMark::Replaced;
    return node.values.isEmpty() ? ChangeMark::Relinked : ChangeMark::Changed;
}

QString whyOfKind(diff::Kind kind)
{
    return kind == diff::Kind::Added     ? Tr::tr("Only the newer version has it.")
           : kind == diff::Kind::Removed ? Tr::tr("Only the older version has it.")
                                         : QString();
}

QString whyOfNode(const diff::NodeChange &node)
{
    if (changes(node, Aspect::Type))
        return Tr::tr("It has another type, so it cannot be changed in place.");
    if (changes(node, Aspect::Container))
        return Tr::tr("It is in another container, so it cannot be changed in place.");
    return markOfNode(node) == ChangeMark::Relinked ? Tr::tr("Only its relationships differ.")
                                                    : whyOfKind(node.kind);
}

void addNodeRows(Comparison &comparison, const diff::NodeChange &node)
{
    comparison.rows.append({markOfNode(node), node.name, layout::shortTypeName(node.type),
                            Selection{.nodes = {node.name}}, whyOfNode(node), node.values, node.range});
    const dsl::Node &drawn = *comparison.merged->nodes.find(node.name);
    for (const diff::RelationshipChange &link : node.relationships) {
        const ChangeMark mark = link.kind == diff::Kind::Added     ? ChangeMark::Linked
                                : link.kind == diff::Kind::Removed ? ChangeMark::Unlinked
                                                                   : ChangeMark::Relinked;
        const int index =
            link.after.isNull() ? placeOfOld(comparison, node.name, link.before) : drawn.indexOf(link.after);
        const bool isNesting =
            link.name == drawn.container && drawn.relationships.value(index).isContainment();
        if (isNesting && node.kind != diff::Kind::Changed)
            continue;
        if (!isNesting)
            comparison.marks.wires.insert({node.name, index}, mark);
        comparison.rows.append(
            {mark, QStringLiteral("%1 → %2").arg(node.name, link.name), relationshipLabel(link.type),
             isNesting ? Selection{.nodes = {node.name}} : Selection{.edges = {{node.name, index}}},
             whyOfKind(link.kind), link.values, link.range});
    }
}

} // namespace

dsl::BlueprintPtr mergeVersions(const dsl::Blueprint &before, const dsl::Blueprint &after)
{
    const auto merged = std::make_shared<dsl::Blueprint>(after);
    merged->diagnostics.clear();
    for (const dsl::Node &old : before.nodes) {
        const qsizetype index = after.nodes.indexOf(old.name);
        if (index < 0) {
            merged->nodes.insert(old);
            // Or it would be drawn as an import, if the older version's main file had another name.
            merged->nodes.edit(merged->nodes.size() - 1).range = {};
            continue;
        }
        for (const auto &[was, is] : diff::pairRelationships(old, after.nodes.at(index))) {
            if (!is)
                merged->nodes.edit(index).relationships.append(*was);
        }
    }
    return merged;
}

int placeOfOld(const Comparison &comparison, const QString &source, const dsl::RelationshipKey &key)
{
    const dsl::Node *old = comparison.before->nodes.find(source);
    const dsl::Node *remaining = comparison.after->nodes.find(source);
    if (!old || !remaining)
        return old ? old->indexOf(key) : -1;
    // The pairs are in the order of the merged node's relationships.
    const auto pairs = diff::pairRelationships(*old, *remaining);
    const auto found =
        std::ranges::find_if(pairs, [&](const auto &pair) { return pair.first && pair.first->key == key; });
    return found == pairs.end() ? -1 : int(found - pairs.begin());
}

QHash<QString, ChangeMark> nodeMarksOf(const diff::Difference &difference)
{
    QHash<QString, ChangeMark> marks;
    for (const diff::NodeChange &node : difference.nodes)
        marks.insert(node.name, markOfNode(node));
    return marks;
}

Comparison compareVersions(const dsl::BlueprintPtr &before, const dsl::BlueprintPtr &after,
                           const diff::Difference &difference)
{
    Comparison comparison{before, after, mergeVersions(*before, *after)};
    comparison.marks = {.nodes = nodeMarksOf(difference), .isSubject = true};
    for (const diff::NodeChange &node : difference.nodes)
        addNodeRows(comparison, node);

    const auto addRows = [&](const QList<diff::ItemChange> &items, const QString &kind) {
        for (const diff::ItemChange &item : items) {
            const bool isGroup = &items == &difference.groups && item.kind != diff::Kind::Removed;
            comparison.rows.append({markOfKind(item.kind), item.name, kind,
                                    isGroup ? Selection{.groups = {item.name}} : Selection(),
                                    whyOfKind(item.kind), item.values, item.range});
        }
    };
    addRows(difference.inputs, Tr::tr("Input"));
    addRows(difference.outputs, Tr::tr("Output"));
    addRows(difference.capabilities, Tr::tr("Capability"));
    addRows(difference.groups, Tr::tr("Group"));
    addRows(difference.workflows, Tr::tr("Workflow"));
    addRows(difference.plugins, Tr::tr("Plugin"));
    addRows(difference.settings, Tr::tr("Setting"));
    return comparison;
}

void layOutComparison(Comparison &comparison, layout::Arrangement arrangement, layout::LayoutPtr shown)
{
    if (!shown)
        shown = layout::layOut(*comparison.after, arrangement);
    const OrderedMap<dsl::Node> &nodes = comparison.merged->nodes;
    for (const QString &name : comparison.marks.nodes.keys()) {
        for (const dsl::Node *node = nodes.find(name); node; node = nodes.find(node->container))
            arrangement.collapsed.remove(node->container);
    }
    arrangement.generation = shown->generation;
    comparison.layout = layout::layOut(*comparison.merged, arrangement, shown.get());
}

Result<> exportComparison(const Comparison &comparison, const QString &title, const QString &path)
{
    QStringList undrawn;
    for (const DifferenceRow &row : comparison.rows) {
        if (row.place.nodes.isEmpty() && row.place.edges.isEmpty())
            undrawn.append(QStringLiteral("%1 %2: %3").arg(row.subtitle, row.title, wordFor(row.mark)));
    }
    constexpr qsizetype mostListed = 8;
    if (undrawn.size() > mostListed)
        undrawn = undrawn.first(mostListed) << Tr::tr("And %1 more.").arg(undrawn.size() - mostListed);
    if (comparison.rows.isEmpty())
        undrawn.append(Tr::tr("Nothing differs."));
    return exportPicture(comparison.merged, comparison.layout, path, {comparison.marks, title, undrawn});
}

} // namespace cyano::ui
