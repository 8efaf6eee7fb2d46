#pragma once

#include "core/blueprint/diff/difference.h"
#include "core/blueprint/layout/layout.h"
#include "ui/common/canvas/change_marks.h"
#include "ui/common/document/selection.h"

namespace cyano::ui {

/// One thing that differs: a node, an instance, a relationship, an input or the like.
struct DifferenceRow
{
    ChangeMark mark = ChangeMark::Changed;
    QString title;
    /// What it is: a type, or "Input".
    QString subtitle;
    /// What shows it in the picture, if anything does.
    Selection place;
    QString why;
    diff::ValueChanges values;
    SourceRange range;
    /// Of lost data.
    QString warning;
    /// A plugin's own account, such as a Terraform plan.
    QString detail;
};

/// Two versions of a blueprint in one picture.
struct Comparison
{
    dsl::BlueprintPtr before;
    dsl::BlueprintPtr after;
    /// `after`, with the nodes and relationships that only `before` has.
    dsl::BlueprintPtr merged;
    layout::LayoutPtr layout;
    ChangeMarks marks;
    QList<DifferenceRow> rows;
};

/// The newer blueprint with all that it has lost. A lost relationship follows those of its source that
/// remain.
dsl::BlueprintPtr mergeVersions(const dsl::Blueprint &before, const dsl::Blueprint &after);

/// The place among a node's relationships, in the merged blueprint, of the one that had this key before.
int placeOfOld(const Comparison &comparison, const QString &source, const dsl::RelationshipKey &key);

/// The nodes' marks alone, as the designer shows them.
QHash<QString, ChangeMark> nodeMarksOf(const diff::Difference &difference);

/// Everything but the layout. These two are for another thread.
Comparison compareVersions(const dsl::BlueprintPtr &before, const dsl::BlueprintPtr &after,
                           const diff::Difference &difference);
/// Each node of the newer version stays where `shown` or the arrangement has it, as far as there is room.
/// Containers that hide a change are opened.
void layOutComparison(Comparison &comparison, layout::Arrangement arrangement, layout::LayoutPtr shown = {});

/// Writes an SVG, PNG or PDF file, with a legend under the picture.
Result<> exportComparison(const Comparison &comparison, const QString &title, const QString &path);

} // namespace cyano::ui
