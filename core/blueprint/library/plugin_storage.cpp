#include "core/blueprint/library/plugin_storage.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_users.h"

#include <QCryptographicHash>
#include <QDir>

namespace cyano::library {

namespace {

const QString libraryKeyKind = QStringLiteral("plugin");
const QString workFolderPrefix = QStringLiteral("made-by-cyano-");
const QString workLockName = QStringLiteral("/building.lock");

QString environmentRecordPath(const QString &key)
{
    return homePath() + "/library/environments/" + key + ".json";
}

QString environmentsFolder()
{
    return homePath() + "/environments";
}

QStringList foldersIn(const QString &path)
{
    return QDir(path).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

/// Fails if an entry cannot be read, since any code may then be its own.
Result<QStringList> codeKeysOfEntries()
{
    QStringList keys;
    for (const QString &name : storedPluginNames()) {
        for (const QString &version : storedPluginVersions(name)) {
            const Result<Value> record = readEntry(pluginEntryFolder(name, version));
            if (!record)
                return record.failure();
            keys.append((*record)["code"].string());
        }
    }
    return keys;
}

void sweepEnvironments(const QStringList &released)
{
    // The user may keep ready environments here too, or links to them.
    QStringList unnamed =
        QDir(environmentsFolder()).entryList({workFolderPrefix + u'*'}, QDir::Dirs | QDir::NoSymLinks);
    for (const QString &key : EnvironmentRecord::keys()) {
        const Result<EnvironmentRecord> record = EnvironmentRecord::read(key);
        if (!record)
            return;
        unnamed.removeAll(record->folder);
    }
    QStringList unused = released;
    for (const QString &name : std::as_const(unnamed)) {
        QLockFile builder(environmentsFolder() + u'/' + name + workLockName);
        builder.setStaleLockTime(0);
        if (builder.tryLock(0))
            unused.append(environmentsFolder() + u'/' + name);
    }
    // Any plugin's environment may be serving a workflow that only needs cloudify-common.
    if (unused.isEmpty() || mayAnyPluginBeRunning())
        return;
    for (const QString &folder : std::as_const(unused))
        QDir(folder).removeRecursively();
}

} // namespace

QString pluginEntryFolder(const QString &name, const QString &version)
{
    return homePath() + "/library/plugins/" + name + u'/' + version;
}

QStringList storedPluginNames()
{
    return foldersIn(homePath() + "/library/plugins");
}

QStringList storedPluginVersions(const QString &name)
{
    return isSafeName(name) ? foldersIn(pluginEntryFolder(name, {})) : QStringList();
}

QString codeFolder(const QString &key)
{
    return homePath() + "/library/code/" + key;
}

QString pluginCodeKey(const QString &subject, const QByteArray &identity)
{
    return otherCodeKey(libraryKeyKind, subject.toUtf8() + '\n' + identity);
}

QString otherCodeKey(const QString &kind, const QByteArray &identity)
{
    return kind + u'-'
           + QString::fromLatin1(
               QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(32));
}

Result<EnvironmentRecord> EnvironmentRecord::read(const QString &key)
{
    const Result<Value> stored = readRecord(environmentRecordPath(key));
    if (!stored)
        return stored.failure();
    EnvironmentRecord record{.folder = (*stored)["folder"].string(),
                             .readyPython = (*stored)["python"].string(),
                             .needsSource = (*stored)["needs_source"].toBool(),
                             .hasCommon = (*stored)["has_common"].toBool()};
    for (const Value &package : (*stored)["packages"].list())
        record.packages.append(package.string());
    return record;
}

QStringList EnvironmentRecord::keys()
{
    QStringList keys = QFileInfo(environmentRecordPath({})).dir().entryList({"*.json"}, QDir::Files);
    for (QString &key : keys)
        key = QFileInfo(key).completeBaseName();
    return keys;
}

Result<> EnvironmentRecord::write(const QString &key) const
{
    return writeRecord(environmentRecordPath(key), ValueMap{{"folder", folder},
                                                            {"python", readyPython},
                                                            {"needs_source", needsSource},
                                                            {"has_common", hasCommon},
                                                            {"packages", Value::fromStrings(packages)}});
}

QString EnvironmentRecord::python() const
{
    return folder.isEmpty() ? readyPython : environmentsFolder() + u'/' + folder + "/venv/bin/python";
}

bool EnvironmentRecord::isUsable() const
{
    return !python().isEmpty() && QFileInfo(python()).isExecutable();
}

Result<std::shared_ptr<QLockFile>> lockPlugins()
{
    const Result<QString> home = ensureHome();
    if (!home)
        return home.failure();
    auto lock = std::make_shared<QLockFile>(*home + "/plugins.lock");
    lock->setStaleLockTime(0);
    if (lock->tryLock(std::chrono::minutes(2)))
        return lock;
    return fail(lock->error() == QLockFile::LockFailedError
                    ? Tr::tr("Another program is changing the library's plugins. If none is, delete %1.")
                          .arg(lock->fileName())
                    : Tr::tr("%1 cannot be written.").arg(lock->fileName()));
}

void sweepPlugins()
{
    const Result<QStringList> named = codeKeysOfEntries();
    QStringList released;
    for (const QString &key : named ? foldersIn(codeFolder({})) + EnvironmentRecord::keys() : QStringList()) {
        if (key.startsWith(libraryKeyKind) && !named->contains(key)) {
            QFile::remove(environmentRecordPath(key));
            released.append(codeFolder(key));
        }
    }
    sweepEnvironments(released);
}

WorkFolder::WorkFolder(const QString &pattern) : m_folder(pattern), m_lock(m_folder.path() + workLockName) {}

Result<std::shared_ptr<WorkFolder>> WorkFolder::make()
{
    const auto lock = lockPlugins();
    if (!lock)
        return lock.failure();
    QDir().mkpath(environmentsFolder());
    auto work = std::make_shared<WorkFolder>(environmentsFolder() + u'/' + workFolderPrefix + "XXXXXXXX");
    if (!work->m_folder.isValid() || !work->m_lock.tryLock(0))
        return fail(Tr::tr("%1 cannot be written.").arg(environmentsFolder()));
    return work;
}

Result<> keepCode(const QString &gathered, const QString &key)
{
    const QString folder = codeFolder(key);
    QDir().mkpath(codeFolder({}));
    QDir().rename(folder, gathered + ".old");
    if (!QDir().rename(gathered, folder)) {
        QDir().rename(gathered + ".old", folder);
        return fail(Tr::tr("%1 cannot be replaced.").arg(folder));
    }
    return {};
}

} // namespace cyano::library
