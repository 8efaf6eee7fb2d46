#pragma once

#include "core/blueprint/dsl/components.h"
#include "core/blueprint/library/import_chain.h"

// Finds the blueprints of Components. These functions block, and may run on any thread.

namespace cyano::library {

struct ChildFile
{
    enum class Source { Library, Folder, Archive, Url };

    Source source = Source::Library;
    /// The main file, which exists. That of an archive or a URL is in the cache, in a folder that is named
    /// after the archive's content and never changes.
    QString path;
};

enum class Download {
    /// Only a copy that was fetched before will do.
    Never,
    IfMissing,
    /// Unless offline. If the server fails, so does the search.
    Always,
};

/// Looks in the library if the reference has no archive, or has a URL and an id that the library knows.
/// Otherwise it takes the URL, or the folder or archive within `parentFolder`. A failure's code is
/// `child-unknown` (a function decides it), `child-not-fetched`, `child-not-found` or `child-unreadable`.
Result<ChildFile, dsl::ImportFailure> findChild(const dsl::ChildReference &reference,
                                                const QString &parentFolder, const ImportOptions &options,
                                                Download download = Download::Always);

} // namespace cyano::library
