#pragma once

#include "core/blueprint/dsl/blueprint.h"

// The built-in utilities plugin has only keys and cloud-init. These tell when the real one is needed.

namespace cyano::dsl {

inline const QString utilitiesPackage = QStringLiteral("cloudify-utilities-plugin");

/// Whether the real plugin has a type of this name, and the blueprint imports the built-in one.
bool isOmittedUtility(const Blueprint &blueprint, const QString &type);

/// Whether the blueprint uses such a type, or maps something to code that only the real plugin has. The
/// answer holds even while other imports are missing.
bool outgrowsBuiltInUtilities(const Blueprint &blueprint);

} // namespace cyano::dsl
