#pragma once

#include <QString>

// What can be told from an import's address alone.

namespace cyano::library {

inline const QString baseTypesAddress = QStringLiteral("cloudify/types/types.yaml");

/// Whether it is an http or https address.
bool isUrl(const QString &address);

/// The resource path of the base types or of compat.yaml, if this is one of their usual addresses.
QString builtInFileAt(const QString &address);

/// The `plugin:` import that means the same, if this is a usual address of a built-in plugin's YAML.
QString pluginImportAt(const QString &address);

/// For the address of a page that shows a file, as on GitHub, the address of the file itself.
QString rawAddressOf(const QString &address);

} // namespace cyano::library
