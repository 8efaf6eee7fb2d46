#pragma once

#include "core/blueprint/dsl/blueprint.h"

// How two compiled blueprints differ in meaning. Comments, order, and which file or type holds a value do not
// count. Give it two plans' blueprints to compare them with their inputs applied.

namespace cyano::diff {

enum class Kind { Added, Removed, Changed };

/// One value that differs. It is fit to show: see hidden_values.h.
struct ValueChange
{
    enum class Aspect { Type, Container, Count, Property, Operation, Other };

    Aspect aspect = Aspect::Other;
    /// Where it is in its node or other item: `properties`, `ports`, `0`. An operation's full name comes
    /// second.
    QStringList path;
    /// Empty on the side that lacks it.
    std::optional<Value> before;
    std::optional<Value> after;
    /// Where the new value is written, or the old one if it is gone; failing that, its item.
    SourceRange range;
};

using ValueChanges = QList<ValueChange>;

/// An input, output, group or the like.
struct ItemChange
{
    QString name;
    Kind kind = Kind::Changed;
    /// Only if it is Changed.
    ValueChanges values;
    /// In the new blueprint, unless it is Removed.
    SourceRange range;
};

/// Its name is the target's. A relationship whose type changes is one removed and another added.
struct RelationshipChange : ItemChange
{
    QString type;
    /// Null on the side that lacks it.
    dsl::RelationshipKey before;
    dsl::RelationshipKey after;
};

struct NodeChange : ItemChange
{
    QString type;
    /// All of them, for a node that is added or removed.
    QList<RelationshipChange> relationships;
};

struct Difference
{
    OrderedMap<NodeChange> nodes;
    QList<ItemChange> inputs;
    QList<ItemChange> outputs;
    QList<ItemChange> capabilities;
    QList<ItemChange> groups;
    QList<ItemChange> workflows;
    QList<ItemChange> plugins;
    /// The description, labels, resource tags and deployment settings.
    QList<ItemChange> settings;

    bool isEmpty() const;
};

Difference compare(const dsl::Blueprint &before, const dsl::Blueprint &after);

/// Each of a node's old relationships with the new one that continues it. Either is null where there is none.
/// Their keys can differ, where a node has several relationships of one type to one target.
QList<std::pair<const dsl::Relationship *, const dsl::Relationship *>>
pairRelationships(const dsl::Node &before, const dsl::Node &after);

} // namespace cyano::diff
