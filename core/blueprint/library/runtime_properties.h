#pragma once

#include "core/base/ordered_map.h"

namespace cyano::library {

struct RuntimeProperty
{
    QString name;
    /// One line.
    QString description;
};

/// What instances of a type are known to have once installed; scripts may add any others.
/// The hierarchy lists the root first, as dsl::Type does.
OrderedMap<RuntimeProperty> knownRuntimeProperties(const QStringList &typeHierarchy);

} // namespace cyano::library
