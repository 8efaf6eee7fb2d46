#include "core/blueprint/library/plugin_users.h"

#include "core/base/tr.h"

#include <algorithm>

namespace cyano::library {

namespace {

FindPluginUsers &userFinder()
{
    static FindPluginUsers find = [] { return Result<QList<PluginUser>>(QList<PluginUser>()); };
    return find;
}

Result<QList<PluginUser>> usersOf(const QString &subject)
{
    Result<QList<PluginUser>> users = userFinder()();
    if (!users)
        return fail(
            Tr::tr("Cyanotype cannot tell whether a deployment uses %1. %2").arg(subject, users.error()));
    users->removeIf([&](const PluginUser &user) { return !user.subjects.contains(subject); });
    return users;
}

QString deploymentsIn(const QList<PluginUser> &users)
{
    QStringList ids;
    for (const PluginUser &user : users)
        ids.append(user.deploymentId);
    return ids.join(u", ");
}

} // namespace

void setPluginUsers(FindPluginUsers find)
{
    userFinder() = std::move(find);
}

bool mayAnyPluginBeRunning()
{
    const Result<QList<PluginUser>> users = userFinder()();
    return !users || std::ranges::any_of(*users, &PluginUser::isRunning);
}

Result<> checkRemovable(const QString &subject)
{
    const Result<QList<PluginUser>> users = usersOf(subject);
    if (!users)
        return users.failure();
    if (users->isEmpty())
        return {};
    return fail(Tr::tr("%1 cannot be removed, since these deployments use it: %2. Uninstall them, or update "
                       "them to another version.")
                    .arg(subject, deploymentsIn(*users)));
}

Result<QStringList> checkReplaceable(const QString &subject, bool wanted)
{
    const Result<QList<PluginUser>> users = usersOf(subject);
    if (!users)
        return users.failure();
    if (users->isEmpty())
        return QStringList();
    if (!wanted) {
        return fail(Tr::tr("That would change the code of %1 under these deployments: %2. Add it as another "
                           "version with --plugin-version, or give --replace to have them run the new code.")
                        .arg(subject, deploymentsIn(*users)));
    }
    if (const auto running = std::ranges::find_if(*users, &PluginUser::isRunning); running != users->end()) {
        return fail(Tr::tr("The deployment '%1' is running with %2. Replace the plugin once it has ended.")
                        .arg(running->deploymentId, subject));
    }
    return QStringList{Tr::tr("These deployments now run the new code: %1.").arg(deploymentsIn(*users))};
}

} // namespace cyano::library
