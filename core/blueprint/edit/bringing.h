#pragma once

#include "core/blueprint/edit/attachments.h"
#include "core/blueprint/yaml/draft.h"

namespace cyano::edit {

/// What pasted nodes need that their new blueprint lacks.
struct Brought
{
    /// Of the clipping, each after those that it needs.
    QList<Need> definitions;
    QStringList imports;
    QList<NewFile> files;
    /// A sentence for each type or script that got another name.
    QStringList renamings;
};

/// Works out what to bring. A type or a script whose name means something else in the blueprint gets a
/// number, and the clipping is changed to match.
Result<Brought> settleNeeds(yaml::Draft &clipping, const dsl::Blueprint &blueprint,
                            const Attachments &attachments, const UnsavedTexts &unsaved);

} // namespace cyano::edit
