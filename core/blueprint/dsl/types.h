#pragma once

#include "core/base/value.h"

#include <optional>

namespace cyano::dsl {

/// Where something was written.
struct Origin
{
    /// The type that holds it; empty if a template or the blueprint itself does.
    QString type;
    /// Its key.
    SourceRange range;
};

/// A declared property, input or parameter.
struct PropertyDefinition
{
    QString name;
    /// A primitive such as `string`, a data type's name, or empty.
    QString type;
    QString itemType;
    QString description;
    /// Includes the defaults of its data type. A written `default: null` is present, and null.
    std::optional<Value> defaultValue;
    bool required = true;
    /// The fields as written: also `constraints`, `display_label`, `hidden` and `display`.
    Value declaration;
    /// The most derived declaration.
    Origin origin;
};

using Schema = OrderedMap<PropertyDefinition>;

struct Operation
{
    /// In full: `cloudify.interfaces.lifecycle.create`.
    QString name;
    /// Empty if the operation is declared but mapped to nothing.
    QString plugin;
    /// Without the plugin's prefix, and with Cloudify's name for a module that a dialect renames. A script is
    /// plugin `script`, implementation `script_runner.tasks.run`, and has the input `script_path` or
    /// `script_source`.
    QString implementation;
    QString executor;
    /// A map, merged with the defaults that types give. Functions are not evaluated.
    Value inputs;
    Schema inputSchema;
    std::optional<qint64> maxRetries;
    std::optional<double> retryInterval;
    std::optional<double> timeout;
    std::optional<bool> timeoutRecoverable;
    /// The implementation as written, with its range.
    Value mapping;
    /// Where the implementation was given.
    Origin origin;

    bool isImplemented() const { return !plugin.isEmpty(); }
    QString interfaceName() const { return name.section(u'.', 0, -2); }
    QString shortName() const { return name.section(u'.', -1); }
};

/// In any dialect, an operation is also found by Cloudify's name for it.
class Operations : public OrderedMap<Operation>
{
public:
    using OrderedMap::OrderedMap;

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
    qsizetype indexOf(const QString &name) const;
    bool contains(const QString &name) const { return indexOf(name) >= 0; }
    const Operation *find(const QString &name) const;
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

/// In any dialect, the ancestor may be named as Cloudify names it.
bool hasAncestor(const QStringList &hierarchy, const QString &ancestor);

/// What node, relationship and data types share. Everything inherited is merged in.
struct Type
{
    QString name;
    /// The root first, this type last.
    QStringList hierarchy;
    QString description;
    Schema properties;
    /// The type's key.
    SourceRange range;

    bool derivesFrom(const QString &ancestor) const { return hasAncestor(hierarchy, ancestor); }
};

struct DataType : Type
{
};

struct NodeType : Type
{
    /// Those that the type declares under `runtime_properties`, which few do.
    Schema runtimeProperties;
    Operations operations;
};

struct RelationshipType : Type
{
    Operations sourceOperations;
    Operations targetOperations;
};

/// Names that the language itself gives a meaning.
namespace names {
inline const QString compute = QStringLiteral("cloudify.nodes.Compute");
inline const QString containedIn = QStringLiteral("cloudify.relationships.contained_in");
inline const QString connectedTo = QStringLiteral("cloudify.relationships.connected_to");
inline const QString dependsOn = QStringLiteral("cloudify.relationships.depends_on");
inline const QString scriptPlugin = QStringLiteral("script");
inline const QString runScript = QStringLiteral("script_runner.tasks.run");
inline const QString hostAgent = QStringLiteral("host_agent");
inline const QString centralAgent = QStringLiteral("central_deployment_agent");
} // namespace names

} // namespace cyano::dsl
