#pragma once

#include "core/blueprint/library/catalogue.h"
#include "core/blueprint/library/import_chain.h"
#include "core/blueprint/library/plugin_lock.h"

// Works out which plugins a blueprint needs, and which of them have to be downloaded. It changes nothing.

namespace cyano::library {

struct NeedsRequest
{
    /// The main file.
    QString blueprintPath;
    ImportOptions imports;
    /// Whether a blueprint that has no lock file gets one. One that exists is always kept up to date.
    bool makesLock = false;
    /// Chooses the newest versions that the imports allow, whatever the lock file and the library have.
    bool upgrades = false;
};

struct Fetch
{
    const CatalogueRelease *release = nullptr;
    bool wantsYaml = false;
    /// For its checksum.
    bool wantsWagon = false;
    /// What has to arrive, if a lock file says.
    std::optional<LockedPlugin> locked;

    /// What is downloaded and from where, for the question that comes first.
    QString describe() const;
};

struct NeededPlugin
{
    QString name;
    QString version;
    /// The lock file's entry, if that stays in force.
    std::optional<LockedPlugin> locked;
};

struct BlueprintNeeds
{
    QString path;
    /// Built-in plugins are not listed.
    QList<NeededPlugin> plugins;
    bool writesLock = false;
    /// As it is now.
    PluginLock lock;
    bool isValid = false;
};

struct PluginNeeds
{
    /// The blueprint, then those of its Components.
    QList<BlueprintNeeds> blueprints;
    QList<Fetch> fetches;
    /// Sentences. With any problem, no lock file is written.
    QStringList problems;
    QStringList notes;

    /// Adds a fetch, or widens the one of the same release.
    void want(const Fetch &fetch);
};

/// Compiles the blueprint and its Components' blueprints. It blocks, and may run on any thread.
PluginNeeds findNeeds(const NeedsRequest &request);

/// For one release that a user has picked.
PluginNeeds needsOf(const CatalogueRelease &release);

} // namespace cyano::library
