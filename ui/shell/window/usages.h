#pragma once

namespace cyano::ui {

struct Views;

/// Lists where the blueprint's files use the name at the source's cursor, or else what is selected. Choosing
/// a place shows it.
void findUsages(const Views &views);

} // namespace cyano::ui
