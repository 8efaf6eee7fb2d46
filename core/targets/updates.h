#pragma once

#include "core/deployment/model/update.h"
#include "core/targets/deployments.h"

namespace cyano::targets {

struct UpdateRequest
{
    QString deploymentId;
    /// A saved file; or empty for the one that the revision in force came from.
    QString blueprintPath;
    /// Unless 0, that revision's stored blueprint, files and inputs take the place of a file.
    int toRevision = 0;
    ImportResolverFactory imports;
    /// On top of those that were given before. Text is converted for an input of another type.
    ValueMap inputs;
    /// Inputs that were given before, and go back to their defaults.
    QStringList resetInputs;
    model::UpdateFlags flags;
    /// Update it though other deployments rely on it.
    bool force = false;
    model::RunOptions options;
    /// That of a preview of the same request. The update then does just what the preview listed, or stops
    /// before it changes any instance. Empty to do whatever is needed.
    QString fingerprint;
};

/// Changes to a target's deployments. See Target for how requests behave.
class Updates
{
public:
    virtual ~Updates() = default;

    /// Runs only `check_drift`, which may take a while, and changes nothing.
    virtual Async<model::UpdatePreview> preview(const UpdateRequest &request) = 0;
    /// Answers as soon as the run has begun. It is an execution of the workflow `update`.
    virtual Async<Launch> start(const UpdateRequest &request) = 0;

    /// Oldest first.
    virtual Async<QList<model::RevisionSummary>> revisions(const QString &deploymentId) = 0;
    /// A typed password reads `<secret:NAME>` in its `inputs`, and is a `get_secret` in its `givenInputs`.
    virtual Async<model::RevisionPtr> revision(const QString &deploymentId, int number) = 0;
    /// How two revisions differ, with no secret in it.
    virtual Async<diff::Difference> compare(const QString &deploymentId, int before, int after) = 0;
};

} // namespace cyano::targets
