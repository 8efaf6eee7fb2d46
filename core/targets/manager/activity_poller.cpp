#include "core/targets/manager/activity_poller.h"

namespace cyano::manager {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds whileIdle = 5100ms;
constexpr std::chrono::milliseconds whileBusy = 1500ms;
constexpr std::chrono::milliseconds longestPause = 30s;
constexpr int recent = 100;

} // namespace

ActivityPoller::ActivityPoller(Client &client, std::function<bool()> isWanted)
    : m_client(client), m_isWanted(std::move(isWanted)), m_polling(keepPolling())
{
    m_polling.start([](const Result<void, Fault> &) {});
}

Step<> ActivityPoller::begin()
{
    const cloud::Turns::Turn turn = co_await m_turns.take("poll");
    if (m_total < 0 && m_isWanted())
        co_await poll(true);
    co_return {};
}

void ActivityPoller::announce(const QString &deploymentId)
{
    m_wakeup.wakeAfter(whileBusy);
    emit changed({deploymentId});
}

void ActivityPoller::lendTurns()
{
    m_turnsToShare = 6;
}

Step<> ActivityPoller::keepPolling()
{
    for (std::chrono::milliseconds pause = whileIdle;;) {
        m_wakeup.wakeAfter(pause);
        co_await m_wakeup.next();
        const cloud::Turns::Turn turn = co_await m_turns.take("poll");
        if (!m_isWanted()) {
            m_total = -1;
            continue;
        }
        if (m_turnsToShare > 0) {
            const bool isSpare = m_turnsToShare % 2 == 0;
            --m_turnsToShare;
            if (isSpare || m_isBusy)
                emit spare();
            if (isSpare && !m_isBusy)
                continue;
        }
        const Result<void, Fault> beaten = co_await attempt(poll(false));
        if (!beaten)
            m_total = -1;
        pause = !beaten ? std::min(pause * 3 / 2, longestPause) : m_isBusy ? whileBusy : whileIdle;
    }
}

Step<> ActivityPoller::poll(bool isSilent)
{
    // Those that have not ended sort first, an old one that was resumed among them.
    const Value page =
        co_await m_client.send(Request("GET", "executions")
                                   .with("_sort", "-ended_at")
                                   .only("id,deployment_id,status,ended_at,finished_operations")
                                   .page(0, recent));
    QHash<QString, QStringList> states;
    qsizetype unended = 0;
    m_isBusy = false;
    for (const Value &item : page["items"].list()) {
        const QString &status = item["status"].string();
        states[item["deployment_id"].string()].append(item["id"].string() + status + item["ended_at"].string()
                                                      + item["finished_operations"].toPythonString());
        unended += item["ended_at"].isNull();
        m_isBusy = m_isBusy || status == u"pending" || status == u"started" || status.endsWith(u"cancelling");
    }
    QStringList moved;
    for (const auto &[deploymentId, state] : states.asKeyValueRange()) {
        state.sort();
        if (state != m_states.value(deploymentId))
            moved.append(deploymentId);
    }
    m_spans += m_total < 0;
    const bool isUnclear =
        std::exchange(m_total, totalOf(page)) != totalOf(page) || (m_isBusy && unended == recent);
    m_states = states;
    if (m_isBusy)
        m_wakeup.wakeAfter(whileBusy);
    if (!isSilent && (isUnclear || !moved.isEmpty()))
        emit changed(isUnclear ? QStringList() : moved);
    co_return {};
}

} // namespace cyano::manager
