#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/layout.h"
#include "ui/common/canvas/change_marks.h"

namespace cyano::ui {

/// What makes a picture one of a difference. It is written under the picture, unless it has no title.
struct Legend
{
    ChangeMarks marks;
    QString title;
    QStringList notes;
};

/// Draws the topology into an SVG, PNG or PDF file, as its suffix says. It needs a theme, but no window, and
/// can run on any thread.
Result<> exportPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout,
                       const QString &path, const Legend &legend = {});

} // namespace cyano::ui
