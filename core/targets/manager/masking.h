#pragma once

#include "core/base/value.h"

// A manager masks nothing, so what comes from it is judged by its looks before it is printed or stored here.

namespace cyano::manager {

/// True for `db_password`, but not for `secret_id` or `private_key_path`, which only say where a secret is.
bool isSecretName(const QString &name);
/// With `<hidden>` for each private key, each password within a text, and whatever has a secret's name.
Value withoutSecrets(const Value &value);

} // namespace cyano::manager
