#pragma once

#include "core/blueprint/dsl/blueprint.h"

// What some node templates rely on, so that it can go with them to another blueprint.

namespace cyano::edit {

struct Need
{
    /// `node_types`, `relationships`, `data_types`, `inputs` or `plugins`.
    QString section;
    QString name;

    bool operator==(const Need &) const = default;
};

/// Gives a definition whose own needs are to be followed, or else nothing.
using Definitions = std::function<std::optional<Value>(const Need &)>;

/// Takes a map from names to templates. Each need comes once, after those that it has itself.
QList<Need> needsOf(const Value &templates, const Definitions &definitions);

/// The mappings, properties and inputs of a template or a type that may be the paths of scripts, playbooks,
/// templates or Terraform modules.
QStringList pathsNamedBy(const Value &definition);

/// As it is written, with the names that its file's namespace gives.
std::optional<Value> definitionIn(const dsl::Blueprint &blueprint, const Need &need);

} // namespace cyano::edit
