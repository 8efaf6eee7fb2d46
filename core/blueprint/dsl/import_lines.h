#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// One item of a file's `imports`.
struct ImportLine
{
    /// The importing file's index in Blueprint::files.
    int importer = 0;
    /// The namespace written on this line, with its `--`, or empty.
    QString prefix;
    QString address;
    SourceRange range;
    /// What it gives to the imported plugin.
    ValueMap properties;

    bool isBlueprint() const { return address.startsWith(u"blueprint:"); }
};

/// The well-formed imports of a file; the others are reported.
QList<ImportLine> readImportLines(Context &context, int importer);

/// The imported sections, with the line's properties as the values of their plugins' properties.
Value applyPluginProperties(Context &context, const ImportLine &line, const Value &sections);

/// Notes that what the import would have defined is unknown.
void markImportLost(Context &context, const QString &address);

} // namespace cyano::dsl
