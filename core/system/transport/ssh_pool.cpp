#include "core/system/transport/ssh_session.h"

namespace cyano::transport {
namespace {

/// sshd's default MaxSessions.
constexpr qsizetype channelLimit = 10;
constexpr qsizetype channelsPerHolder = 2;
constexpr std::chrono::minutes idleTime(1);

bool isSameRoute(const SshLogin *a, const SshLogin *b)
{
    const auto parts = [](const SshLogin *login) {
        return std::tie(login->host, login->port, login->user, login->password, login->key, login->passphrase,
                        login->useAgent, login->isMadeByDeployment);
    };
    return a && b ? parts(a) == parts(b) && isSameRoute(a->jump.get(), b->jump.get()) : a == b;
}

/// Those of `keys` that are for the host and its jump hosts.
HostKeys keysOnRoute(const SshLogin &login, const HostKeys &keys)
{
    HostKeys found = login.jump ? keysOnRoute(*login.jump, keys) : HostKeys();
    if (keys.contains(login.endpoint()))
        found.insert(login.endpoint(), keys.value(login.endpoint()));
    return found;
}

} // namespace

struct SshPool::Entry
{
    class Lease;

    explicit Entry(SshLogin wanted) : login(std::move(wanted))
    {
        login.onReached = [this] {
            isReached = true;
            notify();
        };
        idle.setSingleShot(true);
        idle.callOnTimeout([this] { retire(); });
        opening = SshSession::open(login);
        opening.start([this](const Result<std::shared_ptr<SshSession>, RemoteError> &result) {
            if (result)
                session = *result;
            else
                error = result.error();
            notify();
        });
    }

    bool suits(const SshLogin &wanted) const
    {
        if (isSpent() || !isSameRoute(&login, &wanted))
            return false;
        if (!session)
            return keysOnRoute(wanted, wanted.hostKeys) == keysOnRoute(login, login.hostKeys)
                   && (holders + 1) * channelsPerHolder <= channelLimit;
        const qsizetype taken =
            std::max(holders * channelsPerHolder + session->abandonedChannels(), session->openChannels());
        return hasKeysOf(wanted) && taken + channelsPerHolder <= channelLimit;
    }
    /// Whether no host on the open session's way has another key than the login demands.
    bool hasKeysOf(const SshLogin &wanted) const
    {
        const HostKeys &met = session->routeKeys();
        return std::all_of(met.keyBegin(), met.keyEnd(), [&](const QString &name) {
            return wanted.hostKeys.value(name, met[name]) == met[name];
        });
    }
    bool isSpent() const { return isRetired || error || (session && !session->isOpen()); }
    void retire()
    {
        isRetired = true;
        if (holders > 0)
            return;
        opening = {};
        session.reset();
    }
    void notify()
    {
        for (const std::weak_ptr<Wakeup> &waiter : std::exchange(waiters, {})) {
            if (const auto wakeup = waiter.lock())
                wakeup->wake();
        }
    }

    SshLogin login;
    Remote<std::shared_ptr<SshSession>> opening;
    std::shared_ptr<SshSession> session;
    std::optional<RemoteError> error;
    std::vector<std::weak_ptr<Wakeup>> waiters;
    qsizetype holders = 0;
    bool isReached = false;
    bool isRetired = false;
    QTimer idle;
};

class SshPool::Entry::Lease : public RemoteShell
{
public:
    Lease(std::shared_ptr<Entry> entry, HostKeys given) : m_entry(std::move(entry)), m_given(std::move(given))
    {
        ++m_entry->holders;
        m_entry->idle.stop();
    }
    ~Lease() override
    {
        if (--m_entry->holders == 0)
            m_entry->idle.start(idleTime);
    }

    Remote<std::unique_ptr<RemoteCommand>> start(QString commandLine) override
    {
        return m_entry->session->start(commandLine);
    }
    Remote<std::unique_ptr<RemoteCommand>> startTerminal(QString commandLine, QByteArray term,
                                                         QSize size) override
    {
        return m_entry->session->startTerminal(commandLine, term, size);
    }
    bool isOpen() const override { return m_entry->session->isOpen(); }
    HostKeys hostKeys() const override
    {
        HostKeys keys = m_given;
        keys.insert(m_entry->session->routeKeys());
        return keys;
    }

private:
    std::shared_ptr<Entry> m_entry;
    HostKeys m_given;
};

SshPool::SshPool() = default;
SshPool::~SshPool() = default;

Remote<std::shared_ptr<RemoteShell>> SshPool::connect(SshLogin login)
{
    std::erase_if(m_entries, [](const auto &entry) { return entry->isSpent(); });
    const auto found =
        std::ranges::find_if(m_entries, [&](const auto &entry) { return entry->suits(login); });
    const std::shared_ptr<Entry> entry =
        found != m_entries.end() ? *found : m_entries.emplace_back(std::make_shared<Entry>(login));
    const std::shared_ptr<RemoteShell> lease = std::make_shared<Entry::Lease>(entry, login.hostKeys);

    if (entry->session) {
        const auto alive = co_await attempt(entry->session->confirm());
        if (!alive)
            co_return co_await connect(login);
    }
    const auto changed = std::make_shared<Wakeup>();
    for (;;) {
        if (entry->isReached && login.onReached)
            std::exchange(login.onReached, {})();
        if (entry->error)
            co_return Failure<RemoteError>{*entry->error};
        // Which hops ProxyJump adds is known only now.
        if (entry->session && !entry->hasKeysOf(login))
            co_return co_await connect(login);
        if (entry->session)
            co_return lease;
        entry->waiters.push_back(changed);
        co_await changed->next();
    }
}

void SshPool::drop(const QString &host)
{
    std::erase_if(m_entries, [&](const auto &entry) { return entry->login.host == host; });
}

} // namespace cyano::transport
