#pragma once

#include "core/blueprint/edit/script_users.h"
#include "core/blueprint/edit/vocabulary.h"

// Help with typing a shell, PowerShell or Python script, in its own file or where inlineScriptAt() finds one.
// The blueprint may be empty, or not use the script: only the fixed words of `ctx` are known then.

namespace cyano::edit {

struct ScriptCompletion
{
    /// The whole word that a term replaces.
    int begin = 0;
    int end = 0;
    /// All that would make sense there, whatever has been typed of it. See matching().
    Terms terms;
};

/// The words of `ctx`, with the properties and runtime properties of the nodes that run the script, and the
/// inputs of their operations. A term that only some of those have says which.
ScriptCompletion completeScript(const dsl::Blueprint &blueprint, const SourceFile &script, int offset,
                                const OutsideKnowledge &outside = {});

/// What the word at an offset names.
std::optional<Term> scriptTermAt(const dsl::Blueprint &blueprint, const SourceFile &script, int offset,
                                 const OutsideKnowledge &outside = {});

} // namespace cyano::edit
