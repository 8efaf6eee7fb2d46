#pragma once

#include "ui/shell/window/finder.h"

// What the finder offers of a blueprint.

namespace cyano::ui {

class DesignPage;

/// The active blueprint's nodes, inputs, outputs, own types and files, and the types that can be added.
QList<Findable> blueprintFindables(DesignPage *page);

/// Calls back with the other files in and below its folder, once another thread has listed them.
void findFolderFiles(DesignPage *page, const Finder::Found &found);

} // namespace cyano::ui
