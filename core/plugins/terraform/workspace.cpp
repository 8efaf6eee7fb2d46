#include "core/plugins/terraform/workspace.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/state.h"
#include "core/plugins/terraform/source.h"
#include "core/system/transport/archive.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSaveFile>

#include <filesystem>

namespace cyano::plugins::tf {

namespace {

constexpr int manifestVersion = 1;
constexpr QFile::Permissions privately = QFile::ReadOwner | QFile::WriteOwner;

Result<QByteArray> readBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return file.readAll();
}

Result<> writeBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile::remove(path);
    QFile file(path);
    // A module may run its own scripts.
    if (!file.open(QIODevice::WriteOnly, privately | QFile::ExeOwner) || file.write(bytes) < 0
        || !file.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

QStringList filesBelow(const QString &folder, const QStringList &patterns)
{
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(files.next());
    return paths;
}

QFileInfoList foldersOf(const model::Deployment &deployment)
{
    return QDir(store::folderOf(deployment) + "/terraform").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
}

bool holdsModule(const QString &folder)
{
    return std::ranges::any_of(QDir(folder).entryList(QDir::Files), terraform::isConfiguration);
}

} // namespace

Result<> createPrivately(const QString &stateFile)
{
    QDir().mkpath(QFileInfo(stateFile).path());
    QFile state(stateFile);
    if (!state.open(QIODevice::Append, privately))
        return fail(Tr::tr("%1 cannot be written: %2.").arg(stateFile, state.errorString()));
    return {};
}

Workspace::Workspace(const model::Deployment &deployment, const QString &instanceId)
    : m_folder(QFileInfo(store::folderOf(deployment)).absoluteFilePath() + "/terraform/"
               + QString::fromLatin1(instanceId.toUtf8().toPercentEncoding()))
{
}

Result<> Workspace::create() const
{
    QDir().mkpath(m_folder);
    QFile::setPermissions(m_folder, privately | QFile::ExeOwner);
    bringBack();
    // A crash between the two steps of adoptCandidate.
    if (!QFileInfo::exists(source()))
        QDir().rename(source() + ".old", source());
    return createPrivately(stateFile());
}

Result<std::optional<terraform::Claim>> Workspace::claim() const
{
    if (!QFileInfo::exists(claimFile()))
        return std::optional<terraform::Claim>();
    const Result<QByteArray> bytes = readBytes(claimFile());
    if (!bytes)
        return bytes.failure();
    const Result<terraform::Claim> claim = terraform::Claim::read(*bytes);
    if (!claim)
        return fail(Tr::tr("%1 cannot be used. %2").arg(claimFile(), claim.error()));
    return std::optional(*claim);
}

QStringList Workspace::unsavedStates() const
{
    return filesBelow(work(), {unsavedStateFile});
}

Result<> Workspace::adoptCandidate() const
{
    QDir old(source() + ".old");
    old.removeRecursively();
    QDir().rename(source(), old.path());
    if (!QDir().rename(candidate(), source()))
        return fail(Tr::tr("%1 cannot be replaced.").arg(source()));
    old.removeRecursively();
    return {};
}

Result<> Workspace::lay(const QString &from, const QMap<QString, QByteArray> &files,
                        const QStringList &omitted) const
{
    QSaveFile manifest(m_folder + "/manifest.json");
    const Result<QByteArray> stored = readBytes(manifest.fileName());
    const Result<Value> parsed = stored ? fromJson(*stored) : Value();
    const Value before = parsed ? *parsed : Value();
    if (before["version"].toInteger() > manifestVersion)
        return fail(Tr::tr("%1 was written by a newer Cyanotype, and was left as it is.").arg(m_folder));
    Result<QStringList> paths = filesOf(from);
    if (!paths)
        return paths.failure();
    paths->removeIf([&](const QString &path) { return omitted.contains(path) || files.contains(path); });

    ValueMap laid;
    for (const QString &path : *paths + files.keys()) {
        const Result<QByteArray> bytes =
            files.contains(path) ? files.value(path) : readBytes(from + u'/' + path);
        if (!bytes)
            return bytes.failure();
        const Value digest =
            QString::fromLatin1(QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex());
        laid.insert({path, digest});
        const QString target = work() + u'/' + path;
        // Terraform may have added to the lock file, and a state must not be put back to the source's.
        const bool isKept = path.endsWith(u".tfstate")
                            || (path.endsWith(u".terraform.lock.hcl") && before["files"][path] == digest);
        if (const Result<> written =
                isKept && QFileInfo::exists(target) ? Result<>() : writeBytes(target, *bytes);
            !written)
            return written;
    }
    for (const Entry &file : before["files"].map()) {
        if (!laid.contains(file.name) && !file.name.endsWith(u".tfstate"))
            QFile::remove(work() + u'/' + file.name);
    }
    if (!manifest.open(QIODevice::WriteOnly)
        || manifest.write(toJson(ValueMap{{"version", manifestVersion}, {"files", laid}})) < 0
        || !manifest.commit())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(manifest.fileName(), manifest.errorString()));
    return {};
}

