#pragma once

#include "core/blueprint/dsl/components.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/vocabulary.h"
#include "core/blueprint/yaml/fragment.h"
#include "core/blueprint/yaml/path.h"

namespace cyano::edit {

/// The template of a Component: of a library's blueprint if the reference has no archive.
yaml::Fragment componentTemplate(const dsl::Blueprint &parent, const dsl::ChildReference &child,
                                 const yaml::Fragment &inputs);

/// Fails if the blueprint's base types are too old to have Components.
Result<> checkHasComponents(const dsl::Blueprint &blueprint);

/// Adds a Component that is named after its blueprint.
Result<Addition> addComponent(const dsl::Blueprint &blueprint, const dsl::ChildReference &child,
                              const QString &container = {});

/// Where a Component gives its child's inputs.
yaml::Path childInputsPath(const QString &node);

/// What may follow the `earlier` arguments of `get_capability`.
Terms capabilityArgumentTerms(const dsl::Blueprint &blueprint, const QStringList &earlier);
/// What `get_attribute` finds below a path of a Component's runtime properties.
Terms componentAttributeTerms(const dsl::Blueprint &blueprint, const dsl::Node &node,
                              const QStringList &path);

} // namespace cyano::edit
