#pragma once

#include "core/deployment/model/update.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

/// Both put `<secret:NAME>` in place of each typed password, and of each secret that the vault knows.
void hideSecrets(diff::Difference &difference, const secrets::Vault &vault);
void hideSecrets(model::PlannedChanges &changes, const secrets::Vault &vault);

} // namespace cyano::engine
