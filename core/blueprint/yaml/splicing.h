#pragma once

#include "core/blueprint/yaml/fragment.h"

// What editing.h is made of: edits of nodes, where it takes paths.

namespace cyano::yaml {

using NodeList = QList<const Node *>;

/// Keeps the node's anchor, unless the value brings one or is an alias.
TextEdit replaceNode(const Document &document, const Node &node, Fragment value);

/// Puts the members of `additions` before a collection's member at `index`, or after its last.
TextEdits insertMembers(const Document &document, const Node &collection, int index,
                        const Fragment &additions);

/// Removes values, each with its key or dash. None may lie inside another.
TextEdits removeMembers(const Document &document, const NodeList &values);

/// The anchored nodes in a node, itself included.
NodeList anchorsIn(const Node &node);

/// Defines each anchor afresh at its first alias that lies in none of the `discarded` nodes.
TextEdits handOverAnchors(const Document &document, const NodeList &anchors, const NodeList &discarded);

} // namespace cyano::yaml
