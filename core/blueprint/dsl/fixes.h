#pragma once

#include "core/blueprint/dsl/context.h"

// Quick fixes that several passes offer. Each adds nothing if its edit cannot be made.
// A fix is safe only if it leaves every value as it is, or mends an error that can be read in one way only.

namespace cyano::dsl {

inline const QString compatAddress = QStringLiteral(
    "https://raw.githubusercontent.com/cloudify-cosmo/cloudify-openstack-plugin/3.1.0/compat.yaml");

/// Puts a plain scalar in quotes.
void offerQuotes(Diagnostic &diagnostic, const SourceRange &scalar);
/// Replaces a value with YAML text.
void offerText(Diagnostic &diagnostic, const QString &title, const SourceRange &range, const QString &text,
               bool safe = false);
/// Adds an import to the main file.
void offerImport(const Context &context, Diagnostic &diagnostic, const QString &address);
/// Puts these imports in the place of one.
void offerImportsInstead(const Context &context, Diagnostic &diagnostic, const QString &title,
                         const SourceRange &line, const QStringList &addresses);
/// Sets a key of the mapping that the key at `owner` holds, or would hold.
void offerEntry(const Context &context, Diagnostic &diagnostic, const QString &title,
                const SourceRange &owner, const QStringList &keys, const Value &value);
/// Appends to the list under a key of that mapping.
void offerItem(const Context &context, Diagnostic &diagnostic, const QString &title, const SourceRange &owner,
               const QString &key, const Value &item);
/// Removes the list item or the entry that starts at the range.
void offerRemoval(const Context &context, Diagnostic &diagnostic, const QString &title,
                  const SourceRange &range, bool safe = false);
/// What mends one use of an anchor may change another, so no fix of an error under one stays safe.
void distrustSharedFixes(Blueprint &blueprint);

} // namespace cyano::dsl
