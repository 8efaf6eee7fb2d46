#pragma once

#include "core/dsl/import_resolver.h"
#include "core/library/import_map.h"

#include <QHash>

namespace cyano::library {

struct ImportOptions
{
    /// Fetch nothing. What was fetched before is still used.
    bool offline = false;
    ImportMap map;
    /// Texts that are being edited, by absolute path. They stand in for what is on disk.
    QHash<QString, SourceFilePtr> unsaved;
};

/// Finds an import beside its importer, then in the import map, the user's own mappings and library, the
/// built-in definitions, the cache and the network. Cheap to make, and usable on any one thread.
class ImportChain : public dsl::ImportResolver
{
public:
    explicit ImportChain(ImportOptions options = {}) : m_options(std::move(options)) {}

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override;
    bool fileExists(const QString &path) override;

private:
    ImportOptions m_options;
};

} // namespace cyano::library
