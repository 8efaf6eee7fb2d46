#pragma once

#include "ui/designer/inspector/form.h"

// The rows of what a blueprint defines by name: inputs, outputs, types and their properties.

namespace cyano::ui {

/// A mapping from names to definitions, such as `inputs`.
struct Listing
{
    yaml::Path path;
    QString adderText;
    /// What a new one starts as, and the field that then gets the focus.
    Value starter;
    QString firstField;
    std::function<void(Form &, const yaml::Path &, int depth)> addFields;
    /// The field that sums one up.
    QString summaryField;
    int depth = 0;
};

/// A section is gathered from all of the author's own files, under the blueprint's names.
Value listedAt(const Form &form, const yaml::Path &path);
void addListing(Form &form, const Listing &listing);
/// Says whether it is open.
bool addHeading(Form &form, const QString &id, const QString &label, int depth = 0);

/// Of an input or a type's property.
void addDeclaration(Form &form, const yaml::Path &path, int depth);
void addOutput(Form &form, const yaml::Path &path, int depth);

/// Asks first if anything relies on the definition or the import.
void removeDefinition(FormState *state, const Slot &slot);

} // namespace cyano::ui
