#include "core/scripts/workshop.h"

#include "core/base/tr.h"
#include "core/engine/snapshot.h"
#include "core/secrets/keychain.h"
#include "core/store/store.h"
#include "core/transport/process.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <unistd.h>

namespace cyano::scripts {

namespace {

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
const QByteArray byteOrderMark = "\xEF\xBB\xBF";

bool startsWithCrLf(const QByteArray &content)
{
    return content.left(content.indexOf('\n')).endsWith('\r');
}

} // namespace

QString findPython()
{
    return QStandardPaths::findExecutable(qEnvironmentVariable("CYANO_PYTHON", "python3"));
}

QString temporaryFolderOf(const store::Deployment &deployment)
{
    return QDir::temp().absoluteFilePath("cyanotype-" + deployment.key);
}

Result<std::shared_ptr<Workshop>> Workshop::open(const store::Deployment &deployment,
                                                 const QString &programFolder)
{
    thread_local QHash<QString, std::weak_ptr<Workshop>> inUse;
    if (std::shared_ptr<Workshop> shared = inUse.value(deployment.key).lock())
        return shared;
    auto workshop = std::make_shared<Workshop>();
    workshop->m_ctxFolder = programFolder + "/cyano-scripts";
    workshop->m_workFolder = store::folderOf(deployment) + "/work";
    workshop->m_temporaryFolder = temporaryFolderOf(deployment);
    QDir().mkpath(workshop->m_workFolder);
    for (const QByteArray &entry : transport::currentEnvironment()) {
        const QByteArray name = entry.left(entry.indexOf('='));
        if (!name.startsWith(secrets::variablePrefix.toLatin1()))
            workshop->m_environment.insert(name, entry.mid(name.size() + 1));
    }
    if (const Result<> listening = workshop->m_server.listen(); !listening)
        return listening.failure();
    inUse.insert(deployment.key, workshop);
    return workshop;
}

Workshop::~Workshop()
{
    if (QFileInfo::exists(m_temporaryFolder) && makeTemporaryFolder()) {
        QDir(m_temporaryFolder + "/run").removeRecursively();
        QDir().rmdir(m_temporaryFolder);
    }
}

QByteArrayList Workshop::environmentFor(const QByteArray &address) const
{
    Environment environment = m_environment;
    environment.insert("CTX_SOCKET_URL", address);
    QByteArrayList entries;
    for (auto variable = environment.cbegin(); variable != environment.cend(); ++variable)
        entries.append(variable.key() + '=' + *variable);
    return entries;
}

Result<> Workshop::makeTemporaryFolder() const
{
    QDir().mkdir(m_temporaryFolder, ownerOnly);
    const QFileInfo folder(m_temporaryFolder);
    if (!folder.isDir() || folder.isSymLink() || folder.ownerId() != ::geteuid())
        return fail(
            Tr::tr("The folder %1 cannot be created, or belongs to someone else.").arg(m_temporaryFolder));
    return {};
}

Result<QStringList> Workshop::python(const QString &mode)
{
    const QString runtime = m_temporaryFolder + "/run/runtime/";
    if (m_python.isEmpty()) {
        if (const Result<> made = makeTemporaryFolder(); !made)
            return made.failure();
        QDir(runtime).removeRecursively();
        const QDir source(":/runtime");
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            if (const Result<> copied = engine::copyPrivately(file, runtime + source.relativeFilePath(file));
                !copied)
                return copied.failure();
        }
        m_python = findPython();
    }
    if (m_python.isEmpty())
        return fail(Tr::tr("This needs Python 3, but python3 is not on the PATH."));
    return QStringList{m_python, "-u", runtime + "launch.py", mode};
}

Result<QString> Workshop::scriptWith(const QString &name, const QByteArray &content)
{
    if (const auto written = m_written.constFind({name, content}); written != m_written.cend())
        return *written;
    if (const Result<> made = makeTemporaryFolder(); !made)
        return made.failure();
    QByteArray clean = content.startsWith(byteOrderMark) ? content.mid(byteOrderMark.size()) : content;
    if (startsWithCrLf(clean))
        clean.replace("\r\n", "\n");
    const QString folder = m_temporaryFolder + "/run/" + QString::number(m_written.size());
    QDir().mkpath(folder);
    QFile file(folder + u'/' + name);
    if (!file.open(QIODevice::WriteOnly) || file.write(clean) < 0 || !file.flush()
        || !file.setPermissions(ownerOnly))
        return fail(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
    return *m_written.insert({name, content}, file.fileName());
}

Result<QString> Workshop::runnable(const QString &path)
{
    if (const auto known = m_runnable.constFind(path); known != m_runnable.cend())
        return *known;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(file.errorString() + u'.');
    const QByteArray start = file.peek(1024);
    const QFileInfo info(path);
    const bool isFine = info.isExecutable() && !start.startsWith(byteOrderMark) && !startsWithCrLf(start);
    const Result<QString> usable =
        isFine ? Result<QString>(path) : scriptWith(info.fileName(), file.readAll());
    if (usable)
        m_runnable.insert(path, *usable);
    return usable;
}

Result<QString> Workshop::downloadPath(const QString &name)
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
