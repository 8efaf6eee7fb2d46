#pragma once

#include "core/plugins/terraform/formats/claim.h"
#include "core/plugins/terraform/formats/configuration.h"
#include "core/plugins/terraform/settings.h"

namespace cyano::plugins::tf {

/// One module instance's folder, which only its user can enter. `source` is what was last applied, as it was
/// fetched; `work` is the private copy that Terraform runs in; `state` holds what must never be lost.
class Workspace
{
public:
    Workspace(const model::Deployment &deployment, const QString &instanceId);

    Result<> create() const;
    const QString &folder() const { return m_folder; }
    QString source() const { return m_folder + "/source"; }
    /// A source that has been fetched, but not yet applied.
    QString candidate() const { return m_folder + "/candidate"; }
    /// The number of the revision that the instance was on when `source` was kept. Missing for the first.
    QString sourceRevisionFile() const { return m_folder + "/source-revision"; }
    QString work() const { return m_folder + "/work"; }
    QString stateFile() const { return m_folder + "/state/terraform.tfstate"; }
    QString planFile() const { return m_folder + "/plan"; }
    /// A state on its way to a backend.
    QString pushedFile() const { return m_folder + "/pushed"; }
    /// Terraform's `.terraform`.
    QString data() const { return m_folder + "/data"; }
    /// Where `init` notes the backend's settings, with its login.
    QString backendRecord() const { return data() + "/terraform.tfstate"; }
    /// The `exactDigest` of the last plan that was shown, which is not for the store.
    QString reviewedFile() const { return m_folder + "/reviewed"; }
    QString claimFile() const { return m_folder + "/claim.json"; }

    Result<std::optional<terraform::Claim>> claim() const;
    /// Each `unsavedStateFile` in `work`.
    QStringList unsavedStates() const;

    Result<> adoptCandidate() const;
    /// Makes `work` a copy of `from` with these files put in, and without `omitted`; all paths are relative.
    /// What Terraform or the module wrote there stays.
    Result<> lay(const QString &from, const QMap<QString, QByteArray> &files,
                 const QStringList &omitted) const;
    /// Puts copies in the place of all that planning changes, until `tidy` or `create` brings the originals
    /// back. A copy elsewhere would not do, since a plan can depend on its folder's path.
    Result<> setAside() const;
    /// Removes the files that may hold secrets, and closes the state to others.
    void tidy() const;

    /// Fails while the state of one of a deployment's modules lists a resource.
    static Result<> checkEmpty(const model::Deployment &deployment);

    /// Tidies what a killed run has left in a deployment's modules. Fails while Terraform is at work on one.
    static Result<> tidyAll(const model::Deployment &deployment);

private:
    explicit Workspace(QString folder) : m_folder(std::move(folder)) {}
    QString aside() const { return m_folder + "/aside"; }
    void bringBack() const;

    QString m_folder;
};

/// Terraform keeps the mode of a state file that is already there.
Result<> createPrivately(const QString &stateFile);

/// What Terraform leaves when it cannot write to a backend.
inline const QString unsavedStateFile = QStringLiteral("errored.tfstate");
/// The name by which `variables` are searched for the slipstream.
inline const QString variablesFile = QStringLiteral("cyanotype.tfvars.json");

/// A source's root module, as it would be run.
struct RootModule
{
    /// The source's folder, or the only one within an archive.
    QString top;
    /// The root module's folder, relative to that.
    QString path;
    terraform::Configuration configuration;

    static Result<RootModule> read(const QString &folder, const Settings &settings);
};

} // namespace cyano::plugins::tf
