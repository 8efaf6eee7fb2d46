#pragma once

#include "core/blueprint/edit/vocabulary.h"

namespace cyano::edit {

/// The fixed words that may follow these steps from `ctx`, spelt with underscores.
Terms ctxTerms(const QStringList &steps, bool isPython);

} // namespace cyano::edit
