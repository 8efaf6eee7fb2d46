#pragma once

#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/library/import_map.h"

#include <QHash>

#include <chrono>
#include <functional>

namespace cyano::library {

struct ImportOptions
{
    /// Fetch nothing. What was fetched before is still used.
    bool offline = false;
    ImportMap map;
    /// Texts that are being edited, by absolute path. They stand in for what is on disk.
    QHash<QString, SourceFilePtr> unsaved;
    /// Optional. Asked now and then on the compiling thread while it waits for a server; true gives up.
    std::function<bool()> isCancelled;
    std::chrono::milliseconds fetchTimeLimit = std::chrono::seconds(15);
    /// Optional. May add to the library before a `plugin:` or `blueprint:` import is looked up, unless
    /// offline.
    std::function<Result<>(const dsl::ImportRequest &)> fetchMissing;
    /// Whether `plugin:` imports resolve as if the blueprint had no lock file.
    bool ignoresLock = false;
};

/// Finds an import beside its importer, then in the import map, the user's own mappings and library, the
/// built-in definitions, the network and the cache. Cheap to make, and usable on any one thread.
class ImportChain : public dsl::ImportResolver
{
public:
    explicit ImportChain(ImportOptions options = {}) : m_options(std::move(options)) {}

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override;
    bool fileExists(const QString &path) override;
    const ImportOptions &options() const { return m_options; }

private:
    /// A result, or the URL to fetch for one.
    using Lead = std::variant<dsl::ImportResult, QString>;

    Lead locate(const dsl::ImportRequest &request) const;
    Lead locateElsewhere(const dsl::ImportRequest &request) const;
    dsl::ImportResult readPlugin(const QString &plugin, const dsl::ImportRequest &request) const;
    dsl::ImportResult read(const QString &path, const QString &address) const;

    ImportOptions m_options;
};

} // namespace cyano::library
