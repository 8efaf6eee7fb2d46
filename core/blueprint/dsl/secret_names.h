#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QSet>

// Tells a secret's value from a secret's name.

namespace cyano::dsl {

/// Whether a key, property or input of this name can be expected to hold a password, key or token.
bool isNamedLikePassword(const QString &name);

/// What a blueprint gives to `get_secret`, directly or through properties.
struct SecretNames
{
    /// The inputs of type `secret_key`, and those whose only use is to name a secret.
    QSet<QString> inputs;
    /// The text in those places, and in those inputs' defaults, each with its range.
    ValueList written;
};

SecretNames findSecretNames(const Blueprint &blueprint);

} // namespace cyano::dsl
