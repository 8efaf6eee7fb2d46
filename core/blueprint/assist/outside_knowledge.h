#pragma once

#include "core/blueprint/edit/vocabulary.h"

namespace cyano::assist {

/// Known runtime properties, the names of stored secrets and the library's plugins, each read only if asked
/// for.
edit::OutsideKnowledge outsideKnowledge();

} // namespace cyano::assist
