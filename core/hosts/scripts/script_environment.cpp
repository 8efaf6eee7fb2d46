#include "core/hosts/scripts/script_environment.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/deployment/engine/snapshot.h"
#include "core/deployment/store/store.h"
#include "core/hosts/scripts/script_text.h"
#include "core/system/platform/process.h"
#include "core/system/platform/user.h"
#include "core/system/secrets/keychain.h"
#include "core/system/secrets/keychain_call.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace cyano::scripts {

namespace {

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;

Result<> writeScript(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(isWindowsScript(path) ? content : cleaned(content)) < 0
        || !file.flush() || !file.setPermissions(ownerOnly))
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace

QString findPython()
{
    return QStandardPaths::findExecutable(qEnvironmentVariable("CYANO_PYTHON", "python3"));
}

Result<> copyRuntime(const QString &folder)
{
    const QDir source(":/runtime");
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        if (const Result<> copied =
                engine::copyPrivately(file, folder + u'/' + source.relativeFilePath(file));
            !copied)
            return copied.failure();
    }
    return {};
}

QString temporaryFolderOf(const model::Deployment &deployment)
{
    // A copy of a state folder has the same keys, and must not remove the original's downloads.
    const QString suffix = isUsualHome() ? QString() : QString(u'-' + secrets::homeMark().left(12));
    return QDir::temp().absoluteFilePath("cyanotype-" + deployment.key + suffix);
}

Result<std::shared_ptr<ScriptEnvironment>> ScriptEnvironment::open(const engine::Site &site,
                                                                   const QString &programFolder)
{
    return open(site.deployment, site.revision, programFolder);
}

Result<std::shared_ptr<ScriptEnvironment>> ScriptEnvironment::open(const engine::Deployed &deployed,
                                                                   const model::Revision &revision,
                                                                   const QString &programFolder)
{
    const model::Deployment &deployment = deployed.record;
    thread_local QHash<QString, std::weak_ptr<ScriptEnvironment>> inUse;
    if (std::shared_ptr<ScriptEnvironment> shared = inUse.value(deployment.key).lock()) {
        shared->addRevision(revision);
        return shared;
    }
    auto scriptEnvironment = std::make_shared<ScriptEnvironment>();
    scriptEnvironment->m_ctxFolder = programFolder + "/cyano-scripts";
    scriptEnvironment->m_workFolder = store::folderOf(deployment) + "/work";
    scriptEnvironment->addRevision(revision);
    scriptEnvironment->m_temporaryFolder = temporaryFolderOf(deployment);
    QDir().mkpath(scriptEnvironment->m_workFolder);
    for (const QByteArray &entry : platform::currentEnvironment()) {
        const QByteArray name = entry.left(entry.indexOf('='));
        if (!name.startsWith(secrets::variablePrefix.toLatin1()))
            scriptEnvironment->m_environment.insert(name, entry.mid(name.size() + 1));
    }
    if (const Result<> listening = scriptEnvironment->m_server.listen(); !listening)
        return listening.failure();
    inUse.insert(deployment.key, scriptEnvironment);
    return scriptEnvironment;
}

void ScriptEnvironment::addRevision(const model::Revision &revision)
{
    if (!revision.folder.isEmpty() && !m_cleanCopies.contains(revision.folder))
        m_cleanCopies.emplace(revision.folder, QDir::cleanPath(engine::pathInSnapshot(revision.folder, "/")));
}

CleanCopy *ScriptEnvironment::cleanCopyOf(const QString &path)
{
    for (auto &[revision, copy] : m_cleanCopies) {
        if (copy.covers(path))
            return &copy;
    }
    return nullptr;
}

Result<QString> ScriptEnvironment::resource(const QString &path)
{
    CleanCopy *copy = cleanCopyOf(path);
    return copy ? copy->resource(path) : path;
}

ScriptEnvironment::~ScriptEnvironment()
{
    if (QFileInfo::exists(m_temporaryFolder) && makeTemporaryFolder()) {
        QDir(m_temporaryFolder + "/run").removeRecursively();
        QDir().rmdir(m_temporaryFolder);
    }
}

QByteArrayList ScriptEnvironment::environmentFor(const QByteArray &address) const
{
    Environment environment = m_environment;
    environment.insert("CTX_SOCKET_URL", address);
    QByteArrayList entries;
    for (auto variable = environment.cbegin(); variable != environment.cend(); ++variable)
        entries.append(variable.key() + '=' + *variable);
    return entries;
}

Result<> ScriptEnvironment::makeTemporaryFolder() const
{
    QDir().mkdir(m_temporaryFolder, ownerOnly);
    const QFileInfo folder(m_temporaryFolder);
    if (!folder.isDir() || folder.isSymLink() || !platform::belongsToUser(folder))
        return fail(
            Tr::tr("The folder %1 cannot be created, or belongs to someone else.").arg(m_temporaryFolder));
    return {};
}

