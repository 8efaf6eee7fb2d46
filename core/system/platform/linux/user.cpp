#include "core/system/platform/user.h"

#include <algorithm>
#include <array>
#include <pwd.h>
#include <unistd.h>

namespace cyano::platform {

namespace {

struct Account
{
    QString name;
    QString home;
};

const Account &ownAccount()
{
    static const passwd *const entry = ::getpwuid(::geteuid());
    static const Account account =
        entry ? Account{QString::fromLocal8Bit(entry->pw_name), QString::fromLocal8Bit(entry->pw_dir)}
              : Account();
    return account;
}

} // namespace

QString userName()
{
    return ownAccount().name;
}

QString accountHome()
{
    return ownAccount().home;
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
