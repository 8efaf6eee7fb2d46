#include "core/targets/manager/event_log.h"

#include "core/targets/manager/records.h"

namespace cyano::manager {

using model::Event;

namespace {

constexpr qint64 firstPage = 1000;
constexpr qint64 largestPage = 5000;
constexpr qint64 overlap = 5;
/// Leaves room below for the events before the first page.
constexpr qint64 firstId = qint64(1) << 32;

bool matches(const Event &event, const model::EventQuery &query)
{
    const auto mentions = [&](const QString &text) { return text.contains(query.text, Qt::CaseInsensitive); };
    return (query.executionId.isEmpty() || event.executionId == query.executionId)
           && event.level >= query.leastLevel && event.time >= query.since
           && (query.until == 0 || event.time <= query.until)
           && (query.text.isEmpty() || mentions(event.message) || mentions(event.instanceId)
               || mentions(event.operation));
}

} // namespace

EventLog::EventLog(Client &client, Request filter) : m_client(client), m_filter(std::move(filter))
{
    // By the time of storing, in which a late event is still near the end.
    m_filter.with("_sort", "@timestamp").only(QLatin1String(eventFields));
}

Step<EventLog::Rows> EventLog::fetch(qint64 offset, qint64 count)
{
    for (Rows found;;) {
        const qint64 have = qint64(found.rows.size());
        const qint64 size = count < 0 ? largestPage : std::min(count - have, largestPage);
        const Value page = co_await m_client.send(Request(m_filter).page(offset + have, size));
        found.total = totalOf(page);
        for (const Value &item : page["items"].list()) {
            // Events and logs are numbered apart.
            const size_t key = qHashMulti(0, item["type"].string(), item["_storage_id"].toInteger(),
                                          item["reported_timestamp"].string(), item["message"].string());
            found.rows.push_back({key, timeOf(item["timestamp"]), toEvent(item)});
        }
        const qint64 all = qint64(found.rows.size());
        if (all == have || all == count || offset + all >= found.total)
            co_return found;
    }
}

std::vector<Event> EventLog::admit(const std::vector<Row> &rows)
{
    std::vector<Event> fresh;
    for (const Row &row : rows) {
        if (m_seen.contains(row.key))
            continue;
        m_seen.insert(row.key);
        m_oldestStoredAt = std::min(m_oldestStoredAt, row.storedAt);
        fresh.push_back(row.event);
    }
    std::ranges::stable_sort(fresh, {}, &Event::time);
    return fresh;
}

void EventLog::append(const std::vector<Row> &rows)
{
    for (Event &event : admit(rows)) {
        event.id = m_events.empty() ? firstId : m_events.back().id + 1;
        m_events.push_back(std::move(event));
        ++m_count;
    }
}

Step<> EventLog::begin()
{
    const Rows probe = co_await fetch(0, 1);
    const qint64 earlier = std::max<qint64>(0, probe.total - firstPage);
    Rows last;
    if (probe.total > 0)
        last = co_await fetch(earlier, -1);
    m_count = m_earlier = earlier;
    append(last.rows);
    co_return {};
}

Step<> EventLog::catchUp()
{
    const cloud::Turns::Turn turn = co_await m_turns.take("newer");
    if (!hasBegun()) {
        co_await begin();
        co_return {};
    }
    for (qint64 back = overlap;; back *= 8) {
        const qint64 offset = std::max(m_earlier, m_count - back);
        const Rows found = co_await fetch(offset, -1);
        if (found.total < m_count) {
            // Old events have been deleted, which has moved every offset.
            m_earlier = std::max<qint64>(0, m_earlier - (m_count - found.total));
            m_count = found.total;
            continue;
        }
        append(found.rows);
        if (m_count >= found.total)
            co_return {};
        if (offset == m_earlier && back > largestPage) {
            m_count = found.total;
            co_return {};
        }
    }
}

Step<> EventLog::extendBackwards(qint64 count)
{
    const qint64 offset = std::max<qint64>(0, m_earlier - count);
    // Events that were stored together have no fixed order, so the pages overlap.
    const Rows found =
        co_await fetch(offset, std::min(m_earlier + firstPage / 10, m_count - overlap) - offset);
    const std::vector<Event> fresh = admit(found.rows);
    for (auto event = fresh.rbegin(); event != fresh.rend(); ++event) {
        const qint64 id = m_events.empty() ? firstId : m_events.front().id - 1;
        m_events.push_front(*event);
        m_events.front().id = id;
    }
    m_earlier = offset;
    co_return {};
}

Step<QList<Event>> EventLog::find(model::EventQuery query, qint64 notBefore)
{
    constexpr qint64 clockSlack = 60'000;
    for (qint64 count = firstPage;; count = std::min(count * 2, 4 * largestPage)) {
        const bool holdsAll = m_earlier == 0
                              || m_oldestStoredAt < std::max(notBefore, query.since) - clockSlack
                              || (!m_events.empty() && query.afterId >= m_events.front().id);
        if (holdsAll || query.newest) {
            const QList<Event> found = select(query);
            if (holdsAll || found.size() >= query.limit)
                co_return found;
        }
        const cloud::Turns::Turn turn = co_await m_turns.take("older");
        if (m_earlier > 0)
            co_await extendBackwards(count);
    }
}

QList<Event> EventLog::select(const model::EventQuery &query) const
{
    const QSet<QString> instances(query.instanceIds.begin(), query.instanceIds.end());
    auto first = std::ranges::upper_bound(m_events, query.afterId, {}, &Event::id);
    auto end = query.beforeId == 0 ? m_events.end()
                                   : std::ranges::lower_bound(m_events, query.beforeId, {}, &Event::id);
    QList<Event> found;
    while (first < end && found.size() < query.limit) {
        const Event &event = query.newest ? *--end : *first++;
        if (!matches(event, query) || (!instances.isEmpty() && !instances.contains(event.instanceId)))
            continue;
        const int task = taskOf ? taskOf(event) : -1;
        if (query.tasks.isEmpty() || query.tasks.contains(task))
            found.emplace_back(event).task = task;
    }
    if (query.newest)
        std::ranges::reverse(found);
    return found;
}

bool EventLog::hasEnded(const QString &executionId) const
{
    for (auto event = m_events.rbegin(); event != m_events.rend(); ++event) {
        if (event->executionId != executionId)
            continue;
        if (event->type == model::EventKind::WorkflowStarted)
            return false;
        if (event->type == model::EventKind::WorkflowSucceeded
            || event->type == model::EventKind::WorkflowFailed
            || event->type == model::EventKind::WorkflowCancelled)
            return true;
    }
    return false;
}

} // namespace cyano::manager
