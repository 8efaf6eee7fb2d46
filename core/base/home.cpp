#include "core/base/home.h"

#include "core/base/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace cyano {

namespace {

QString usualHomePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cyanotype";
}

} // namespace

QString homePath()
{
    const QString chosen = qEnvironmentVariable("CYANO_HOME");
    if (!chosen.isEmpty())
        return QDir(chosen).absolutePath();
    return usualHomePath();
}

bool isUsualHome()
{
    return QDir(homePath()) == QDir(usualHomePath());
}

Result<QString> ensureHome()
{
    const QString path = homePath();
    if (!QDir().mkpath(path)
        || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(
            Tr::tr(
                "The state folder %1 cannot be created, or belongs to someone else. Set CYANO_HOME to a folder of your own.")
                .arg(path));
    return path;
}

} // namespace cyano
