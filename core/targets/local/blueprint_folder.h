#pragma once

#include "core/blueprint/dsl/plan.h"
#include "core/deployment/engine/revisions.h"
#include "core/deployment/engine/snapshot.h"
#include "core/targets/deployments.h"

namespace cyano::targets {

/// A blueprint and its files as they are now in the user's folder, on their way to becoming a revision.
class BlueprintFolder
{
public:
    BlueprintFolder(dsl::BlueprintPtr blueprint, store::Sources sources)
        : m_blueprint(std::move(blueprint)), m_sources(std::move(sources))
    {
    }

    /// Compiles the main file. It fails only if that cannot be read: the blueprint may have errors.
    static Result<std::unique_ptr<BlueprintFolder>> read(const QString &path,
                                                         const ImportResolverFactory &imports);

    /// The same for a revision's copy of a child's blueprint. Its files are chosen already.
    static Result<std::unique_ptr<BlueprintFolder>> readCopy(const QString &folder);

    const dsl::BlueprintPtr &blueprint() const { return m_blueprint; }
    const store::Sources &sources() const { return m_sources; }
    /// Empty unless it is a copy.
    const QString &copyFolder() const { return m_copyFolder; }
    /// Chooses the files to keep. Returns an error if they are too many, and warns of those that are left
    /// out.
    Diagnostics takeInventory(const secrets::Vault &vault, const workflow::Extensions &extensions);
    const engine::Inventory &inventory() const { return m_inventory; }
    /// The paths of the sources and chosen files that the stored revision lacks or has otherwise, and of
    /// those that only it has.
    QStringList changedFiles(const model::Revision &revision) const;
    /// Writes the sources and the chosen files. It does not need this object any more.
    engine::WriteFiles writer() const;

private:
    dsl::BlueprintPtr m_blueprint;
    store::Sources m_sources;
    engine::Inventory m_inventory;
    QString m_copyFolder;
};

/// Each a list of texts, with the values of both.
ValueMap mergeLabels(const ValueMap &declared, const ValueMap &given);
/// Those that were given, as their declarations have converted them.
ValueMap givenInputs(const ValueMap &given, const dsl::Plan &plan);
/// Those that name a secret, and those that keep the default which is written in the blueprint.
QSet<QString> inputsWithoutPasswords(const dsl::Blueprint &blueprint, const ValueMap &given);
/// For `engine::addRevision`. The given inputs have their passwords sealed.
model::Revision draftRevision(const dsl::Plan &plan, const ValueMap &givenInputs);

} // namespace cyano::targets
