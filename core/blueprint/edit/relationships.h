#pragma once

#include "core/blueprint/edit/edits.h"

// An `index` counts in dsl::Node::relationships.

namespace cyano::edit {

/// Whether the source may have a relationship to the target. Refuses a read-only source, a cycle and, if a
/// type is given, a second container or a repeat. Cheap enough to call while dragging.
Result<> checkRelationship(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
                           const QString &type = {});

EditResult addRelationship(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
                           const QString &type);
EditResult removeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index);

/// Adds a relationship, unchecked, where the source is defined. If that file's namespace hides the target or
/// the type, the main file adds it to the source.
void draftRelationship(Drafts &drafts, const dsl::Blueprint &blueprint, const QString &source,
                       const QString &type, const QString &target);

struct RelationshipRef
{
    QString source;
    int index = 0;
};

/// Takes nodes out of every editable file, with the relationships and group memberships that name them.
void draftRemoval(Drafts &drafts, const dsl::Blueprint &blueprint, const QStringList &nodes);
/// Takes paths as relationshipPath gives them.
void draftDisconnection(Drafts &drafts, const dsl::Blueprint &blueprint,
                        const QList<ValueList> &relationships);

/// Deletes a selection of relationships and nodes in one step, with the groups that this leaves empty.
EditResult removeSelection(const dsl::Blueprint &blueprint, const QList<RelationshipRef> &relationships,
                           const QStringList &nodes = {});

EditResult retargetRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                                const QString &target);
EditResult retypeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                              const QString &type);
EditResult reorderRelationship(const dsl::Blueprint &blueprint, const QString &source, int from, int to);

/// Whether moveNodes would accept. Cheap enough to call while dragging.
Result<> checkMove(const dsl::Blueprint &blueprint, const QStringList &nodes, const QString &container);
/// Into a container, or out of any if it is empty. A node whose container moves too stays inside it.
EditResult moveNodes(const dsl::Blueprint &blueprint, const QStringList &nodes, const QString &container);

/// The path of a relationship that may be changed, for homeOf.
Result<ValueList> relationshipPath(const dsl::Blueprint &blueprint, const QString &source, int index);

} // namespace cyano::edit
