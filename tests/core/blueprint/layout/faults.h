#pragma once

#include "core/blueprint/layout/layout.h"

#include <QStringList>

namespace cyano::test {

/// A sentence for each overlap, child outside its parent, and wire that is loose, slanted or through a node.
QStringList faultsOf(const layout::Layout &layout);

/// How often different lines cross. Lines that only touch, as at a shared end, do not count.
int crossingsOf(const QList<layout::Route> &lines);
/// How many pairs of wires lie on each other for some distance.
int overlapsOf(const layout::Layout &layout);

QList<layout::Route> routesOf(const layout::Layout &layout);

} // namespace cyano::test
