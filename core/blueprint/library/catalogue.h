#pragma once

#include "core/blueprint/dsl/version.h"
#include "core/blueprint/library/plugin_version.h"

#include <QStringList>

// The official plugins, and where their makers publish them. Nothing here reaches the network.

namespace cyano::library {

struct CatalogueRelease
{
    /// The package's: `cloudify-aws-plugin`.
    QString name;
    QString version;
    /// The organisation that publishes it.
    QString owner;
    /// `plugin.yaml`, then its variants.
    QStringList yamlFiles;
    /// The oldest version of the language that accepts it.
    dsl::DslVersion since = dsl::DslVersion::V1_3;
    /// The file name of its wagon for Python 3.11. Empty if there is none for this kind of machine.
    QString wagonFile;

    QString title() const { return name + u' ' + version; }
    bool suits(dsl::DslVersion dslVersion) const { return since <= dslVersion; }
    /// Of one of its files, or with no name, of their folder.
    QString address(const QString &file = {}) const;
    /// Empty if it has no wagon.
    QString wagonAddress() const { return wagonFile.isEmpty() ? QString() : address(wagonFile); }
};

struct CataloguePlugin
{
    QString name;
    /// One sentence, in English.
    QString purpose;
    /// Newest first; never empty.
    QList<CatalogueRelease> releases;
};

/// By name. What it holds lasts as long as the program.
const QList<CataloguePlugin> &catalogue();
/// Each gives null if there is none.
const CataloguePlugin *cataloguePlugin(const QString &name);
const CatalogueRelease *findRelease(const QString &name, const QString &version);
/// The newest release that is allowed and suits the DSL version, or else the newest that is allowed.
const CatalogueRelease *chooseRelease(const QString &name, const VersionSpecifier &allowed,
                                      dsl::DslVersion dslVersion = dsl::DslVersion::V1_5);

/// Fails if `$CYANO_PLUGIN_MIRROR` is set to something that cannot stand for the makers' host.
Result<> checkMirror();

} // namespace cyano::library
