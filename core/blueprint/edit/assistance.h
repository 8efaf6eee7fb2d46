#pragma once

#include "core/blueprint/edit/place.h"
#include "core/blueprint/edit/vocabulary.h"

// Help with typing. The text may be newer than the blueprint, and need not be YAML.

namespace cyano::edit {

/// All that would make sense at a place, whatever has been typed of it.
Terms termsAt(const dsl::Blueprint &blueprint, const SourceFile &file, const Place &place,
              const OutsideKnowledge &outside = {});

/// What the word at a place names. For an import or a script, `definition` is the start of its file, which
/// for a script has not been read.
std::optional<Term> termAt(const dsl::Blueprint &blueprint, const SourceFile &file, const Place &place,
                           const OutsideKnowledge &outside = {});

} // namespace cyano::edit
