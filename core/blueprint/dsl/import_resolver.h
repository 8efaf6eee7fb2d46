#pragma once

#include "core/base/diagnostic.h"
#include "core/blueprint/dsl/version.h"

namespace cyano::dsl {

struct ImportRequest
{
    /// As written, less any `namespace--` prefix.
    QString address;
    /// The path of the file that imports it, and the address that file was itself imported by, if any.
    QString importerPath;
    QString importerAddress;
    /// The main file's, which decides between a plugin's `plugin.yaml` and its `plugin_1_N.yaml`.
    DslVersion dslVersion = DslVersion::V1_3;
    /// Asks for the built-in plugin that an added one hides.
    bool wantsBuiltIn = false;
    /// The blueprint's main file, whose lock file decides a plugin's version.
    QString mainPath;
    /// The main file's, which decides what the base types and the built-in plugins are called.
    Dialect dialect = Dialect::Cloudify;
};

struct ImportedFile
{
    SourceFilePtr file;
    /// Cyanotype's own definitions load under every DSL version, and their types may have descriptions.
    bool builtIn = false;
    /// The URL that the file's own relative imports start from, if it was fetched.
    QString url;
    /// Not empty if the file is usable but in doubt, as a cached copy of a dead address is.
    QString warning;
    /// The version of an added plugin, if a built-in one would have answered the import without it.
    QString hidingVersion;
};

struct ImportFailure
{
    /// A diagnostic code, such as `import-not-found`.
    QString code;
    /// Names the address and the cause.
    QString summary;
    QString detail;
    /// Addresses to offer in its place, best first.
    QStringList alternatives;
    /// It asks for version 1 or 2 of the OpenStack plugin, for which `compat.yaml` can stand in.
    bool isOldOpenStack = false;
};

using ImportResult = Result<ImportedFile, ImportFailure>;

/// All that the compiler knows of the world outside the main file's text.
/// It is called on the compiling thread, and may block there.
class ImportResolver
{
public:
    virtual ~ImportResolver() = default;

    /// One result for each request. Imports come a level at a time, so that they can be fetched together.
    virtual QList<ImportResult> resolve(const QList<ImportRequest> &requests) = 0;
    /// Whether a script exists at this absolute path.
    virtual bool fileExists(const QString &path) = 0;
};

} // namespace cyano::dsl
