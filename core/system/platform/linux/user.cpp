#include "core/system/platform/user.h"

#include <algorithm>
#include <array>
#include <pwd.h>
#include <unistd.h>

namespace cyano::platform {

QString userName()
{
    static const passwd *const entry = ::getpwuid(::geteuid());
    static const QString name = entry ? QString::fromLocal8Bit(entry->pw_name) : QString();
    return name;
}

QString accountHome()
{
    static const passwd *const entry = ::getpwuid(::geteuid());
    static const QString home = entry ? QString::fromLocal8Bit(entry->pw_dir) : QString();
    return home;
}

bool belongsToUser(const QFileInfo &file)
{
    return file.ownerId() == ::geteuid();
}

bool hasDisplay()
{
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

} // namespace cyano::platform
