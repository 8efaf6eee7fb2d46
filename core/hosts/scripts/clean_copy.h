#pragma once

#include "core/base/result.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace cyano::scripts {

/// A twin of a snapshot's files, in which scripts and the files that they source have no BOM and no CRLF.
/// Every other file is a hard link. It is made only if some script needs it, and lasts as long as the
/// snapshot, since a daemon may go on reading it.
class CleanCopy
{
public:
    /// `original` is the folder that holds the snapshot's files.
    explicit CleanCopy(const QString &original);

    bool covers(const QString &path) const { return QDir::cleanPath(path).startsWith(m_original); }
    /// Where to run that script from, so that it finds clean neighbours.
    Result<QString> script(const QString &file);
    /// Where to read that resource from.
    Result<QString> resource(const QString &path);
    /// For a script that is no file of the snapshot, but may source one.
    void learnFrom(const QByteArray &script);
    /// The top of the snapshot or of its twin, whichever holds the path, with a final slash; or else empty.
    QString topOf(const QString &path) const;

private:
    void scan();
    void addScript(const QString &path);
    Result<> update();
    QString twinOf(const QString &path) const { return m_twin + path.mid(m_original.size()); }

    QString m_original;
    QString m_twin;
    bool m_isScanned = false;
    bool m_isLinked = false;
    QStringList m_folders;
    /// By their names.
    QMultiHash<QString, QString> m_files;
    QSet<QString> m_scripts;
    /// The scripts that cleaning changes, and those of them that are still to be written.
    QSet<QString> m_unclean;
    QStringList m_unwritten;
};

} // namespace cyano::scripts
