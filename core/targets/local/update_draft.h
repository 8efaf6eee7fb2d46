#pragma once

#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/local/child_plans.h"
#include "core/targets/local/commission.h"
#include "core/targets/updates.h"

namespace cyano::targets {

/// The revision that an update request asks for, before anything of it is stored.
struct UpdateDraft
{
    /// With any error, the rest is empty.
    Diagnostics findings;
    /// Its folder is empty, or else that of the revision which it returns to or of a child's copy.
    model::Revision revision;
    engine::WriteFiles writeFiles;
    /// The user's files that it keeps, unless it returns to a revision.
    QStringList originals;
    /// Those that are new. The vault has been taught them.
    engine::TypedPasswords passwords;
    /// Where its Components' blueprints come from.
    std::shared_ptr<ChildBlueprints> children;
    /// Unless it is from the user's folder, its files are chosen already.
    std::shared_ptr<BlueprintFolder> folder;
};

Result<UpdateDraft> draftUpdate(const UpdateRequest &request, const engine::Deployed &deployment,
                                store::Store &store, const RunEnvironment &environment, secrets::Vault &vault,
                                const Commission &commission);
/// Chooses the files to keep, once the children have been planned, and sets `writeFiles`.
void chooseFiles(UpdateDraft &draft, const RunEnvironment &environment, const secrets::Vault &vault);

/// Fails, and names the latest, if the deployment has no revision with that number.
Result<model::RevisionPtr> readRevision(store::Store &store, const model::Deployment &deployment, int number);

} // namespace cyano::targets
