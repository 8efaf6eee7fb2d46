#include "core/targets/local/backup.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"
#include "core/system/platform/run_lock.h"
#include "core/system/secrets/generated.h"

#include <QScopeGuard>

#include <filesystem>

namespace cyano::targets {

namespace {

namespace fs = std::filesystem;

constexpr int backupVersion = 1;
/// Written last, so a backup that has it is whole.
const QString labelName = QStringLiteral("/backup.json");
constexpr QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// The files with several hard links that have been copied, by their size: each original, and its copy.
using LinkedCopies = QMultiHash<qint64, std::pair<fs::path, fs::path>>;

/// Files that are one, as the unchanged files of two revisions are, stay one where the disk allows it.
void copyKeepingLinks(const QFileInfo &file, const fs::path &to, LinkedCopies &linked, std::error_code &error)
{
    const fs::path from = file.filesystemFilePath();
    if (fs::hard_link_count(from, error) > 1) {
        for (const auto &[original, copy] : linked.values(file.size())) {
            if (!fs::equivalent(from, original, error))
                continue;
            fs::create_hard_link(copy, to, error);
            if (!error)
                return;
        }
        linked.insert(file.size(), {from, to});
    }
    fs::copy_file(from, to, error);
}

/// Into a folder that exists. Sockets and pipes, which scripts may leave, hold nothing.
Result<> copyEntries(const QString &from, const QString &to,
                     const std::function<bool(const QFileInfo &)> &isWanted, LinkedCopies &linked)
{
    for (const QFileInfo &entry : QDir(from).entryInfoList(everything)) {
        if (!isWanted(entry))
            continue;
        const QFileInfo copy(to + u'/' + entry.fileName());
        std::error_code error;
        if (entry.isSymLink())
            fs::copy_symlink(entry.filesystemFilePath(), copy.filesystemFilePath(), error);
        else if (entry.isFile())
            copyKeepingLinks(entry, copy.filesystemFilePath(), linked, error);
        else if (entry.isDir())
            fs::create_directory(copy.filesystemFilePath(), error);
        if (error || (entry.isDir() && !entry.isSymLink() && !entry.isReadable())) {
            return fail(
                Tr::tr("%1 cannot be copied to %2: %3.")
                    .arg(entry.filePath(), copy.filePath(), qt_error_string(error ? error.value() : EACCES)));
        }
        if (!entry.isDir() || entry.isSymLink())
            continue;
        if (const Result<> copied = copyEntries(entry.filePath(), copy.filePath(), isWanted, linked); !copied)
            return copied;
    }
    return {};
}

Result<> copyDatabases(const QDir &home, const QString &to)
{
    for (const QString &name : home.entryList({"*.db"}, QDir::Files)) {
        store::Database database(home.filePath(name));
        const Result<> opened = database.open();
        if (const Result<> copied = opened ? database.copyTo(to + u'/' + name) : opened; !copied)
            return copied;
    }
    return {};
}

bool isWithin(const QString &folder, const QString &outer)
{
    const auto real = [](const QString &path) {
        std::error_code ignored;
        return QString::fromStdString(
                   fs::weakly_canonical(QDir(path).filesystemAbsolutePath(), ignored).string())
               + u'/';
    };
    return QString(real(folder)).startsWith(QString(real(outer)));
}

/// What each deployment lacks for its next run, of its records, its files and its own secrets.
QStringList gapsIn(const RunEnvironment &environment, store::Store &store,
                   const QList<model::Deployment> &deployments)
{
    QStringList gaps;
    for (const model::Deployment &record : deployments) {
        const Result<engine::Deployed> deployment = environment.load(store, record.id);
        secrets::Vault vault = environment.vault();
        QString gap = deployment ? QString() : deployment.error();
        for (const QString &name : deployment ? engine::secretsOf(*deployment) : QStringList()) {
            const Result<QString> value = secrets::Generated::isGenerated(name) ? vault.value(name) : name;
            if (!value)
                gap = value.error();
        }
        if (!gap.isEmpty())
            gaps.append(record.id + ": " + gap);
    }
    return gaps;
}

} // namespace

Result<> makeBackup(const RunEnvironment &environment, const QString &folder, QStringList &interrupted)
{
    if (!QFileInfo::exists(homePath() + "/store.db"))
        return fail(Tr::tr("There is nothing to back up in %1. Is CYANO_HOME right?").arg(homePath()));
    const auto store = environment.openStore();
    const Result<QList<model::Deployment>> deployments = store ? (*store)->deployments() : store.failure();
    if (!deployments)
        return deployments.failure();
    std::vector<std::unique_ptr<platform::RunLock>> locks;
    for (const model::Deployment &deployment : *deployments) {
        auto lock = platform::RunLock::take(store::folderOf(deployment));
        if (!lock)
            return lock.failure();
        if (!*lock)
            return fail(
                Tr::tr("The deployment '%1' is running. Back up once it has ended.").arg(deployment.id));
        locks.push_back(std::move(*lock));
        for (const std::unique_ptr<engine::Plugin> &plugin : environment.plugins()) {
            if (const Result<> tidied = plugin->tidy(deployment); !tidied)
                return tidied;
        }
        // We hold the lock, so its runner is dead.
        const auto executions = (*store)->executions(deployment);
        const model::Execution current =
            model::currentExecution(executions ? *executions : QList<model::Execution>());
        if (!current.id.isEmpty() && (current.isActive() || current.status == model::Status::Interrupted))
            interrupted.append(deployment.id);
    }
    const QDir home(homePath());
    if (isWithin(folder, home.path()))
        return fail(Tr::tr("A backup cannot be inside the state folder %1.").arg(home.path()));
    if (!QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(Tr::tr("%1 cannot be created. Name a new folder, inside one that exists.").arg(folder));
    auto undo = qScopeGuard([&] { QDir(folder).removeRecursively(); });

    // First, so that a deployment which begins meanwhile is not listed without its files.
    if (const Result<> copied = copyDatabases(home, folder); !copied)
        return copied;
    const auto isPlainFile = [&](const QFileInfo &entry) {
        // Plugins' environments are large, suit only this machine, and are built again from the library.
        return entry.dir() != home
               || !(entry.fileName().contains(u".db") || entry.suffix() == u"lock"
                    || entry.fileName() == u"environments");
    };
    LinkedCopies linked;
    if (const Result<> copied = copyEntries(home.path(), folder, isPlainFile, linked); !copied)
        return copied;
    // One broken deployment is no reason to have no backup of the others.
    QStringList gaps = gapsIn(environment, **store, *deployments);
    for (const model::Deployment &deployment : *deployments) {
        const secrets::Generated own(environment.keychain(), deployment.key);
        if (const Result<> exported = own.exportTo(folder + "/deployments/" + deployment.key); !exported)
            gaps.append(deployment.id + ": " + exported.error());
    }
    const Result<> labelled = platform::replaceFile(
        folder + labelName,
        toJson(ValueMap{{"version", backupVersion},
                        {"made_at", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}}));
    if (!labelled)
        return labelled;
    undo.dismiss();
    if (!gaps.isEmpty())
        return fail(Tr::tr("The backup was made, but these deployments are not whole in it:\n%1")
                        .arg(gaps.join(u'\n')));
    return {};
}

Result<> restoreBackup(const RunEnvironment &environment, const QString &folder)
{
    QFile file(folder + labelName);
    const Result<Value> label = file.open(QIODevice::ReadOnly) ? fromJson(file.readAll()) : fail({});
    if (!label || !(*label)["version"].isInteger())
        return fail(Tr::tr("%1 is not a whole backup made by 'cyano backup create'.").arg(folder));
    if ((*label)["version"].toInteger() > backupVersion)
        return fail(Tr::tr("%1 was written by a newer Cyanotype. Upgrade to use it.").arg(folder));
    if (isWithin(homePath(), folder)
        || (QFileInfo::exists(homePath()) && !QDir(homePath()).isEmpty(everything))) {
        return fail(
            Tr::tr("The state folder %1 is in use, and was left as it is. Move it away, or set CYANO_HOME "
                   "to a new folder.")
                .arg(homePath()));
    }
    const Result<QString> home = ensureHome();
    if (!home)
        return home.failure();
    auto undo = qScopeGuard([&] { QDir(*home).removeRecursively(); });
    const QFileInfo labelFile(file);
    LinkedCopies linked;
    if (const Result<> copied = copyEntries(
            folder, *home, [&](const QFileInfo &entry) { return entry != labelFile || entry.isSymLink(); },
            linked);
        !copied)
        return copied;
    const auto store = QFileInfo::exists(*home + "/store.db") ? environment.openStore() : fail("store.db");
    const Result<QList<model::Deployment>> deployments = store ? (*store)->deployments() : store.failure();
    if (!deployments)
        return fail(
            Tr::tr("The store in the backup %1 is missing or damaged, so nothing was restored.").arg(folder));
    undo.dismiss();
    const QStringList gaps = gapsIn(environment, **store, *deployments);
    for (const model::Deployment &deployment : *deployments) {
        if (const Result<> moved =
                secrets::Generated(environment.keychain(), deployment.key).moveToKeychain();
            !moved)
            return moved;
    }
    if (!gaps.isEmpty())
        return fail(Tr::tr("The backup was restored, but these deployments are not whole in it:\n%1")
                        .arg(gaps.join(u'\n')));
    return {};
}

} // namespace cyano::targets
