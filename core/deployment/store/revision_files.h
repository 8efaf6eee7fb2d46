#pragma once

#include "core/deployment/model/revision.h"

// The two files of a revision's folder that hold its blueprint: `plan`, which is what runs, and
// `snapshot.json`, with the text of the main file and of every import.

namespace cyano::store {

/// Makes the revision's folder if need be, and waits for the disk.
Result<> writePlan(const model::Revision &revision);
Result<model::Revision> readPlan(const QString &folder);

struct Sources
{
    SourceFilePtr main;
    /// Each `{importer, address, path, built_in, url, text}`.
    ValueList imports;
    /// The absolute paths at which the compiler found a script.
    QStringList scripts;
};

Result<> writeSources(const QString &folder, const Sources &sources);
Result<Sources> readSources(const QString &folder);
/// What today's compiler makes of them, which may have errors. It reads nothing but that one file.
Result<dsl::BlueprintPtr> compileSources(const QString &folder);

/// The message for a file of a revision that cannot be read.
QString unusableCopy(const QString &path, const QString &cause);

} // namespace cyano::store
