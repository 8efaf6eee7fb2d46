#include "ui/shell/manager/managers.h"

#include "core/base/threads.h"

namespace cyano::ui {

using manager::ManagerTarget;
using manager::Profile;

Managers::Managers(library::ImportOptions imports, manager::TargetFactory makeLocal)
    : m_imports(std::move(imports)), m_makeLocal(std::move(makeLocal))
{
}

library::ImportOptions Managers::importOptions() const
{
    library::ImportOptions options = m_imports;
    options.fetchMissing = [fetcher = m_fetcher](const dsl::ImportRequest &request) {
        QMutexLocker lock(&fetcher->mutex);
        const auto supply = fetcher->supply;
        lock.unlock();
        return supply ? supply(request) : Result<>();
    };
    return options;
}

void Managers::reload()
{
    using Found = std::pair<std::optional<Result<manager::Profiles>>, QList<Profile>>;
    const auto read = [] { return Found(manager::readProfiles(), manager::cfyProfiles()); };
    runInBackground(this, read, [this](const Found &found) {
        const Result<manager::Profiles> &own = *found.first;
        if (!own)
            return emit failed(own.error());
        m_profiles = own->all;
        m_cfyProfiles = found.second;
        for (Profile &profile : m_profiles) {
            for (const std::unique_ptr<ManagerTarget> &target : m_targets) {
                Profile typed = profile;
                typed.secret = target->profile().secret;
                if (typed == target->profile() && !typed.isInKeychain && !target->outage())
                    profile = typed;
            }
        }
        emit profilesChanged();
    });
}

ManagerTarget *Managers::targetFor(const Profile &profile)
{
    // One that has been refused does not try again, but the user may.
    const auto known = std::ranges::find_if(m_targets, [&](const std::unique_ptr<ManagerTarget> &target) {
        return target->profile() == profile && !target->outage();
    });
    return (known == m_targets.end()
                ? m_targets.emplace_back(manager::makeManagerTarget(profile, m_imports, m_makeLocal))
                : *known)
        .get();
}

void Managers::setCurrent(ManagerTarget *target)
{
    if (std::exchange(m_current, target) != target)
        updateFetcher();
}

void Managers::updateFetcher()
{
    QMutexLocker lock(&m_fetcher->mutex);
    m_fetcher->supply = m_current ? manager::fetcherFrom(m_current->profile()) : nullptr;
    lock.unlock();
    emit currentChanged();
}

void Managers::use(const Profile &profile)
{
    setCurrent(targetFor(profile));
}

void Managers::useThisMachine()
{
    setCurrent(nullptr);
}

Async<> Managers::connectTo(Profile profile)
{
    ManagerTarget *target = targetFor(profile);
    co_await target->manager()->check();
    const Blocking<> save = [profile] { return manager::saveProfile(profile); };
    co_await inBackground(save);
    setCurrent(target);
    reload();
    co_return {};
}

void Managers::forget(const QString &name)
{
    if (m_current && m_current->name() == name)
        useThisMachine();
    runInBackground(
        this, [name] { return manager::removeProfile(name); },
        [this](const Result<> &removed) {
            if (!removed)
                emit failed(removed.error());
            reload();
        });
}

} // namespace cyano::ui
