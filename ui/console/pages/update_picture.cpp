#include "ui/console/pages/update_picture.h"

#include "core/base/tr.h"
#include "core/blueprint/diff/hidden_values.h"
#include "core/blueprint/layout/metrics.h"
#include "core/targets/shown_update.h"
#include "ui/common/canvas/looks.h"

#include <QDir>

namespace cyano::ui {

namespace {

using PlannedAction = model::PlannedChange::Action;

ChangeMark markOfPlanned(const model::PlannedChange &change)
{
    switch (change.action) {
    case PlannedAction::Add:
        return ChangeMark::Added;
    case PlannedAction::Remove:
        return ChangeMark::Removed;
    case PlannedAction::Replace:
        return ChangeMark::Replaced;
    case PlannedAction::Link:
        return ChangeMark::Linked;
    case PlannedAction::Unlink:
        return ChangeMark::Unlinked;
    case PlannedAction::Update:
        break;
    }
    return ChangeMark::Updated;
}

/// A link that is shown by nesting has no wire, so its source stands in.
Selection placeOfPlanned(const Comparison &comparison, const model::PlannedChange &change)
{
    const dsl::Node *node = comparison.merged->nodes.find(change.node);
    if (!node)
        return {};
    if (!change.isOfLink())
        return {.nodes = {change.node}};
    const int index = change.action == PlannedAction::Unlink
                          ? placeOfOld(comparison, change.node, change.relationship)
                          : node->indexOf(change.relationship);
    if (index < 0 || (change.targetNode == node->container && node->relationships.at(index).isContainment()))
        return {.nodes = {change.node}};
    return {.edges = {{change.node, index}}};
}

QString titleOfPlanned(const model::PlannedChange &change)
{
    QString title = change.instanceId.isEmpty() ? change.node : change.instanceId;
    if (change.isOfLink())
        title += QStringLiteral(" → ") + (change.targetId.isEmpty() ? change.targetNode : change.targetId);
    return title;
}

DifferenceRow rowOfPlanned(const Comparison &comparison, const model::PlannedChange &change)
{
    const dsl::Node *node = comparison.merged->nodes.find(change.node);
    const QString title = titleOfPlanned(change);
    const QString subtitle = change.isOfLink() ? relationshipLabel(change.relationshipType)
                             : node            ? layout::shortTypeName(node->type)
                                               : change.node;
    return {markOfPlanned(change),
            title,
            subtitle,
            placeOfPlanned(comparison, change),
            change.reason,
            targets::changedValuesOf(change),
            change.range,
            change.warning,
            change.detail};
}

/// What happens in the children of one instance, at any depth. The picture shows each as that instance's
/// node.
QList<DifferenceRow> rowsOfChild(const model::UpdatePreview &child, const model::UpdatePreview &parent,
                                 const QString &above, const Selection &place)
{
    const QString path =
        child.deploymentId.isEmpty() ? layout::innerName(above, child.parentNode) : child.deploymentId;
    const QString where = targets::isSharedBy(child, parent) ? Tr::tr("In the on-demand deployment of %1")
                          : child.before                     ? Tr::tr("In the child of %1")
                                                             : Tr::tr("In the new child of %1");
    QList<DifferenceRow> rows;
    for (const model::PlannedChange &change : child.changes) {
        rows.append({markOfPlanned(change), layout::innerName(path, titleOfPlanned(change)),
                     where.arg(child.parentNode), place, change.reason, targets::changedValuesOf(change),
                     change.range, change.warning, change.detail});
    }
    for (const model::UpdatePreview &below : child.children)
        rows += rowsOfChild(below, child, path, place);
    return rows;
}

/// A node has the mark of the gravest thing that happens to one of its instances.
QHash<QString, ChangeMark> marksOfPlanned(const model::PlannedChanges &changes)
{
    QHash<QString, ChangeMark> marks;
    for (const model::PlannedChange &change : changes) {
        ChangeMark mark = change.isOfLink() ? ChangeMark::Relinked : markOfPlanned(change);
        // A node that only gains or loses instances is neither new nor a ghost.
        if (mark == ChangeMark::Added || mark == ChangeMark::Removed)
            mark = ChangeMark::Changed;
        marks.insert(change.node, std::min(mark, marks.value(change.node, mark)));
    }
    return marks;
}

/// A value that was typed into a form has a place, but in no file.
void dropLinksToTypedValues(Comparison &comparison)
{
    const auto isInFile = [&](const SourceRange &range) {
        return QDir::isAbsolutePath(range.path()) || comparison.before->fileOf(range)
               || comparison.after->fileOf(range);
    };
    for (DifferenceRow &row : comparison.rows) {
        for (diff::ValueChange &value : row.values) {
            if (value.range.isValid() && !isInFile(value.range))
                value.range = {};
        }
    }
}

void layOutAsSaved(Comparison &comparison)
{
    const Result<layout::Arrangement> saved =
        layout::readSidecar(comparison.after->document().file()->path());
    layOutComparison(comparison, saved ? *saved : layout::Arrangement());
}

} // namespace

Comparison drawUpdate(const model::UpdatePreview &preview)
{
    Comparison comparison = compareVersions(preview.before, preview.after, preview.difference);
    const QHash<QString, ChangeMark> planned = marksOfPlanned(preview.changes);
    ChangeMarks &marks = comparison.marks;
    const auto comesOrGoes = [](ChangeMark mark) {
        return mark == ChangeMark::Added || mark == ChangeMark::Removed;
    };
    for (ChangeMark &mark : marks.nodes)
        mark = comesOrGoes(mark) ? mark : ChangeMark::Changed;
    for (auto it = planned.cbegin(); it != planned.cend(); ++it) {
        if (!comesOrGoes(marks.nodes.value(it.key())) && comparison.merged->nodes.contains(it.key()))
            marks.nodes.insert(it.key(), *it);
    }

    const QList<DifferenceRow> written = std::exchange(comparison.rows, {});
    QSet<std::pair<QString, int>> plannedWires;
    for (const model::PlannedChange &change : preview.changes) {
        comparison.rows.append(rowOfPlanned(comparison, change));
        for (const EdgeId &edge : std::as_const(comparison.rows.last().place.edges)) {
            plannedWires.insert({edge.source, edge.index});
            marks.wires.insert({edge.source, edge.index},
                               marks.wires.value({edge.source, edge.index}, ChangeMark::Relinked));
        }
    }
    for (const model::UpdatePreview &child : preview.children)
        comparison.rows += rowsOfChild(child, preview, {}, {.nodes = {child.parentNode}});
    for (DifferenceRow row : written) {
        const EdgeId edge = row.place.edges.value(0);
        const QString node = row.place.nodes.value(0);
        if (planned.contains(node) || plannedWires.contains({edge.source, edge.index}))
            continue;
        if (!node.isEmpty()) {
            row.mark = marks.nodes.value(node);
            row.why = Tr::tr("The new revision records it, and no instance is touched.");
        }
        comparison.rows.append(row);
    }
    dropLinksToTypedValues(comparison);
    layOutAsSaved(comparison);
    return comparison;
}

Comparison drawRevisions(const model::Revision &before, const model::Revision &after,
                         const diff::Difference &difference)
{
    Comparison comparison = compareVersions(before.blueprint, after.blueprint, difference);
    diff::HiddenValues hidden;
    hidden.learnFrom(*before.blueprint);
    hidden.learnFrom(*after.blueprint);
    for (const Entry &input : after.inputs) {
        const Entry *old = before.inputs.find(input.name);
        if (!old || old->value == input.value)
            continue;
        const diff::ValueChange change{.path = {input.name},
                                       .before = hidden.shown(old->value, {input.name}),
                                       .after = hidden.shown(input.value, {input.name})};
        comparison.rows.append(
            {.title = input.name, .subtitle = Tr::tr("Input's value"), .values = {change}});
    }
    dropLinksToTypedValues(comparison);
    layOutAsSaved(comparison);
    return comparison;
}

} // namespace cyano::ui
