#pragma once

#include "core/base/value.h"

#include <functional>

// In a "sealed" value each secret is replaced by a reference to it. Nothing here needs the keychain.

namespace cyano::secrets {

/// Begins every reference. It is for private use, and is escaped where a text has it.
inline constexpr QChar referenceMark(0xE000);

/// To one of a secret's `numberedSpellings`.
QString reference(const QString &name, qsizetype spelling);
QString escapedMark();
/// Begins a sealed text that was a number.
QString numberPrefix();

QString replaceReferences(const QString &text, const std::function<QString(const QString &, int)> &replace);
Value convertScalars(const Value &value, const std::function<Value(const Value &)> &convert,
                     const std::function<Value(const Value &)> &convertKey);

/// For showing to people: `<secret:NAME>` in place of each reference.
Value hide(const Value &sealed);
/// Undoes `hide` in a value that a person has edited, as far as `original` tells how. Both are sealed.
Value restoreHidden(const Value &edited, const Value &original);
/// What people call it.
QString labelOf(const QString &name);
QString placeholder(const QString &name);
QStringList secretsReferredTo(const Value &sealed);

} // namespace cyano::secrets
