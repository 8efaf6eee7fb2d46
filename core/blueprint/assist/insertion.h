#pragma once

#include "core/blueprint/edit/vocabulary.h"

namespace cyano::assist {

/// What choosing a completion puts in place of the word that ends at `wordEnd`. A key gets its colon.
inline QString insertionOf(const edit::Term &term, const SourceFile &file, int wordEnd)
{
    const bool needsColon = term.isKey && !QStringView(file.text()).mid(wordEnd).startsWith(u':');
    return needsColon ? term.name + ": " : term.name;
}

} // namespace cyano::assist
