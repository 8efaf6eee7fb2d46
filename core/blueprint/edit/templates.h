#pragma once

#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/fragment.h"
#include "core/blueprint/yaml/path.h"

// Edits of node templates that need only the file, with no types or imports. Both the gestures and
// `cyano edit` come down to these.

namespace cyano::edit {

/// Adds the imports that are missing, and the version and base types that a new file lacks.
void addPreamble(yaml::Draft &draft, QStringList imports);

bool hasTemplate(const yaml::Document &document, const QString &name);

/// Takes a map from names to templates.
Result<TextEdits> addTemplates(const yaml::Document &document, const yaml::Fragment &templates);

/// With the relationships and group memberships that name them, even if they are in another file.
Result<TextEdits> removeTemplates(const yaml::Document &document, const QStringList &names);

/// With every reference in the file.
Result<TextEdits> renameTemplates(const yaml::Document &document, const QHash<QString, QString> &renamed);

yaml::Path relationshipsPath(const QString &source);
yaml::Fragment relationshipItem(const QString &type, const QString &target);

Result<TextEdits> appendRelationship(const yaml::Document &document, const QString &source,
                                     const QString &type, const QString &target);

/// Takes the paths of items. A node that loses them all loses its `relationships` key too.
Result<TextEdits> removeRelationshipItems(const yaml::Document &document, const QList<yaml::Path> &items);

} // namespace cyano::edit
