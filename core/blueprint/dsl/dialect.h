#pragma once

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/version.h"

#include <QStringList>

#include <optional>

// Dell's products continue Cloudify's language under other names. A compiled blueprint holds the names of its
// own dialect, and so does all that is shown or stored. Code names things as Cloudify does: `derivesFrom` and
// `Operations::find` take such a name in any dialect, `cloudifyName` comes before any other comparison, and
// `spelledIn` before a name is written. dialect.cpp has the one description of each dialect.

namespace cyano::dsl {

struct DialectInfo
{
    Dialect dialect;
    /// What the names of its types and interfaces start with, such as `dell.`.
    QString prefix;
    /// The import of its base types.
    QString baseTypes;
    /// A plugin's package, with its short name as %1.
    QString pluginPattern;
    /// The type that a new Component gets.
    QString componentType;
    /// Parts of names that differ besides the prefix: Cloudify's first, then its own.
    QList<std::pair<QString, QString>> words;
};

/// A value of `tosca_definitions_version`.
struct Language
{
    QString name;
    Dialect dialect;
    /// The version of Cloudify's language whose features it has.
    DslVersion level;
};

/// The package of the plugin whose operations only Dell's platform can run.
inline const QString edgePackage = QStringLiteral("edge-plugin");

const QList<DialectInfo> &dialects();
const DialectInfo &dialectInfo(Dialect dialect);
/// Each dialect's oldest first.
const QList<Language> &languages();
/// Null if there is none of that name.
const Language *findLanguage(const QString &name);
const Language &newestLanguage(Dialect dialect);

/// The dialect whose prefix the name of a type, interface or operation has.
std::optional<Dialect> dialectOf(QStringView name);
/// Such a name from any dialect, as this one spells it. A name with no dialect's prefix stays as it is.
QString spelledIn(Dialect dialect, const QString &name);
inline QString cloudifyName(const QString &name)
{
    return spelledIn(Dialect::Cloudify, name);
}
/// Whether the name is the language's or a plugin's in this dialect, so that no namespace applies to it.
bool isReservedName(Dialect dialect, QStringView name);
/// YAML or prose with the names of all types and interfaces in it respelled.
QString textIn(Dialect dialect, const QString &text);

/// `fabric` for the package `cloudify-fabric-plugin`, `nativeedge-fabric-plugin` or `fabric-plugin`.
QString shortPluginName(const QString &package);
/// The import of the base types or of a built-in plugin, from any dialect, as this one writes it. A plugin
/// that changes its name loses its versions, since the dialects number them differently. Any other address
/// stays as it is.
QString importIn(Dialect dialect, const QString &address);
/// A function of the utilities plugin under Cloudify's name for its module.
QString cloudifyImplementation(const QString &implementation);

} // namespace cyano::dsl
