#pragma once

#include "ui/common/document/selection.h"
#include "ui/common/theme/icons.h"
#include "ui/designer/inspector/form_state.h"

namespace cyano::ui {

/// All that the inspector shows of one selection.
struct Page
{
    /// Tells one selected thing from another, and its first word their kinds.
    QString subject;
    theme::Glyph glyph;
    QString title;
    /// Empty if the title cannot be changed.
    std::function<void(const QString &)> rename;
    QString subtitle;
    /// Where clicking the subtitle leads.
    SourceRange definition;
    QStringList tabs;
    /// Of the tab that was asked for.
    QList<Row> rows;
    bool isReadOnly = false;
    /// The node whose type the header offers to change, if any.
    QString retypedNode;
};

Page nodePage(FormState *state, const dsl::Node &node, int tab);
/// Of a node that an opened Component shows, by its name in the picture.
Page innerNodePage(FormState *state, const dsl::Node &node);
Page relationshipPage(FormState *state, const dsl::Node &source, int index, int tab);
Page groupPage(FormState *state, const dsl::Group &group);
/// Nothing if the blueprint has no such definition.
std::optional<Page> definitionPage(FormState *state, const DefinitionId &id, int tab);
Page selectionPage(FormState *state, const Selection &selection);
Page blueprintPage(FormState *state, int tab);

} // namespace cyano::ui