Result<> Workspace::setAside() const
{
    namespace fs = std::filesystem;
    QDir().mkpath(aside());
    for (const QString &name : QStringList{"work", "data", "manifest.json", "claim.json"}) {
        const fs::path own = QFileInfo(m_folder + u'/' + name).filesystemFilePath();
        const fs::path kept = QFileInfo(aside() + u'/' + name).filesystemFilePath();
        std::error_code error;
        if (!fs::exists(own, error))
            continue;
        fs::rename(own, kept, error);
        if (!error)
            fs::copy(kept, own, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
        if (error)
            return fail(
                Tr::tr("%1 cannot be written: %2.").arg(m_folder, QString::fromStdString(error.message())));
    }
    return {};
}

void Workspace::bringBack() const
{
    for (const QFileInfo &kept : QDir(aside()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        const QFileInfo own(m_folder + u'/' + kept.fileName());
        std::error_code ignored;
        std::filesystem::remove_all(own.filesystemFilePath(), ignored);
        QDir().rename(kept.filePath(), own.filePath());
    }
    QDir().rmdir(aside());
}

void Workspace::tidy() const
{
    bringBack();
    for (const QString &path :
         QStringList{planFile(), pushedFile(), backendRecord(), m_folder + "/output", m_folder + "/errors"})
        QFile::remove(path);
    for (const QString &path : filesBelow(work(), {"cyanotype_*.tf.json", "cyanotype_*.tofu.json",
                                                   "*cyanotype_*.auto.tfvars*", variablesFile}))
        QFile::remove(path);
    QDir(candidate()).removeRecursively();
    for (const QString &path : filesBelow(m_folder, {"*.tfstate", "*.tfstate.backup"}))
        QFile::setPermissions(path, privately);
}

Result<> Workspace::tidyAll(const model::Deployment &deployment)
{
    const StopRequest stopRequest;
    for (const QFileInfo &entry : foldersOf(deployment)) {
        if (Processes(entry.absoluteFilePath(), stopRequest).hasSurvivor())
            return fail(Tr::tr("Terraform is still at work on '%1'.").arg(entry.fileName()));
        Workspace(entry.absoluteFilePath()).tidy();
    }
    return {};
}

Result<> Workspace::checkEmpty(const model::Deployment &deployment)
{
    if (const Result<> tidied = tidyAll(deployment); !tidied)
        return tidied;
    for (const QFileInfo &entry : foldersOf(deployment)) {
        const QString folder = entry.absoluteFilePath();
        const Workspace workspace(folder);
        for (const QString &path : filesBelow(folder + "/state", {"*.tfstate"}) + workspace.unsavedStates()) {
            const Result<QByteArray> bytes = readBytes(path);
            const Result<Value> state = !bytes             ? bytes.failure()
                                        : bytes->isEmpty() ? Value()
                                                           : fromJson(*bytes);
            // Of an encrypted state, only the claim tells what it lists.
            const bool isEncrypted = state && state->contains("encrypted_data");
            const auto claim = isEncrypted ? workspace.claim() : std::optional<terraform::Claim>();
            const bool isKnown = claim && *claim && !(*claim)->isWriting && !path.endsWith(unsavedStateFile);
            if (!state || (isEncrypted && !isKnown))
                return fail(
                    Tr::tr(
                        "The Terraform state %1 cannot be read, and may list resources. Move it away first.")
                        .arg(path));
            if (const QStringList left =
                    (isEncrypted ? (*claim)->resources : terraform::managedObjects((*state)["resources"]))
                        .names();
                !left.isEmpty()) {
                return fail(
                    Tr::tr(
                        "The Terraform state of '%1' still lists %2. Destroy them with its operation "
                        "cloudify.interfaces.lifecycle.delete, or take %3 away to look after them yourself.")
                        .arg(entry.fileName(), left.mid(0, 10).join(u", "), path));
            }
        }
    }
    return {};
}

Result<RootModule> RootModule::read(const QString &folder, const Settings &settings)
{
    RootModule module{QDir::cleanPath(folder), settings.sourcePath()};
    if (module.path == u".." || module.path.startsWith(u"../"))
        return fail(Tr::tr("The source_path '%1' leads out of the source.").arg(module.path));
    if (!holdsModule(module.top + u'/' + module.path))
        module.top = transport::unwrappedFolder(module.top);
    const QString root = QDir::cleanPath(module.top + u'/' + module.path);
    if (!holdsModule(root))
        return fail(
            Tr::tr("The source has no .tf file in its folder '%1'. Check source_path.").arg(module.path));

    const QByteArray variables = toJson(settings.config["variables"].map(), JsonStyle::Indented);
    QList<SourceFilePtr> values = {
        SourceFile::fromText(root + u'/' + variablesFile, QString::fromUtf8(variables))};
    if (const QString &name = settings.config["tfvars"].string(); !name.isEmpty()) {
        const Result<SourceFilePtr> file = SourceFile::read(QDir::cleanPath(QDir(root).filePath(name)));
        if (!file)
            return fail(
                Tr::tr("The tfvars file '%1' is not in the module's folder, or cannot be read.").arg(name));
        values.append(*file);
    }
    module.configuration = terraform::Configuration::read(root, values);
    return module;
}

} // namespace cyano::plugins::tf
