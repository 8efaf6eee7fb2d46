#pragma once

#include "core/deployment/model/records.h"
#include "core/plugins/terraform/formats/claim.h"
#include "core/plugins/terraform/formats/slipstream.h"
#include "core/plugins/terraform/source.h"
#include "core/plugins/terraform/workspace.h"

namespace cyano::plugins::tf {

/// Runs Terraform in the private copy of one module instance, and sees to it that this is on the instance's
/// own state. It writes nothing to the store, so that it serves operations and commands alike.
class Driver
{
public:
    /// Which source to run: the one that was last applied if there is one, or what its origin holds now.
    /// `Revised` is the former too, unless the instance has since moved to a revision with other module
    /// files. `Updated` is what the instance's revision names, but an address is fetched only if it is new.
    enum class Origin { Kept, Fresh, Revised, Updated };

    struct Hooks
    {
        std::function<void(model::Level, const QString &)> log;
        std::function<void(const QString &label, const Value &value)> keepSecret;
        std::function<QString(const QString &)> mask;
        /// The new bytes of the files that have slots.
        std::function<Result<QMap<QString, QByteArray>>(const terraform::Slipstream &)> render;
        /// Why a command failed, given what it printed.
        std::function<QString(const QString &)> causeOf;
    };

    Driver(const engine::Deployed &deployment, const QString &instanceId, StopRequest &stopRequest,
           Hooks hooks);
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    const Settings &settings() const { return m_settings; }
    const Workspace &workspace() const { return m_workspace; }
    const QStringList &sensitiveVariables() const { return m_sensitiveVariables; }
    /// Gives a file of the private copy the name of its original, or of the property that it was made from.
    QString originalOf(const QString &file) const;

    /// Comes first. False if the module has never been applied, and so owns nothing.
    Async<bool> begin();
    /// Makes the private copy and runs `init` there.
    Async<> prepare(Settings settings, Origin origin);
    /// Whether the prepared source has other files than the one that was last applied.
    bool hasNewSource() const;
    /// From now on the prepared source and its state are the module's.
    Result<> keep();

    platform::Command command(const QStringList &words) const;
    Async<QByteArray> run(QStringList words, LineReader reader = LineReader());
    /// Runs even though a stop has been requested.
    Async<QByteArray> insist(QStringList words);

    Async<Value> state();
    /// Whether the state is in use, though the module has made nothing.
    Async<bool> isStateTaken();
    /// The state, or a failure if it is not the module's own.
    Async<Value> ownState();
    /// The same, once it has what an earlier run could not store. It must come before any plan.
    Async<Value> settledState();
    /// Takes whatever state the backend holds for the module's own, as of the next `keep`.
    Async<Value> adoptState();
    /// Fails if a plan has looked for the resources in another cloud, region or account.
    Result<> checkPlace(const Value &plan);

    /// Around a command that changes the state. The second gives the new state.
    Result<> beginWriting();
    Async<Value> endWriting(bool mayHaveWritten);
    /// What Terraform leaves when it cannot write to the backend; empty if there is none.
    QString unsavedState() const;

    /// Copies the state of the prepared module to the backend that it has with these settings, and prepares
    /// that. False if it is there already.
    Async<bool> moveState(Settings settings, Origin origin);
    /// Sets the state files here aside, once the backend holds all that they list.
    Async<> retireFormerState();

private:
    bool isRevised() const;
    bool hasNewAddress() const;
    Result<> lay();
    Async<> init();
    QString failureOf(const Finished &finished) const;

    Result<> readClaim();
    Result<> saveClaim() const;
    QString describeBackend() const;
    QString adviceToAdopt() const;
    Async<QByteArray> pull();
    Async<QByteArray> readUnsaved();
    Async<> push(QByteArray state, QStringList flags);

    const engine::Deployed &m_deployment;
    QString m_instanceId;
    StopRequest &m_stopRequest;
    Hooks m_hooks;
    Workspace m_workspace;
    Processes m_processes;

    Settings m_settings;
    Source m_source;
    QString m_program;
    /// The root module's folder within the source, and within the private copy.
    QString m_path;
    bool m_isCandidate = false;
    bool m_isStateOurs = false;
    bool m_hasLockFile = false;
    QStringList m_sensitiveVariables;
    /// The original of each file of values, by its name.
    QHash<QString, QString> m_variableFiles;
    terraform::Claim m_claim;
};

/// The start of a command line for people, such as `cyano terraform run -d ID -n INSTANCE`.
QString commandLine(const QString &verb, const engine::Deployed &deployment, const QString &instanceId);

} // namespace cyano::plugins::tf
