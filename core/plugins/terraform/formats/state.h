#pragma once

#include "core/base/value.h"

// Terraform's state, as its file or `state pull` has it, and the addresses in it.

namespace cyano::terraform {

inline const QString hiddenValue = QStringLiteral("(sensitive value)");

/// `module.a.aws_instance.web` for `module.a["x"].aws_instance.web[0]`.
QString withoutKeys(const QString &address);
/// `aws_instance` for the same.
QString typeOf(const QString &address);

/// The managed instances of a list or map of the state's resources, by address.
ValueMap managedObjects(const Value &resources);

/// The `sensitive_values` of each instance in a state as `show -json` gives it, by address. Only they tell
/// what a provider's schema calls sensitive.
ValueMap sensitiveMasks(const Value &shown);
/// The sensitive strings of its data sources.
QStringList sensitiveData(const Value &shown);

/// Whether the plan that was applied has all of those marks already, in its changes and its prior state.
bool planMarksAll(const Value &state, const Value &plan);

/// The state's resources by name, as Cloudify's plugin lists them; one whose name is taken goes by its
/// address. Hidden are the attributes that the state, its `shown` form or the plan calls sensitive, and any
/// that holds a secret.
ValueMap publicResources(const Value &state, const Value &shown, const Value &plan,
                         const QStringList &secrets);

/// `mask` has the value's shape, with true for each part to hide.
Value hideMasked(const Value &value, const Value &mask);
/// The strings of `clear` that `shown` hides. A provider may repeat one in an attribute that bears no mark.
QStringList stringsHidden(const Value &clear, const Value &shown);
Value hideSecrets(const Value &value, const QStringList &secrets);
/// All of its strings that are not empty, at any depth.
QStringList stringsIn(const Value &value);

} // namespace cyano::terraform
