#pragma once

#include "core/blueprint/dsl/compiler.h"
#include "core/deployment/store/revision_files.h"

// A revision's own copy of its blueprint: `snapshot.json` with the text of the main file and every import,
// and `files`, which holds the scripts and resources under their original absolute paths. See also
// snapshot_folders.h.

namespace cyano::secrets {
class Vault;
}

namespace cyano::workflow {
class Extensions;
}

namespace cyano::engine {

inline constexpr int maxSnapshotEntries = 5000;
inline constexpr qint64 maxSnapshotBytes = qint64(200) * 1024 * 1024;

/// Remembers what another resolver answers.
class RecordingResolver : public dsl::ImportResolver
{
public:
    explicit RecordingResolver(dsl::ImportResolver &source) : m_source(source) {}

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override;
    bool fileExists(const QString &path) override;

    const ValueList &imports() const { return m_imports; }
    const QStringList &scripts() const { return m_scripts; }

private:
    dsl::ImportResolver &m_source;
    ValueList m_imports;
    QStringList m_scripts;
};

struct Inventory
{
    QStringList files;
    /// The folder is past the limits, so only the files that the blueprint or its scripts name are listed.
    bool isPartial = false;
    /// Left out because they hold a secret's value, and nothing names them.
    QStringList withheld;
    /// Empty ones too.
    QStringList folders;
    /// The folders of which everything is listed, but for what is withheld or omitted.
    QStringList tops;
    /// What cannot be copied, or belongs to a tool such as git.
    QStringList omitted;
};

Result<Inventory> takeInventory(const dsl::Blueprint &blueprint, const QStringList &scripts,
                                const secrets::Vault &vault, const workflow::Extensions &extensions);
/// The files that an inventory of these whole folders would list, up to the limits.
QStringList filesBelow(const QStringList &folders, const workflow::Extensions &extensions);
Result<> writeSnapshot(const QString &folder, const store::Sources &sources, const Inventory &inventory);
/// A stored revision's sources and files, for a new revision that returns to them.
Result<> copySnapshot(const QString &from, const QString &to);
/// Only its copies of its children's blueprints.
Result<> copyChildren(const QString &from, const QString &to);

/// Where the snapshot keeps the file that was at this absolute path.
QString pathInSnapshot(const QString &folder, const QString &original);

/// False if either cannot be read.
bool haveSameContent(const QString &one, const QString &other);
/// Copies a file for this user alone to read, write and run, and makes the folders on the way.
Result<> copyPrivately(const QString &from, const QString &to);

} // namespace cyano::engine
