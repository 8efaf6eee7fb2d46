#pragma once

#include "core/blueprint/edit/edits.h"

// Like all of core/blueprint/edit, these give edits, or the reason for refusing. What is new goes in the main
// file, and anything else is changed where it is written.

namespace cyano::yaml {
struct Fragment;
}

namespace cyano::edit {

struct NewNode
{
    QString type;
    /// Made from the type if empty.
    QString name;
    QString container;
    /// An import to add, unless the blueprint has it.
    QString import;
    /// Where to look the type up while that import is missing. Optional.
    dsl::BlueprintPtr definitions;
    /// An existing node that gets a relationship to the new one.
    QString wiredFrom;
    /// An existing node that the new one gets a relationship to.
    QString wiredTo;
    /// The best fit if empty.
    QString relationshipType;
};

struct Addition
{
    Edits edits;
    /// What the new nodes, or the new group, are called.
    QStringList names;
    /// For copies: what each was called, in the same order.
    QStringList originalNames;
    /// What else came with them, for the user. Empty if nothing did.
    QString summary;
};

/// Also writes the settings that the node's siblings share, and what an empty file lacks.
Result<Addition> addNode(const dsl::Blueprint &blueprint, const NewNode &node);

/// The `client_config` that a new node of the type would share with the others, or what older plugins call
/// it: `openstack_config`, `aws_config`...
yaml::Fragment sharedSettings(const dsl::Blueprint &blueprint, const QString &typeName);

/// `floating_ip` for `cloudify.nodes.openstack.FloatingIP`, or `floating_ip_2` if that is taken.
QString suggestNodeName(const dsl::Blueprint &blueprint, const QString &type);

/// Fails, saying why, for a node that a read-only file defines.
Result<> checkEditable(const dsl::Blueprint &blueprint, const QString &node);
/// Whether a new node or group may be called this.
Result<> checkNewName(const dsl::Blueprint &blueprint, const QString &name);

/// As renameDefinition.
EditResult renameNode(const dsl::Blueprint &blueprint, const QString &name, const QString &to);

struct Consequence
{
    /// A sentence, such as "web loses its connected_to relationship to db."
    QString text;
    SourceRange range;
    /// Whether it leaves an error for the user to mend, as a `get_attribute` of the node does.
    bool breaks = false;
};

/// What removeNodes would do beyond removing them, the breakages first.
QList<Consequence> previewRemoval(const dsl::Blueprint &blueprint, const QStringList &names);

/// The nodes, and all that they contain.
QStringList withContents(const dsl::Blueprint &blueprint, const QStringList &names);

/// Does nothing if the blueprint has it already.
Result<TextEdits> addImport(const dsl::Blueprint &blueprint, const QString &address);

} // namespace cyano::edit
