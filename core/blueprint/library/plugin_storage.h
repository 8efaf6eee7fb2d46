#pragma once

#include "core/blueprint/library/storage.h"

#include <QLockFile>
#include <QTemporaryDir>

// Where plugins are kept, below the home folder:
//
//     library/plugins/NAME/VERSION   an entry with the YAML, whose record names the KEY of its code
//     library/code/KEY               the copy of the code, laid out as plugin_code.h says
//     library/environments/KEY.json  the record of its environment
//     environments/FOLDER            an environment that uv has built, which backups leave out
//
// All is made aside, and counts only once a record names it. What no record names is swept away.

namespace cyano::library {

QString pluginEntryFolder(const QString &name, const QString &version);
QStringList storedPluginNames();
QStringList storedPluginVersions(const QString &name);

QString codeFolder(const QString &key);
/// For a plugin in the library, from whatever tells its code from other code of that version.
QString pluginCodeKey(const QString &subject, const QByteArray &identity);
/// For anything else, which stays until the user deletes it.
QString otherCodeKey(const QString &kind, const QByteArray &identity);

struct EnvironmentRecord
{
    /// One of the two is set: the name of a folder that uv has built, or an interpreter that the user named.
    QString folder;
    QString readyPython;
    /// Whether the plugin is not installed there, so that the copy of its source must be on the path.
    bool needsSource = false;
    bool hasCommon = false;
    /// Each `NAME==VERSION` that uv chose, so that building it again gives the same.
    QStringList packages;

    /// An empty one if there is none.
    static Result<EnvironmentRecord> read(const QString &key);
    static QStringList keys();
    Result<> write(const QString &key) const;

    QString python() const;
    bool isUsable() const;
};

/// Whoever changes a record holds this, and only briefly.
Result<std::shared_ptr<QLockFile>> lockPlugins();
/// Removes what no record names and nobody is working in. The caller holds the lock.
void sweepPlugins();

/// A new folder that is safe from the sweep while this object lives, and goes with it unless it is kept.
class WorkFolder
{
public:
    /// It takes the lock for a moment.
    static Result<std::shared_ptr<WorkFolder>> make();
    explicit WorkFolder(const QString &pattern);

    QString path() const { return m_folder.path(); }
    void keep() { m_folder.setAutoRemove(false); }

private:
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

/// Moves gathered code to its place, instead of any that is there. The caller holds the lock.
Result<> keepCode(const QString &gathered, const QString &key);

} // namespace cyano::library