Result<QString> ScriptEnvironment::runtimeFolder()
{
    const QString runtime = m_temporaryFolder + "/run/runtime";
    if (!m_hasRuntime) {
        if (const Result<> made = makeTemporaryFolder(); !made)
            return made.failure();
        QDir(runtime).removeRecursively();
        if (const Result<> copied = copyRuntime(runtime); !copied)
            return copied.failure();
        m_hasRuntime = true;
    }
    return runtime;
}

Result<QStringList> ScriptEnvironment::python(const QString &mode)
{
    const Result<QString> runtime = runtimeFolder();
    if (!runtime)
        return runtime.failure();
    if (m_python.isEmpty())
        m_python = findPython();
    if (m_python.isEmpty())
        return fail(Tr::tr(
            "This needs Python 3, but python3 is not on the PATH. Install it, or set CYANO_PYTHON to its path."));
    return QStringList{m_python, "-u", *runtime + "/launch.py", mode};
}

Result<QString> ScriptEnvironment::newScriptFolder()
{
    if (const Result<> made = makeTemporaryFolder(); !made)
        return made.failure();
    const QString folder = m_temporaryFolder + "/run/" + QString::number(m_scriptFolders++);
    // A runner that died may have left links in it.
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    return folder;
}

Result<QString> ScriptEnvironment::scriptWith(const QString &name, const QByteArray &content)
{
    if (const auto written = m_written.constFind({name, content}); written != m_written.cend())
        return *written;
    if (const QString problem = encodingProblem(name, content); !problem.isEmpty())
        return fail(problem);
    const Result<QString> folder = newScriptFolder();
    if (!folder)
        return folder;
    const QString path = *folder + u'/' + name;
    if (const Result<> written = writeScript(path, content); !written)
        return written.failure();
    for (auto &[revision, copy] : m_cleanCopies)
        copy.learnFrom(content);
    return *m_written.insert({name, content}, path);
}

Result<QString> ScriptEnvironment::runnable(const QString &path)
{
    if (const auto known = m_runnable.constFind(path); known != m_runnable.cend())
        return *known;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(file.errorString() + u'.');
    if (const QString problem = encodingProblem(path, file.read(4)); !problem.isEmpty())
        return fail(problem);
    CleanCopy *copy = cleanCopyOf(path);
    const Result<QString> usable = copy ? copy->script(path) : runnableOutside(path);
    // An operation may change a file outside the blueprint.
    if (usable && copy)
        m_runnable.insert(path, *usable);
    return usable;
}

Result<QString> ScriptEnvironment::runnableOutside(const QString &path)
{
    const QFileInfo script(path);
    QStringList rewritten;
    for (const QString &each : QStringList(path) + scripts::neighboursOf(path)) {
        const QByteArray text = scriptText(each);
        if (QFileInfo(each).dir() == script.dir() && !isWindowsScript(each) && cleaned(text) != text)
            rewritten.append(QFileInfo(each).fileName());
    }
    if (rewritten.isEmpty() && script.isExecutable())
        return path;
    const Result<QString> folder = newScriptFolder();
    if (!folder)
        return folder;
    rewritten.append(script.fileName());
    for (const QFileInfo &entry :
         script.dir().entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString twin = *folder + u'/' + entry.fileName();
        QFile original(entry.absoluteFilePath());
        if (!rewritten.contains(entry.fileName()) || !original.open(QIODevice::ReadOnly))
            QFile::link(original.fileName(), twin);
        else if (const Result<> written = writeScript(twin, original.readAll()); !written)
            return written.failure();
    }
    return QString(*folder + u'/' + script.fileName());
}

QStringList ScriptEnvironment::neighboursOf(const QString &script)
{
    QString top;
    for (const auto &[revision, copy] : m_cleanCopies)
        top = top.isEmpty() ? copy.topOf(script) : top;
    if (!top.isEmpty() && !m_neighbours.contains(script))
        m_neighbours.insert(script, scripts::neighboursOf(script, top));
    return m_neighbours.value(script);
}

Result<QString> ScriptEnvironment::downloadPath(const QString &name)
{
    if (const Result<> made = makeTemporaryFolder(); !made)
        return made.failure();
    QTemporaryDir folder(m_temporaryFolder + "/resource");
    folder.setAutoRemove(false);
    if (!folder.isValid())
        return fail(Tr::tr("No folder can be made in %1: %2.").arg(m_temporaryFolder, folder.errorString()));
    return folder.filePath(QFileInfo(name).fileName());
}

} // namespace cyano::scripts
