#pragma once

#include <QSettings>

namespace cyano::ui {

/// What the window remembers, in `$CYANO_HOME/window.ini`. A newer version's file is neither read nor
/// changed.
class Settings
{
public:
    Settings();

    QVariant value(const QString &key, const QVariant &otherwise = {}) const;
    void setValue(const QString &key, const QVariant &value);
    /// Writes now what would otherwise be written a little later.
    void sync() { m_file.sync(); }

    /// Newest first, less those that no longer exist.
    QStringList recentFiles() const;
    void addRecentFile(const QString &path);
    /// Where new blueprints, examples and unpacked archives go.
    QString projectsFolder() const;
    /// A code for useLanguage.
    QString language() const { return value("language").toString(); }

private:
    bool isUsable() const;

    QSettings m_file;
};

} // namespace cyano::ui
