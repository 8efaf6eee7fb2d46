#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::yaml {

/// Steps from a document's root: strings are keys, and integers are list indices.
using Path = ValueList;

/// For messages: `node_templates.vm.relationships[0]`.
QString pathToString(const Path &path);

/// A key's name, as Entry::name spells it.
QString keyName(const Value &key);

/// What a path leads to once aliases and merges are applied, or null if a step is missing.
const Value *valueAt(const Value &root, const Path &path);

/// The position in `children` of the item or value that is written for a step, or -1. Of equal keys, the
/// last.
int childIndex(const Node &collection, const Value &step);

/// What an alias stands for, or else the node itself, which may be null.
const Node *resolved(const Node *node);

/// The node that gives a collection one of its members, through any merges, or null.
const Node *definitionOf(const Node &collection, const Value &step);

/// The node written at a path, which may be an alias. Null if the path leads through an alias or a merge.
const Node *writtenAt(const Document &document, const Path &path);

/// The node that gives a path its value, through any aliases and merges. It may itself be an alias.
const Node *definitionAt(const Document &document, const Path &path);

/// Where a node is written. A key has the path of its value.
Path pathOf(const Node &node);

/// Where the value at a path is written, so that a change there reaches all its users. Steps that do not
/// exist yet are kept.
Path definingPath(const Document &document, const Path &path);

} // namespace cyano::yaml
