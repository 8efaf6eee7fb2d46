#pragma once

#include "core/blueprint/dsl/blueprint.h"

// An `index` counts in dsl::Node::relationships.

namespace cyano::edit {

/// Whether the source may have a relationship to the target. Refuses an imported source, a cycle and, if a
/// type is given, a second container or a repeat. Cheap enough to call while dragging.
Result<> checkRelationship(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
                           const QString &type = {});

Result<TextEdits> addRelationship(const dsl::Blueprint &blueprint, const QString &source,
                                  const QString &target, const QString &type);
Result<TextEdits> removeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index);

struct RelationshipRef
{
    QString source;
    int index = 0;
};

/// Deletes a selection of relationships and nodes in one step.
Result<TextEdits> removeSelection(const dsl::Blueprint &blueprint,
                                  const QList<RelationshipRef> &relationships, const QStringList &nodes = {});

Result<TextEdits> retargetRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                                       const QString &target);
Result<TextEdits> retypeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                                     const QString &type);
Result<TextEdits> reorderRelationship(const dsl::Blueprint &blueprint, const QString &source, int from,
                                      int to);

/// Whether moveNodes would accept. Cheap enough to call while dragging.
Result<> checkMove(const dsl::Blueprint &blueprint, const QStringList &nodes, const QString &container);
/// Into a container, or out of any if it is empty. A node whose container moves too stays inside it.
Result<TextEdits> moveNodes(const dsl::Blueprint &blueprint, const QStringList &nodes,
                            const QString &container);

/// Where a relationship is written in the main file, as a yaml::Path.
Result<ValueList> relationshipPath(const dsl::Blueprint &blueprint, const QString &source, int index);

} // namespace cyano::edit
