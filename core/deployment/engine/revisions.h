#pragma once

#include "core/deployment/engine/deployed.h"

#include <functional>

namespace cyano::engine {

/// Fills an empty folder with a revision's sources and files: see `writeSnapshot` and `copySnapshot`.
using WriteFiles = std::function<Result<>(const QString &folder)>;

/// With Later, the revision is stored by the caller's next commit, and otherwise not at all.
enum class Commit { Now, Later };

/// Stores the plan and inputs of `draft` as the deployment's next revision, and puts that in force. Instances
/// stay on theirs until they are moved (see Journal::moveInstance). If it fails, or the process dies, the
/// deployment is as it was. It commits, with the record's labels and scaling, and the caller holds the
/// deployment's RunLock.
Result<> addRevision(store::Store &store, Deployed &deployment, model::Revision draft,
                     const WriteFiles &writeFiles, Commit commit = Commit::Now);

/// Makes a hard link of each file that an earlier revision has too. Where that cannot be done, the copy
/// stays.
void shareUnchangedFiles(const QString &folder, const QStringList &earlierFolders);

/// Stores a new deployment in one commit, with its instances and the plans of its topology's revisions. The
/// newest of them is in force.
Result<> addDeployment(store::Store &store, Deployed &deployment);

} // namespace cyano::engine
