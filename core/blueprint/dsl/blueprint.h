#pragma once

#include "core/base/diagnostic.h"
#include "core/blueprint/dsl/relationship_key.h"
#include "core/blueprint/dsl/types.h"
#include "core/blueprint/dsl/version.h"
#include "core/blueprint/yaml/document.h"

namespace cyano::dsl {

/// The main file or an import. A file imported under two namespaces is listed twice.
struct BlueprintFile
{
    yaml::DocumentPtr document;
    /// The import string without its namespace; empty for the main file.
    QString address;
    /// What the file's names are prefixed with, such as `db--`, or empty.
    QString prefix;
    /// The importing file's index in Blueprint::files, and its import line.
    int importer = -1;
    SourceRange importRange;
    bool builtIn = false;
    /// Cloudify's base types, built in or not. No namespace applies to them.
    bool isBaseTypes = false;
    /// Whether it is the blueprint author's own, not a plugin's or someone else's.
    bool isOwn = false;
};

struct Plugin
{
    QString name;
    QString executor;
    QString packageName;
    QString packageVersion;
    QString source;
    /// The values given where it is imported.
    Value properties;
    SourceRange range;
};

struct InstanceCounts
{
    static constexpr qint64 unbounded = -1;

    qint64 initial = 1;
    qint64 min = 0;
    qint64 max = unbounded;
    /// `default`, `min` and `max` where a function gives them; a Plan has evaluated those it can.
    ValueMap functions;
};

struct Relationship
{
    QString type;
    QStringList typeHierarchy;
    /// A node's name. In a broken blueprint there may be no such node.
    QString target;
    Value properties;
    Operations sourceOperations;
    Operations targetOperations;
    /// The list item as written, with its range.
    Value definition;
    RelationshipKey key;

    bool derivesFrom(const QString &ancestor) const { return hasAncestor(typeHierarchy, ancestor); }
    bool isContainment() const { return derivesFrom(names::containedIn); }
};

/// Gives each of a node's relationships its key: `TARGET TYPE`. Those that share both are numbered in the
/// order of their content, so that swapping them changes no key either.
void assignKeys(QList<Relationship> &relationships);

/// A node template. One with a missing or unknown type is kept, with an empty hierarchy.
struct Node
{
    QString name;
    QString type;
    QStringList typeHierarchy;
    /// A map, merged with the type's defaults.
    Value properties;
    Operations operations;
    /// One for each item written, in order.
    QList<Relationship> relationships;
    /// The node it is directly contained in, or empty. Following these always ends, even in a broken
    /// blueprint.
    QString container;
    /// The nearest compute node that it is or is in, or empty.
    QString host;
    InstanceCounts instances;
    /// The template as written.
    Value definition;
    SourceRange nameRange;
    /// From the name to the end of the template.
    SourceRange range;

    bool derivesFrom(const QString &ancestor) const { return hasAncestor(typeHierarchy, ancestor); }
    /// Null if it has no such relationship.
    const Relationship *findRelationship(const RelationshipKey &key) const;
    /// The place in `relationships`, by which a picture of this blueprint knows it; or -1.
    int indexOf(const RelationshipKey &key) const;
    /// The null key if there is no such place.
    RelationshipKey keyAt(int index) const;
};

/// An output or a capability.
struct Output
{
    QString name;
    QString description;
    Value value;
    SourceRange range;
};

struct Workflow
{
    QString name;
    QString plugin;
    QString implementation;
    Schema parameters;
    bool isCascading = false;
    Value availabilityRules;
    SourceRange range;
    /// Only built-in workflows have one.
    QString description;
};

struct PolicyTrigger
{
    QString name;
    QString type;
    Value parameters;
};

struct GroupPolicy
{
    QString name;
    QString type;
    Value properties;
    OrderedMap<PolicyTrigger> triggers;
};

struct Group
{
    QString name;
    /// Nodes and other groups.
    QStringList members;
    OrderedMap<GroupPolicy> policies;
    SourceRange range;
};

/// A group that a scaling policy targets.
struct ScalingGroup
{
    QString name;
    /// Nodes and other scaling groups, less those that another member already contains.
    QStringList members;
    InstanceCounts instances;
    SourceRange range;
};

/// A section of the form that asks for the inputs. Only Dell's dialects have them.
struct InputGroup
{
    QString name;
    QString label;
    bool isCollapsible = false;
    std::optional<qint64> index;
    /// The declared inputs that it is the first group to list. An input may also name it, as `display.group`.
    QStringList inputs;
    SourceRange range;
};

struct Child;

/// A blueprint with its imports merged and its types applied. A broken one holds what could be understood.
struct Blueprint
{
    /// The main file first; never empty.
    QList<BlueprintFile> files;
    Diagnostics diagnostics;

    /// In Dell's dialects, the version of Cloudify's language whose features they have.
    DslVersion version = DslVersion::V1_3;
    QString description;
    Schema inputs;
    OrderedMap<Plugin> plugins;
    OrderedMap<DataType> dataTypes;
    OrderedMap<NodeType> nodeTypes;
    OrderedMap<RelationshipType> relationshipTypes;
    OrderedMap<Node> nodes;
    OrderedMap<Output> outputs;
    OrderedMap<Output> capabilities;
    OrderedMap<Workflow> workflows;
    OrderedMap<Group> groups;
    OrderedMap<ScalingGroup> scalingGroups;
    /// Maps from a name to a list of values.
    Value labels;
    Value blueprintLabels;
    Value resourceTags;
    Value deploymentSettings;
    Dialect dialect = Dialect::Cloudify;
    /// Its `tosca_definitions_version`, or the one assumed if that is missing or wrong.
    QString language = versionName(DslVersion::V1_3);
    OrderedMap<InputGroup> inputGroups;
    /// The blueprints of its Components. Null unless `withChildren` of components.h has added them.
    std::shared_ptr<const OrderedMap<Child>> children;

    /// The name of a type, interface or operation as this blueprint writes it.
    QString spelled(const QString &name) const;
    bool isValid() const { return !hasErrors(diagnostics); }
    const yaml::Document &document() const { return *files.first().document; }
    /// The file that a range lies in, or null.
    const BlueprintFile *fileOf(const SourceRange &range) const;
    /// The absolute path of a script or other resource: beside the main file, or beside the `blueprint:`
    /// import whose namespace the name starts with.
    QString resourcePath(const QString &name) const;
};

using BlueprintPtr = std::shared_ptr<const Blueprint>;

} // namespace cyano::dsl
