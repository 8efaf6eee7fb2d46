#include "ui/shell/window/settings.h"

#include "core/base/home.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace cyano::ui {

namespace {
constexpr int formatVersion = 1;
constexpr qsizetype mostRecentFiles = 8;
} // namespace

Settings::Settings() : m_file(homePath() + "/window.ini", QSettings::IniFormat) {}

bool Settings::isUsable() const
{
    return m_file.value("version").toInt() <= formatVersion;
}

QVariant Settings::value(const QString &key, const QVariant &otherwise) const
{
    return isUsable() ? m_file.value(key, otherwise) : otherwise;
}

void Settings::setValue(const QString &key, const QVariant &value)
{
    if (!isUsable() || !ensureHome())
        return;
    m_file.setValue("version", formatVersion);
    m_file.setValue(key, value);
}

QStringList Settings::recentFiles() const
{
    QStringList files = value("recentFiles").toStringList();
    files.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return files;
}

void Settings::addRecentFile(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    setValue("recentFiles", files.mid(0, mostRecentFiles));
}

QString Settings::projectsFolder() const
{
    return value("projectsFolder",
                 QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Cyanotype")
        .toString();
}

} // namespace cyano::ui
