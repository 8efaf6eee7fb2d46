#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/deployment/model/records.h"
#include "core/hosts/scripts/clean_copy.h"
#include "core/hosts/scripts/ctx_server.h"

#include <QMap>

namespace cyano::engine {
class Call;
}

namespace cyano::scripts {

/// `$CYANO_PYTHON` or python3, as a full path; empty if there is none.
QString findPython();
/// Holds what `download_resource` hands out. That may be a rendered secret, so it lies outside `$CYANO_HOME`.
QString temporaryFolderOf(const model::Deployment &deployment);
/// Writes resources/runtime there.
Result<> copyRuntime(const QString &folder);

/// What the scripts of one run share.
class ScriptEnvironment
{
public:
    using Environment = QMap<QByteArray, QByteArray>;

    /// Those who hold one for a deployment at the same time share it, as they do its folders.
    static Result<std::shared_ptr<ScriptEnvironment>> open(const engine::Site &site,
                                                           const QString &programFolder);
    static Result<std::shared_ptr<ScriptEnvironment>>
    open(const engine::Deployed &deployed, const model::Revision &revision, const QString &programFolder);
    ~ScriptEnvironment();

    /// Answers `ctx agent init-script`.
    std::function<Result<Value>(engine::Call &)> initScript;

    /// Before a script of a revision is run. It may be known already.
    void addRevision(const model::Revision &revision);

    CtxServer &server() { return m_server; }
    /// This process's, without the secrets.
    const Environment &environment() const { return m_environment; }
    /// For a program of its own that calls `ctx` at this address.
    QByteArrayList environmentFor(const QByteArray &address) const;
    /// Holds only `ctx`.
    const QString &ctxFolder() const { return m_ctxFolder; }
    /// Where scripts start. It lasts as long as the deployment.
    const QString &workFolder() const { return m_workFolder; }

    /// See temporaryFolderOf. It exists once one of the next two has succeeded.
    const QString &temporaryFolder() const { return m_temporaryFolder; }
    /// A copy of resources/runtime, until the run ends.
    Result<QString> runtimeFolder();
    /// An empty one, until the run ends.
    Result<QString> newScriptFolder();

    /// The command that starts resources/runtime/launch.py in one of its modes.
    Result<QStringList> python(const QString &mode);
    /// An executable file with this content, until the run ends. It has no BOM and no CRLF.
    Result<QString> scriptWith(const QString &name, const QByteArray &content);
    /// The file itself, unless the way that it or a neighbour was saved would change what it does.
    Result<QString> runnable(const QString &path);
    /// The same for a file of the blueprint that a script asks for. Only scripts are changed.
    Result<QString> resource(const QString &path);
    /// The blueprint's scripts that must go with a runnable one to another host.
    QStringList neighboursOf(const QString &script);
    /// A path in a new folder, which lasts as long as the deployment.
    Result<QString> downloadPath(const QString &name);

    /// Whether an inline script has been found to be Python, by its file.
    QHash<QString, bool> &verdicts() { return m_verdicts; }

private:
    /// Null for a path outside the revisions' files.
    CleanCopy *cleanCopyOf(const QString &path);
    Result<> makeTemporaryFolder() const;
    Result<QString> runnableOutside(const QString &path);

    CtxServer m_server;
    Environment m_environment;
    QString m_ctxFolder;
    QString m_workFolder;
    QString m_temporaryFolder;
    QString m_python;
    bool m_hasRuntime = false;
    QHash<std::pair<QString, QByteArray>, QString> m_written;
    int m_scriptFolders = 0;
    /// One for each revision in use, by its folder.
    std::map<QString, CleanCopy> m_cleanCopies;
    QHash<QString, QString> m_runnable;
    QHash<QString, QStringList> m_neighbours;
    QHash<QString, bool> m_verdicts;
};

} // namespace cyano::scripts
