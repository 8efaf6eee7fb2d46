#pragma once

#include "core/deployment/model/records.h"
#include "core/targets/manager/client.h"

#include <deque>

namespace cyano::manager {

/// The end of a list of events that grows on the manager, with as much before it as has been asked for.
///
/// A manager has no cursor, and may store an event late, in the middle of the list. So the list's length
/// serves as a check: while it says that some are unseen, the look goes further back. Ids are given here, in
/// the order of arrival, so that whoever asks for what follows an id misses nothing.
class EventLog
{
public:
    /// `filter` is a request for events that says which.
    EventLog(Client &client, Request filter);

    /// Takes in what is new. The first time, that is the last page.
    Step<> catchUp();
    /// Fetches earlier events if the query needs them. None of its events was stored before `notBefore`.
    Step<QList<model::Event>> find(model::EventQuery query, qint64 notBefore = 0);

    bool hasBegun() const { return m_count >= 0; }
    /// 0 while there is none.
    qint64 lastId() const { return m_events.empty() ? 0 : m_events.back().id; }
    /// Whether the execution's last word, which is stored after its status, has come.
    bool hasEnded(const QString &executionId) const;

    /// Says which task an event is of, or -1.
    std::function<int(const model::Event &)> taskOf;

private:
    struct Row
    {
        size_t key = 0;
        qint64 storedAt = 0;
        model::Event event;
    };
    struct Rows
    {
        std::vector<Row> rows;
        qint64 total = 0;
    };

    /// From the offset, to the list's end if the count is negative.
    Step<Rows> fetch(qint64 offset, qint64 count);
    Step<> begin();
    Step<> extendBackwards(qint64 count);
    /// Marks them as seen, and gives those that were not, in the order in which they happened.
    std::vector<model::Event> admit(const std::vector<Row> &rows);
    void append(const std::vector<Row> &rows);
    QList<model::Event> select(const model::EventQuery &query) const;

    Client &m_client;
    Request m_filter;
    cloud::Turns m_turns;
    std::deque<model::Event> m_events;
    QSet<size_t> m_seen;
    /// How many of the manager's events are held or lie before those, and how many lie before.
    qint64 m_count = -1;
    qint64 m_earlier = 0;
    qint64 m_oldestStoredAt = std::numeric_limits<qint64>::max();
};

} // namespace cyano::manager
