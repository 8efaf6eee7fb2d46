#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::yaml {

/// The entries of one top-level section, such as some node templates, that hold all that an edit changed.
struct ChangedEntries
{
    /// A block mapping of the earlier document, and the run [first, last) of its children.
    const Node *section = nullptr;
    size_t first = 0;
    size_t last = 0;
    /// Their whole lines in the earlier text.
    int begin = 0;
    int end = 0;
    /// How much longer those lines are now.
    int growth = 0;
};

/// Nothing if the change reaches outside one section's entries.
std::optional<ChangedEntries> findChangedEntries(const Document &earlier, const QString &text);

} // namespace cyano::yaml
