#pragma once

#include "core/blueprint/library/children.h"
#include "core/targets/local/blueprint_folder.h"

#include <map>

namespace cyano::targets {

/// The blueprints of one revision's Components, at any depth. Each is compiled once. It blocks.
class ChildBlueprints
{
public:
    using Found = Result<std::shared_ptr<BlueprintFolder>, Diagnostic>;

    /// For a new revision: they come from the user's folder, the library and URLs.
    ChildBlueprints(ImportResolverFactory imports, library::Download download)
        : m_imports(std::move(imports)), m_download(download)
    {
    }
    /// The copies that a revision's folder has.
    explicit ChildBlueprints(QString revisionFolder) : m_revisionFolder(std::move(revisionFolder)) {}

    /// From now on the reference's id means its archive too, as it would on a manager.
    void offer(const dsl::ChildReference &reference, const dsl::Blueprint &parent);
    /// What it finds may have errors.
    Found find(const dsl::ChildReference &reference, const dsl::Blueprint &parent);

    /// These three are for a new revision, once all have been found.
    Diagnostics takeInventories(BlueprintFolder &parent, const secrets::Vault &vault,
                                const workflow::Extensions &extensions);
    /// The user's files in which a stored revision's copies differ from them.
    QStringList changedFiles(const QString &revisionFolder) const;
    /// Writes what `own` does, and their copies.
    engine::WriteFiles writerWith(engine::WriteFiles own) const;

private:
    Found readOriginal(const dsl::ChildReference &reference, const dsl::Blueprint &parent);

    ImportResolverFactory m_imports;
    library::Download m_download = library::Download::Never;
    QString m_revisionFolder;
    /// By the name of the copy.
    std::map<QString, std::shared_ptr<BlueprintFolder>> m_found;
    /// By id: the reference that offers it, and the folder of its blueprint.
    QHash<QString, std::pair<dsl::ChildReference, QString>> m_offered;
};

/// Writes a child's revision from its copy, with those of the parent's revision if it has Components itself.
engine::WriteFiles childWriter(const BlueprintFolder &copy, const QString &parentRevisionFolder);

} // namespace cyano::targets
